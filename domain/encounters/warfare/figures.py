"""A unit's figures, as the moment and its commander's stunts leave them."""

from warlog.domain.encounters.warfare.forces import Assault, Force, Manner, Unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import in_force, stat
from warlog.domain.model.characters.stunts import Changes, Stat
from warlog.domain.model.fate.checks import Effort
from warlog.domain.model.stronghold.units import Ranged, RangedSkill, Trait

CHARGE = "Charge"

Terms = list[tuple[str, int]]


def has(war: Warfare, unit: Unit, trait: Trait) -> bool:
    return trait in war.kinds[unit.kind].traits


def movement_points(referee: Referee[Warfare], force: Force) -> int:
    war = referee.fight
    return min(
        stat(referee, war.leader(force), Stat.UNIT_MOVE, war.kinds[kind].movement, unit=kind)
        for kind in {unit.kind for unit in war.units_of(force)}
    )


def weapon_of(referee: Referee[Warfare], unit: Unit) -> Ranged | None:
    war = referee.fight
    leader, weapon = war.leader(war.forces[unit.force]), war.kinds[unit.kind].ranged
    if not weapon and (siege := stat(referee, leader, Stat.UNIT_SIEGE, 0, unit=unit.kind)):
        weapon = Ranged(skill=RangedSkill.SIEGE, rank=siege, range=0)
    if weapon and weapon.range is not None:
        return weapon.but(
            range=stat(referee, leader, Stat.UNIT_RANGE, weapon.range, unit=unit.kind)
        )
    return weapon


def why_not_shooting(referee: Referee[Warfare], unit: Unit, zone: str, distance: int) -> str | None:
    war, weapon = referee.fight, weapon_of(referee, unit)
    force = war.forces[unit.force]
    if weapon is None:
        return f"{unit.name} have no ranged attack."
    if weapon.range is not None and distance > weapon.range:
        return f"{unit.name} have a range of {weapon.range}, and {zone} is {distance} away."
    if has(war, unit, Trait.PINNED) and war.forces_in(war.zone_of(force), force.side.other):
        return f"{unit.name} are pinned by the enemy in their zone."
    if force.marched_in == war.exchange and not has(war, unit, Trait.MOUNTED_ARCHERS):
        return f"{unit.name} cannot shoot after a long move."
    return None


def strength(referee: Referee[Warfare], unit: Unit, assault: Assault) -> tuple[int, Terms]:
    """The rank that it strikes with, and what is added to that."""
    war = referee.fight
    kind = war.kinds[unit.kind]
    if assault.manner is Manner.VOLLEY:
        weapon = weapon_of(referee, unit)
        assert weapon is not None
        aim = weapon.aimed if assault.aimed else None
        return weapon.rank, [] if aim is None else [("Aim", aim - weapon.rank)]
    at_home = war.forces[unit.force].side is not war.attacker and not war.gauntlet
    better = {
        CHARGE: kind.charge if assault.moved else None,
        "Homeland Defense": kind.homeland if at_home else None,
    }
    terms = [(name, rank - kind.fighting) for name, rank in better.items() if rank is not None]
    return kind.fighting, terms


def protection(referee: Referee[Warfare], unit: Unit, strikers: list[Unit], charged: bool) -> Terms:
    """What is added to its Armor against these strikers."""
    war = referee.fight
    leader, guard = war.leader(war.forces[unit.force]), war.kinds[unit.kind].guard
    defence = Effort(side=leader.side, rank=0, tags=("vs-charge",) if charged else ())
    terms = [
        (stunt.name, change.add)
        for stunt, change in in_force(referee, leader, Changes)
        if change.stat is Stat.UNIT_ARMOR
        and unit.kind in (change.units or [unit.kind])
        and change.fits(defence)
    ]
    return [*terms, ("out of reach", min((guard[each.kind] for each in strikers), default=0))]
