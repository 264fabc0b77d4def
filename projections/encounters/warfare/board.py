"""The board of a battle."""

from collections.abc import Iterator, Sequence
from typing import Any

from warlog.domain.core.english import listed
from warlog.domain.core.events import Event
from warlog.domain.encounters.warfare.events import UnitLost
from warlog.domain.encounters.warfare.forces import Force, Post, roll_call
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.events import CheckSettled
from warlog.domain.fate.zones import Zone
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.model.world import World
from warlog.projections.fate import board as fate
from warlog.projections.maps import Cell, zone_map
from warlog.projections.page import Bad, Block, Dim, Table


def blocks(war: Warfare, world: World) -> Iterator[Block]:
    yield zone_map([_cell(war, zone) for zone in war.zones.values()])
    forces = sorted(war.forces.values(), key=lambda force: force.side is not war.attacker)
    yield Table(("Force", "Role", "At", "Units", "Lost"), [_row(war, force) for force in forces])
    afield = dict.fromkeys(unit.kind for force in war.afield() for unit in war.units_of(force))
    yield Table(
        ("Unit", "Fighting", "Armor", "Move", "Ranged"), [_kind(war.kinds[id]) for id in afield]
    )
    yield from fate.below_the_map(_for_the_roster(war), world)


def figures(war: Warfare) -> dict[str, Any]:
    return fate.figures(war) | {
        "attacker": war.attacker,
        "strategic_zone": None if war.gauntlet else STRATEGIC_ZONE,
        "rampart": war.rampart.id if war.rampart else None,
        "forces": {
            id: {
                "commander": force.commander,
                "side": force.side,
                "zone": war.zone_of(force) if force in war.afield() else None,
                "champions": [each.id for each in war.champions_of(force)],
                "withdrawn": bool(force.left_by),
            }
            for id, force in war.forces.items()
        },
        "units": {
            id: {"kind": u.kind, "owner": u.owner or None, "force": u.force, "lost": u.lost}
            for id, u in war.units.items()
        },
    }


def outcome(events: Sequence[Event[Any]]) -> dict[str, int | str]:
    if not any(isinstance(each, CheckSettled) for each in events):
        return {}
    return fate.outcome(events) | {"units_lost": sum(isinstance(e, UnitLost) for e in events)}


def _cell(war: Warfare, zone: Zone) -> Cell:
    goal = war.is_far_end(zone.id) if war.gauntlet else zone.id == STRATEGIC_ZONE
    mark = "* Far end" if war.gauntlet else "* Strategic"
    cell = fate.cell(war, zone, ground="goal", marks=[mark]) if goal else fate.cell(war, zone)
    tokens = []
    for token in cell.tokens:
        force = war.led_by(token.id)
        units = war.units_of(force) if force and force.post is not Post.BEAST else []
        label = f"[{len(units)}] {token.label}" if units else token.label
        tokens.append(token._replace(label=label, hint=roll_call(units) or token.hint))
    return cell._replace(tokens=tuple(tokens))


def _row(war: Warfare, force: Force) -> tuple[str, ...]:
    lost = [unit for unit in war.units.values() if unit.force == force.id and unit.lost]
    champions = listed(each.name for each in war.champions_of(force))
    name = war.leader(force).name + (f", with {champions}" if champions else "")
    afield, left, dead = force in war.afield(), roll_call(war.units_of(force)), roll_call(lost)
    if force.post is Post.BEAST:
        left, dead = ("", "itself") if lost else ("itself", "")
    return (
        name if afield else Dim(name),
        "attacks" if force.side is war.attacker else "defends",
        war.zone_of(force) if afield else Dim("off" if force.left_by else "gone"),
        left,
        Bad(dead),
    )


def _kind(kind: UnitType) -> tuple[str, ...]:
    better = {"charging": kind.charge, "defending": kind.homeland}
    fighting = [str(kind.fighting), *(f"{rank} {when}" for when, rank in better.items() if rank)]
    shot = []
    if weapon := kind.ranged:
        shot = [f"{weapon.skill.label} {weapon.rank}"]
        if weapon.aimed is not None:
            shot.append(f"{weapon.aimed} aimed")
        if weapon.range is not None:
            shot.append(f"range {weapon.range}")
    return kind.name, ", ".join(fighting), str(kind.armor), str(kind.movement), ", ".join(shot)


def _for_the_roster(war: Warfare) -> Warfare:
    """Fallen novices are left out, and a rampart is never done with its turn."""
    check = war.check or war.last_check
    named = (check.actor.who, check.opposition.who) if check else ()
    spent = {id for id, who in war.characters.items() if who.out and not (who.skills or who.slots)}
    spent -= set(named)
    return war.model_copy(
        update={
            "characters": {id: who for id, who in war.characters.items() if id not in spent},
            "waiting": [*war.waiting, war.rampart_id],
            "aspects": {id: each for id, each in war.aspects.items() if each.on not in spent},
        }
    )
