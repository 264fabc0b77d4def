"""Who may strike whom in a volley or a clash, and the groups that they strike in."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.mechanics.groups import read_groups, write_group
from warlog.domain.encounters.warfare.mechanics.spread import Spread, best_spread
from warlog.domain.encounters.warfare.mechanics.unit_figures import (
    can_march_and_clash,
    strength_of,
    weapon_of,
    why_not_shoot,
)
from warlog.domain.encounters.warfare.pieces import ARMOR, NO_FORCE, Assault, Manner, Unit
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.model.stronghold.units import RangedSkill, Trait


class AssaultPlan(NamedTuple):
    """An assault that the rules allow, with its groups filled in."""

    assault: Assault
    typed_groups: tuple[str, ...]
    """Its groups as they would be typed."""
    expected: float
    """How many units it should remove, where warlog made the groups."""


def plan_assault(
    referee: Referee[Warfare], assault: Assault, typed: Sequence[str] = ()
) -> AssaultPlan:
    """Fill in an assault's groups, as typed or by default, or refuse it."""
    war = referee.fight
    strikers = war.units_of(war.forces[assault.force])
    targets = units_aimed_at(war, assault)
    if typed:
        spread = Spread(read_groups(typed, strikers, targets), expected=0)
    else:
        spread = _default_spread(referee, assault, strikers, targets[0].id)
    for group in spread.groups:
        for striker in group.strikers:
            if reason := _why_not_strike(referee, assault, war.units[striker], group.target):
                raise Refused(reason)
    typed_groups = tuple(write_group(group, strikers, targets) for group in spread.groups)
    return AssaultPlan(assault.but(groups=spread.groups), typed_groups, spread.expected)


def possible_plans(referee: Referee[Warfare], assault: Assault) -> list[AssaultPlan]:
    """One for each enemy force that can be struck, and the rampart: the most promising first."""
    plans = []
    for against in _enemies_to_try(referee, assault):
        with suppress(Refused):
            plans.append(plan_assault(referee, assault.but(against=against)))
    return sorted(plans, key=lambda plan: -plan.expected)


def target_of(war: Warfare, assault: Assault) -> str:
    """The enemy commander, or the rampart."""
    if assault.against == NO_FORCE:
        return war.rampart_id
    return war.forces[assault.against].commander


def distance_to(war: Warfare, assault: Assault, target: str) -> int:
    """From the striking force to a unit or the rampart."""
    return war.distance(war.zone_of(war.forces[assault.force]), _zone_of_target(war, target))


def _zone_of_target(war: Warfare, target: str) -> str:
    if target == war.rampart_id:
        return STRATEGIC_ZONE
    return war.zone_of(war.forces[war.units[target].force])


def _enemies_to_try(referee: Referee[Warfare], assault: Assault) -> list[str]:
    war = referee.fight
    force = war.forces[assault.force]
    if assault.manner is not Manner.VOLLEY:
        return [each.id for each in war.enemies_of(force)]
    if not (assault.skill or any(weapon_of(referee, unit) for unit in war.units_of(force))):
        return []
    enemies = [each.id for each in war.afield(force.side.other)]
    return [NO_FORCE, *enemies] if war.rampart_against(force.side) else enemies


def units_aimed_at(war: Warfare, assault: Assault) -> list[Unit]:
    """The rampart is named in a group as if it were one more unit."""
    targets = []
    if assault.against != NO_FORCE:
        targets = war.units_of(war.forces[assault.against])
    rampart = war.rampart_against(war.forces[assault.force].side)
    if rampart and assault.manner is Manner.VOLLEY:
        targets.append(Unit(id=rampart.id, kind=rampart.id, name=rampart.name, force=NO_FORCE))
    return targets


def _why_not_strike(
    referee: Referee[Warfare], assault: Assault, unit: Unit, target: str
) -> str | None:
    if assault.manner is Manner.VOLLEY:
        return None if assault.skill else _why_not_shoot_at(referee, unit, target)
    return _why_not_clash(referee.fight, assault, target)


def _why_not_clash(war: Warfare, assault: Assault, target: str) -> str | None:
    force = war.forces[assault.force]
    zone = _zone_of_target(war, target)
    if zone != war.zone_of(force):
        return f"A clash of arms needs one zone, and that force is in {zone}."
    follows_a_march = assault.manner is Manner.CLASH and war.has_marched(force)
    if follows_a_march and not can_march_and_clash(war, force):
        return "Only a force of infantry and cavalry can clash after a long move."
    return None


def _why_not_shoot_at(referee: Referee[Warfare], unit: Unit, target: str) -> str | None:
    war = referee.fight
    zone = _zone_of_target(war, target)
    if reason := why_not_shoot(referee, unit, zone):
        return reason
    if target == war.rampart_id:
        weapon = weapon_of(referee, unit)
        if weapon and weapon.skill is RangedSkill.SIEGE:
            return None
        return f"{unit.name} cannot harm a rampart. That takes Siege."
    rampart = war.rampart_against(war.forces[unit.force].side, zone)
    if rampart and not war.has_trait(unit, Trait.SOARING):
        return f"The {rampart.name} shelters everyone in the strategic zone."
    return None


def _default_spread(
    referee: Referee[Warfare], assault: Assault, strikers: Sequence[Unit], first_target: str
) -> Spread:
    """All who are able strike. A force's units stand together, so one target speaks for all."""
    able = _able_strikers(referee, assault, strikers, first_target)
    strengths = {unit.id: strength_of(referee, unit, assault).total for unit in able}
    distance = distance_to(referee.fight, assault, first_target)
    defences = {id: armor + distance for id, armor in _armors(referee.fight, assault).items()}
    return best_spread(strengths, defences)


def _able_strikers(
    referee: Referee[Warfare], assault: Assault, strikers: Sequence[Unit], target: str
) -> list[Unit]:
    """If there are none, it refuses with the reason of a unit that has a weapon."""
    able = [unit for unit in strikers if not _why_not_strike(referee, assault, unit, target)]
    if able:
        return able
    likeliest = next((unit for unit in strikers if weapon_of(referee, unit)), strikers[0])
    raise Refused(_why_not_strike(referee, assault, likeliest, target) or "")


def _armors(war: Warfare, assault: Assault) -> dict[str, int]:
    if assault.against == NO_FORCE:
        return {war.rampart_id: war.characters[war.rampart_id].rank(ARMOR)}
    enemies = war.units_of(war.forces[assault.against])
    return {unit.id: war.kinds[unit.kind].armor for unit in enemies}
