"""What the board of any Fate fight shows: who is in it, their state, the aspects and the check."""

from collections.abc import Iterator, Sequence
from typing import Any

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.core.events import Event
from warlog.domain.fate.events import CheckRolled, CheckSettled, Left, Struck
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.world import World
from warlog.projections.fate.arithmetic import sum_of, verdict
from warlog.projections.maps import Cell, Token
from warlog.projections.page import Bad, Block, Boxes, Dim, Facts, Strong, Table


def token(fight: Fight, who: Character) -> Token:
    best = ", ".join(f"{skill.title()} {signed(rank)}" for skill, rank in list(who.skills)[:3])
    return Token(who.id, who.name, who.ours, active=who.id == fight.actor, hint=best)


def cell(fight: Fight, zone: Zone, *, ground: str = "", marks: Sequence[str] = ()) -> Cell:
    notes = (*marks, *(f"# {each}" for each in zone.obstacles))
    tokens = tuple(token(fight, who) for who in fight.in_zone(zone.id))
    ground = ground or ("rough" if zone.obstacles else "")
    return Cell(zone.x, zone.y, zone.id, zone.name, notes, ground, tokens)


def below_the_map(fight: Fight, world: World) -> Iterator[Block]:
    yield roster(fight)
    yield aspects(fight, world)
    yield Facts({"Autarch": counted(fight.autarch_points, "fate point"), **latest_check(fight)})


def roster(fight: Fight) -> Table:
    """In the order that they will act. A marked box is an x."""
    coming = [fight.actor, *fight.waiting]
    ordered = sorted(
        fight.characters.values(),
        key=lambda who: (who.out, coming.index(who.id) if who.id in coming else len(coming)),
    )
    return Table(
        ("", "Who", "Physical", "Mental", "Holds", "Consequences"),
        [_row(fight, who) for who in ordered],
    )


def aspects(fight: Fight, world: World) -> Table:
    def where(aspect: Aspect) -> str:
        if aspect.on in fight.characters or aspect.on in world.regions:
            return fight.names().get(aspect.on) or world.name_of(aspect.on)
        return fight.place_name(aspect.on)

    held = (*fight.aspects.values(), *world.aspects.aspects.values())
    rows = [
        (
            each.name,
            str(each.scope),
            where(each),
            f"{each.invokes} for the {each.side.label}" if each.invokes else "",
        )
        for each in held
        if not (each.on in fight.characters and fight.characters[each.on].out)
    ]
    return Table(("Aspect", "Kind", "On", "Free invokes"), rows)


def latest_check(fight: Fight) -> dict[str, str]:
    if not (check := fight.check or fight.last_check):
        return {}
    names = fight.names()
    sums = (sum_of(each, names.get(each.who, "")) for each in (check.actor, check.opposition))
    told = (
        f"{names.get(check.actor.who, '')} {check.doing}: {verdict(check.outcome, check.margin)}."
    )
    return {"Open check" if fight.check else "Last check": "\n".join([told, *sums])}


def figures(fight: Fight) -> dict[str, Any]:
    check = fight.check
    return {
        "autarch_fate_points": fight.autarch_points,
        "characters": {id: _figures(who) for id, who in fight.characters.items()},
        "zones": {
            id: {"name": z.name, "obstacles": list(z.obstacles)} for id, z in fight.zones.items()
        },
        "aspects": {
            id: {
                "name": a.name,
                "scope": a.scope,
                "side": a.side,
                "invokes": a.invokes,
                "on": a.on or None,
            }
            for id, a in fight.aspects.items()
        },
        "waiting": list(fight.waiting),
        "check": check
        and {
            "who": check.actor.who,
            "total": check.actor.total,
            "against": check.opposition.total,
            "outcome": check.outcome,
        },
    }


def outcome(events: Sequence[Event[Any]]) -> dict[str, int | str]:
    """Of the action's first check and, for an attack, the harm to its target."""
    rolled = [n for n, each in enumerate(events) if isinstance(each, CheckRolled)]
    if not rolled:
        return {}
    first, *events = events[rolled[0] :]
    assert isinstance(first, CheckRolled)
    settled = [each for each in events if isinstance(each, CheckSettled)]
    if first.check.actor.action is not Action.ATTACK:
        return {"outcome": settled[0].outcome if settled else first.check.outcome}
    target = first.check.opposition.who
    taken_out = any(isinstance(each, Left) and each.who == target for each in events)
    stress = sum(each.stress for each in events if isinstance(each, Struck) and each.who == target)
    return {
        "outcome": settled[0].outcome,
        "stress": stress,
        "taken_out": "yes" if taken_out else "no",
    }


def _row(fight: Fight, who: Character) -> tuple[str, ...]:
    if who.out:
        return "", Dim(who.name), Dim("out"), "", "", ""
    counts = {"fate": who.fate_points, "boost": who.boosts, "mana": who.mana}
    holds = [f"{count} {what}" for what, count in counts.items() if count]
    holds += [who.form.name.lower()] if who.form else []
    acting = who.id == fight.actor
    return (
        ">" if acting else "" if who.id in fight.waiting or not fight.exchange else Dim("done"),
        Strong(who.name) if acting else who.name,
        *(_track(who, track) for track in Track),
        ", ".join(holds),
        Bad(listed(text for _, text in who.consequences)),
    )


def _track(who: Character, track: Track) -> str:
    boxes = range(1, who.boxes(track) + 1)
    return Boxes("".join("[x]" if (track, box) in who.marked else f"[{box}]" for box in boxes))


def _figures(who: Character) -> dict[str, Any]:
    return {
        "name": who.name,
        "side": who.side,
        "tier": who.tier,
        "zone": who.zone or None,
        "out": who.out,
        "skills": dict((who.form or who).skills.pairs),
        "stunts": list((who.form or who).stunts),
        "boxes": {track: who.boxes(track) for track in Track},
        "marked": {track: sorted(n for t, n in who.marked if t is track) for track in Track},
        "consequences": dict(who.consequences),
        "fate_points": who.fate_points,
        "boosts": who.boosts,
        "mana": who.mana,
    }
