"""Where a force should be going."""

from warlog.domain.encounters.warfare.mechanics.movement import path_to_goal, paths_from
from warlog.domain.encounters.warfare.mechanics.unit_figures import weapon_of
from warlog.domain.encounters.warfare.pieces import Force
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare


def way_for(referee: WarfareReferee, force: Force) -> tuple[str, ...]:
    """Empty if it should stay where it is."""
    war = referee.fight
    way = path_to_goal(war, force)
    if war.gauntlet or war.rampart:
        return way
    if force.side is war.attacker:
        return way[:-1] if _awaits_comrades(war, force) else way
    if not _can_be_spared(war, force):
        return way
    batteries = {war.zone_of(each) for each in war.afield(war.attacker) if _bombards(referee, each)}
    paths = paths_from(war, force, war.zone_of(force))
    return next((path for zone, path in paths.items() if zone in batteries), way)


def _awaits_comrades(war: Warfare, force: Force) -> bool:
    """Attackers storm a held strategic zone together, so as not to be beaten one by one."""
    if not war.forces_in(STRATEGIC_ZONE, war.defender) or war.forces_in(STRATEGIC_ZONE, force.side):
        return False
    free = [each for each in war.afield(force.side) if each != force and not war.enemies_of(each)]
    return any(len(path_to_goal(war, each)) > 1 for each in free)


def _can_be_spared(war: Warfare, defender: Force) -> bool:
    """Whether another holds the strategic zone, with no attacker in it."""
    others = [each for each in war.forces_in(STRATEGIC_ZONE) if each != defender]
    return {each.side for each in others} == {war.defender}


def _bombards(referee: WarfareReferee, attacker: Force) -> bool:
    """Whether it has the strategic zone within range."""
    war = referee.fight
    weapons = [weapon for unit in war.units_of(attacker) if (weapon := weapon_of(referee, unit))]
    if not weapons:
        return False
    distance = war.distance(war.zone_of(attacker), STRATEGIC_ZONE)
    return any(each.range is None or distance <= each.range for each in weapons)
