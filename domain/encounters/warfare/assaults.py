"""Who may strike whom in a volley or a clash, and the plan that is made of it."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.figures import has, strength, weapon_of, why_not_shooting
from warlog.domain.encounters.warfare.forces import Assault, Force, Group, Manner, Unit
from warlog.domain.encounters.warfare.groups import best_groups, read_groups, written
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.model.stronghold.units import RangedSkill, Trait

ARMOR = "armor"


class Plan(NamedTuple):
    assault: Assault
    expected: float
    """How many units it should remove, where warlog made the groups."""
    written: tuple[str, ...]


def plan(referee: Referee[Warfare], assault: Assault, typed: Sequence[str] = ()) -> Plan:
    """Fill in an assault's groups, or refuse it."""
    war = referee.fight
    strikers, targets = war.units_of(war.forces[assault.force]), _targets(war, assault)
    if typed:
        expected, groups = 0.0, read_groups(typed, strikers, targets)
    else:
        expected, groups = _by_default(referee, assault, strikers, targets[0])
    for group in groups:
        for striker in group.strikers:
            if reason := _bar(referee, assault, war.units[striker], group.target):
                raise Refused(reason)
    lines = tuple(written(group, strikers, targets) for group in groups)
    return Plan(assault.but(groups=groups), expected, lines)


def plans(referee: Referee[Warfare], assault: Assault) -> list[Plan]:
    """One for each enemy force that can be struck, and the rampart: the most promising first."""
    war, found = referee.fight, []
    force = war.forces[assault.force]
    enemies = war.forces_in(war.zone_of(force), force.side.other)
    walls = []
    if assault.manner is Manner.VOLLEY:
        armed = any(weapon_of(referee, unit) for unit in war.units_of(force))
        enemies = war.afield(force.side.other) if armed else []
        walls = [""] if armed and war.shelters(STRATEGIC_ZONE, force.side) else []
    for against in (*walls, *(each.id for each in enemies)):
        try:
            found.append(plan(referee, assault.but(against=against)))
        except Refused:
            continue
    return sorted(found, key=lambda each: -each.expected)


def target_of(war: Warfare, assault: Assault) -> str:
    """The enemy commander, or the rampart."""
    return war.forces[assault.against].commander if assault.against else war.rampart_id


def zone_of_target(war: Warfare, target: str) -> str:
    if target == war.rampart_id:
        return STRATEGIC_ZONE
    return war.zone_of(war.forces[war.units[target].force])


def can_march_and_clash(war: Warfare, force: Force) -> bool:
    return all(has(war, unit, Trait.FORCED_MARCH) for unit in war.units_of(force))


def _targets(war: Warfare, assault: Assault) -> list[Unit]:
    """The rampart is named in a group as if it were one more unit."""
    units = war.units_of(war.forces[assault.against]) if assault.against else []
    wall = war.rampart
    if wall and assault.manner is Manner.VOLLEY and wall.side is not war.forces[assault.force].side:
        units.append(Unit(id=wall.id, kind=wall.id, name=wall.name, force=""))
    return units


def _bar(referee: Referee[Warfare], assault: Assault, unit: Unit, target: str) -> str | None:
    war = referee.fight
    force, zone = war.forces[assault.force], zone_of_target(war, target)
    if assault.manner is not Manner.VOLLEY:
        if zone != war.zone_of(force):
            return f"A clash of arms needs one zone, and that force is in {zone}."
        marched = assault.manner is Manner.CLASH and force.marched_in == war.exchange
        if marched and not can_march_and_clash(war, force):
            return "Only a force of infantry and cavalry can clash after a long move."
        return None
    if reason := why_not_shooting(referee, unit, zone, war.distance(war.zone_of(force), zone)):
        return reason
    weapon = weapon_of(referee, unit)
    if target == war.rampart_id:
        besieges = weapon and weapon.skill is RangedSkill.SIEGE
        return None if besieges else f"{unit.name} cannot harm a rampart. That takes Siege."
    if war.rampart and war.shelters(zone, force.side) and not has(war, unit, Trait.SOARING):
        return f"The {war.rampart.name} shelters everyone in the strategic zone."
    return None


def _by_default(
    referee: Referee[Warfare], assault: Assault, strikers: list[Unit], first: Unit
) -> tuple[float, tuple[Group, ...]]:
    war = referee.fight
    bars = {unit.id: _bar(referee, assault, unit, first.id) for unit in strikers}
    strengths = {}
    for unit in (each for each in strikers if not bars[each.id]):
        rank, terms = strength(referee, unit, assault)
        strengths[unit.id] = rank + sum(amount for _, amount in terms)
    if not strengths:
        nearest = max(strikers, key=lambda unit: weapon_of(referee, unit) is not None)
        raise Refused(bars[nearest.id] or "")
    distance = war.distance(war.zone_of(war.forces[assault.force]), zone_of_target(war, first.id))
    if not assault.against:
        return best_groups(strengths, {first.id: referee[first.id].rank(ARMOR) + distance})
    enemies = war.units_of(war.forces[assault.against])
    return best_groups(strengths, {u.id: war.kinds[u.kind].armor + distance for u in enemies})
