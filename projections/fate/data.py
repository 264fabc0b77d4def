"""A Fate fight for a program: its keys in `show --json`, and what `odds` counts of an action."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import Any

from warlog.domain.core.events import Event
from warlog.domain.fate.events import CheckRolled, CheckSettled, Left, Struck
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.checks import Action, Check
from warlog.domain.model.fate.terms import Track


def figures(fight: Fight) -> dict[str, Any]:
    """The keys that every kind of Fate fight has."""
    return {
        "autarch_fate_points": fight.autarch_points,
        "characters": {id: _character(who) for id, who in fight.characters.items()},
        "zones": {id: _zone(zone) for id, zone in fight.zones.items()},
        "aspects": {id: _aspect(aspect) for id, aspect in fight.aspects.items()},
        "waiting": list(fight.waiting),
        "check": _check(fight.check) if fight.check else None,
    }


def outcome(events: Sequence[Event[Any]]) -> dict[str, int | str]:
    """Of the action's first check and, for an attack, the harm to its target."""
    rolled = next((each for each in events if isinstance(each, CheckRolled)), None)
    if rolled is None:
        return {}
    after = list(dropwhile(lambda each: each is not rolled, events))
    settled = next((each for each in after if isinstance(each, CheckSettled)), None)
    result = settled.outcome if settled else rolled.check.outcome
    if rolled.check.actor.action is not Action.ATTACK:
        return {"outcome": result}
    target = rolled.check.opposition.who
    stress = sum(each.stress for each in after if isinstance(each, Struck) and each.who == target)
    taken_out = any(isinstance(each, Left) and each.who == target for each in after)
    return {"outcome": result, "stress": stress, "taken_out": "yes" if taken_out else "no"}


def marked_boxes(who: Character, track: Track) -> list[int]:
    """The lowest first."""
    return sorted(box for each, box in who.marked if each is who.track_for(track))


def _character(who: Character) -> dict[str, Any]:
    body = who.form or who
    return {
        "name": who.name,
        "side": who.side,
        "tier": who.tier,
        "zone": who.zone or None,
        "out": who.out,
        "skills": dict(body.skills.pairs),
        "stunts": list(body.stunts),
        "boxes": {track: who.boxes(track) for track in Track},
        "marked": {track: marked_boxes(who, track) for track in Track},
        "consequences": dict(who.consequences),
        "fate_points": who.fate_points,
        "boosts": who.boosts,
        "mana": who.mana,
    }


def _zone(zone: Zone) -> dict[str, Any]:
    return {"name": zone.name, "obstacles": list(zone.obstacles)}


def _aspect(aspect: Aspect) -> dict[str, Any]:
    return {
        "name": aspect.name,
        "scope": aspect.scope,
        "side": aspect.side,
        "invokes": aspect.invokes,
        "on": aspect.on or None,
    }


def _check(check: Check) -> dict[str, Any]:
    return {
        "who": check.actor.who,
        "total": check.actor.total,
        "against": check.opposition.total,
        "outcome": check.outcome,
    }
