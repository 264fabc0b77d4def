"""A unit's figures, as the moment and its commander's stunts leave them."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.encounters.warfare.pieces import ARMOR, Assault, Force, Manner, Unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import in_force, stat
from warlog.domain.model.characters.stunts import Changes, Special, Stat, Stunt, known_stunts
from warlog.domain.model.fate.checks import Effort
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.units import Ranged, RangedSkill, Trait

AIM = "Aim"
CHARGE = "Charge"
HOMELAND_DEFENSE = "Homeland Defense"

Modifiers = list[tuple[str, int]]
"""What is added to a rank, each amount under its name."""


class Strength(NamedTuple):
    """What one unit brings to a strike."""

    rank: int
    modifiers: Modifiers

    @property
    def total(self) -> int:
        return self.rank + sum(amount for _, amount in self.modifiers)


def movement_points(referee: Referee[Warfare], force: Force) -> int:
    """A force has the Movement of its slowest unit."""
    war = referee.fight
    commander = war.commander_of(force)
    kinds = {unit.kind for unit in war.units_of(force)}
    return min(
        stat(referee, commander, Stat.UNIT_MOVE, war.kinds[kind].movement, unit=kind)
        for kind in kinds
    )


def weapon_of(referee: Referee[Warfare], unit: Unit) -> Ranged | None:
    """Its ranged attack. A commander's stunt may lengthen one, or give Siege to a unit without."""
    war = referee.fight
    commander = war.commander_of(war.forces[unit.force])
    weapon = war.kinds[unit.kind].ranged
    if weapon is None:
        siege = stat(referee, commander, Stat.UNIT_SIEGE, 0, unit=unit.kind)
        if not siege:
            return None
        weapon = Ranged(skill=RangedSkill.SIEGE, rank=siege, range=0)
    if weapon.range is None:
        return weapon
    return weapon.but(range=stat(referee, commander, Stat.UNIT_RANGE, weapon.range, unit=unit.kind))


def why_not_shoot(referee: Referee[Warfare], unit: Unit, zone: str) -> str | None:
    """Why it cannot shoot into a zone, whatever is there."""
    war = referee.fight
    force = war.forces[unit.force]
    weapon = weapon_of(referee, unit)
    if weapon is None:
        return f"{unit.name} have no ranged attack."
    distance = war.distance(war.zone_of(force), zone)
    if weapon.range is not None and distance > weapon.range:
        return f"{unit.name} have a range of {weapon.range}, and {zone} is {distance} away."
    if war.has_trait(unit, Trait.PINNED) and war.enemies_of(force):
        return f"{unit.name} are pinned by the enemy in their zone."
    if war.has_marched(force) and not war.has_trait(unit, Trait.MOUNTED_ARCHERS):
        return f"{unit.name} cannot shoot after a long move."
    return None


def can_march_and_clash(war: Warfare, force: Force) -> bool:
    """Whether a long move leaves it its clash, as it does infantry and cavalry."""
    return all(war.has_trait(unit, Trait.FORCED_MARCH) for unit in war.units_of(force))


def strength_of(referee: Referee[Warfare], unit: Unit, assault: Assault) -> Strength:
    """Its ranged skill in a volley, and otherwise its Fighting, unless a skill has been ruled."""
    if assault.skill:
        return _ruled_strength(referee, unit, assault)
    if assault.manner is Manner.VOLLEY:
        return _shooting_strength(referee, unit, assault)
    return _fighting_strength(referee.fight, unit, assault)


def own_rank(referee: Referee[Warfare], unit: Unit, skill: str) -> int | None:
    """None if it is no skill of the unit's."""
    kind = referee.fight.kinds[unit.kind]
    ranks = {Skill.FIGHTING.value: kind.fighting, ARMOR: kind.armor, "movement": kind.movement}
    if weapon := weapon_of(referee, unit):
        ranks[weapon.skill.value] = weapon.rank
    return ranks.get(skill)


def _ruled_strength(referee: Referee[Warfare], unit: Unit, assault: Assault) -> Strength:
    """The bare rank, with no Aim or charge."""
    return Strength(own_rank(referee, unit, assault.skill) or 0, [])


def _shooting_strength(referee: Referee[Warfare], unit: Unit, assault: Assault) -> Strength:
    weapon = weapon_of(referee, unit)
    assert weapon is not None
    if assault.aimed and weapon.aimed is not None:
        return Strength(weapon.rank, [(AIM, weapon.aimed - weapon.rank)])
    return Strength(weapon.rank, [])


def _fighting_strength(war: Warfare, unit: Unit, assault: Assault) -> Strength:
    kind = war.kinds[unit.kind]
    modifiers = []
    if kind.charge is not None and assault.moved:
        modifiers.append((CHARGE, kind.charge - kind.fighting))
    if kind.homeland is not None and war.defends_a_region(war.forces[unit.force].side):
        modifiers.append((HOMELAND_DEFENSE, kind.homeland - kind.fighting))
    return Strength(kind.fighting, modifiers)


def armor_modifiers(
    referee: Referee[Warfare], unit: Unit, strikers: Sequence[Unit], *, charged: bool
) -> Modifiers:
    """What is added to its Armor against these strikers."""
    war = referee.fight
    commander = war.commander_of(war.forces[unit.force])
    defence = Effort(side=commander.side, rank=0, tags=("vs-charge",) if charged else ())
    modifiers = []
    for stunt, change in in_force(referee, commander, Changes):
        is_for_this_kind = not change.units or unit.kind in change.units
        if change.stat is Stat.UNIT_ARMOR and is_for_this_kind and change.fits(defence):
            modifiers.append((stunt.name, change.add))
    guard = war.kinds[unit.kind].guard
    modifiers.append(("out of reach", min((guard[each.kind] for each in strikers), default=0)))
    return modifiers


def unit_stunt(referee: Referee[Warfare], forces: Sequence[Force], key: str) -> Stunt | None:
    """The stunt with this special's key, if a unit of those forces has one."""
    war = referee.fight
    for force in forces:
        for unit in war.units_of(force):
            for stunt in known_stunts(referee.game.book, war.kinds[unit.kind].stunts):
                if any(each.key == key for each in stunt.shaped(Special)):
                    return stunt
    return None
