"""The board of a battle."""

from collections.abc import Iterator, Sequence
from typing import Any

from warlog.domain.core.events import Event
from warlog.domain.encounters.warfare.events import UnitLost
from warlog.domain.encounters.warfare.pieces import Force, Post, Unit, roll_call
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.events import CheckSettled
from warlog.domain.fate.zones import Zone
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.model.world import World
from warlog.projections.encounters.warfare.fighter import fighter
from warlog.projections.encounters.warfare.tables import forces_table, kinds_table
from warlog.projections.fate import board as fate
from warlog.projections.maps import Cell, Token, zone_map
from warlog.projections.page import Block

__all__ = ["blocks", "fighter", "figures", "outcome"]


def blocks(war: Warfare, world: World) -> Iterator[Block]:
    """The map, the forces, the figures of their units, and what any Fate fight shows."""
    yield zone_map([_cell(war, zone) for zone in war.zones.values()])
    yield forces_table(war, war.forces.values())
    yield kinds_table(war, (unit for force in war.afield() for unit in war.units_of(force)))
    yield from fate.below_the_map(_for_the_roster(war), world)


def figures(war: Warfare) -> dict[str, Any]:
    """The battle as JSON."""
    return fate.figures(war) | {
        "attacker": war.attacker,
        "strategic_zone": None if war.gauntlet else STRATEGIC_ZONE,
        "rampart": war.rampart.id if war.rampart else None,
        "forces": {id: _force_figures(war, force) for id, force in war.forces.items()},
        "units": {id: _unit_figures(unit) for id, unit in war.units.items()},
        "kinds": {id: _kind_figures(kind) for id, kind in war.kinds.items()},
    }


def outcome(events: Sequence[Event[Any]]) -> dict[str, int | str]:
    """What the odds count of one action. It is nothing unless a check was settled."""
    if not any(isinstance(each, CheckSettled) for each in events):
        return {}
    losses = [each for each in events if isinstance(each, UnitLost)]
    return fate.outcome(events) | {"units_lost": len(losses)}


def _force_figures(war: Warfare, force: Force) -> dict[str, Any]:
    return {
        "commander": force.commander,
        "side": force.side,
        "zone": war.zone_of(force) if force in war.afield() else None,
        "champions": [each.id for each in war.champions_of(force)],
        "withdrawn": bool(force.left_by),
    }


def _unit_figures(unit: Unit) -> dict[str, Any]:
    return {"kind": unit.kind, "owner": unit.owner or None, "force": unit.force, "lost": unit.lost}


def _kind_figures(kind: UnitType) -> dict[str, Any]:
    return {
        "fighting": kind.fighting,
        "armor": kind.armor,
        "movement": kind.movement,
        "ranged": kind.ranged.rank if kind.ranged else None,
    }


def _cell(war: Warfare, zone: Zone) -> Cell:
    if war.is_far_end(zone.id):
        cell = fate.cell(war, zone, ground="goal", marks=["* Far end"])
    elif zone.id == STRATEGIC_ZONE and not war.gauntlet:
        cell = fate.cell(war, zone, ground="goal", marks=["* Strategic"])
    else:
        cell = fate.cell(war, zone)
    return cell._replace(tokens=tuple(_with_units(war, token) for token in cell.tokens))


def _with_units(war: Warfare, token: Token) -> Token:
    """A commander's token counts their units. A beast's does not count the beast."""
    force = war.led_by(token.id)
    if force is None or force.post is Post.BEAST:
        return token
    units = war.units_of(force)
    if not units:
        return token
    return token._replace(label=f"[{len(units)}] {token.label}", hint=roll_call(units))


def _for_the_roster(war: Warfare) -> Warfare:
    """Fallen stand-ins are left out, and a rampart is never done with its turn."""
    hidden = _fallen_stand_ins(war)
    return war.model_copy(
        update={
            "characters": {id: who for id, who in war.characters.items() if id not in hidden},
            "waiting": [*war.waiting, war.rampart_id],
            "aspects": {id: each for id, each in war.aspects.items() if each.on not in hidden},
        }
    )


def _fallen_stand_ins(war: Warfare) -> set[str]:
    """Novices and the like, but for any that the latest check still names."""
    fallen = {id for id, who in war.characters.items() if who.out and not (who.skills or who.slots)}
    if check := war.check or war.last_check:
        fallen -= {check.actor.who, check.opposition.who}
    return fallen
