"""Where a force can go, and each step of its way."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from warlog.domain.encounters.warfare.events import ForceMoved, ForceWithdrew
from warlog.domain.encounters.warfare.pieces import Force, Post, roll_call
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.events import Left
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Sequel, sequel, stress_cards
from warlog.domain.fate.zones import Zone, neighbours, routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side, Skill

OFF_THE_MAP = ""
"""In place of a zone, as the last step of a withdrawal."""

APPROACH = "approach"
MARCH = "march"
MARCH_OFF = "march-off"

_COST_OF_AN_ENEMY = 1 / 1024
"""So small that it only breaks a tie between paths."""

Path = Sequence[str]
"""The zones entered, in order."""


def cost_of(war: Warfare, path: Path) -> int:
    """Each step costs 1, and 1 more for each obstacle in the zone entered."""
    obstacles = sum(len(war.zones[zone].obstacles) for zone in path if zone != OFF_THE_MAP)
    return len(path) + obstacles


def paths_from(war: Warfare, force: Force, start: str) -> dict[str, tuple[str, ...]]:
    """The cheapest way to each zone, and of those the one that meets the fewest enemies."""
    enemies = Counter(war.zone_of(each) for each in war.afield(force.side.other))
    open_ground = {
        id: zone for id, zone in war.zones.items() if not war.rampart_against(force.side, id)
    }

    def cost(zone: Zone) -> float:
        return cost_of(war, [zone.id]) + enemies[zone.id] * _COST_OF_AN_ENEMY

    return routes(open_ground, start, cost)


def can_deny_the_win(war: Warfare, force: Force) -> bool:
    """Whether it defends, and one step would take it into a strategic zone that is seized."""
    if force.side is war.attacker or not war.seized:
        return False
    is_next_door = STRATEGIC_ZONE in neighbours(war.zones, war.zone_of(force))
    return is_next_door and not why_not_follow(war, force, [STRATEGIC_ZONE])


def why_not_follow(war: Warfare, force: Force, path: Path) -> str | None:
    """Why a force cannot take this path, whatever it costs."""
    for here, onward in pairwise([war.zone_of(force), *path]):
        if force.post is Post.NOVICE and war.forces_in(here, force.side.other):
            return f"A novice cannot lead a force out of {here} while the enemy is there."
        if rampart := war.rampart_against(force.side, onward):
            return f"No attacker may enter the strategic zone while the {rampart.name} stands."
        if onward == OFF_THE_MAP and not _is_on_the_edge(war, here):
            return f"{here} is not on the edge of the map."
    return None


def _is_on_the_edge(war: Warfare, zone: str) -> bool:
    return any(side not in war.zones for side in war.zones[zone].sides)


def path_to_goal(war: Warfare, force: Force) -> tuple[str, ...]:
    """To what it is fighting for, or as near as a rampart allows."""
    goals = _goals(war, force.side)
    paths = paths_from(war, force, war.zone_of(force))
    return next((path for zone, path in paths.items() if zone in goals), ())


def _goals(war: Warfare, side: Side) -> list[str]:
    if war.runs_the_gauntlet(side):
        return [zone for zone in war.zones if war.is_far_end(zone)]
    if war.gauntlet:
        return [war.zone_of(runner) for runner in war.afield(war.attacker)]
    if war.rampart_against(side):
        return neighbours(war.zones, STRATEGIC_ZONE)
    return [STRATEGIC_ZONE]


def hindering_commanders(war: Warfare, who: Character) -> list[Character]:
    """The enemy commanders in their zone whose Tactics is as high as theirs."""
    enemies = [war.commander_of(force) for force in war.forces_in(who.zone, who.side.other)]
    return [each for each in enemies if each.rank(Skill.TACTICS) >= who.rank(Skill.TACTICS)]


def march_to(who: Character, zone: str, *, opposed: bool = True) -> tuple[Sequel, Sequel]:
    """The tasks of one step. The approach is where the stunts of the units there may stop it."""
    return sequel(APPROACH, who.id, zone), sequel(MARCH, who.id, zone, int(opposed))


def march_on(referee: Referee[Warfare], task: Sequel) -> None:
    """The step is completed before any stress card for breaking away is drawn."""
    war = referee.fight
    who = referee[task.who]
    force = war.led_by(who.id)
    if who.out or force is None:
        return
    zone, opposed = task.about
    hinderers = hindering_commanders(war, who)
    if hinderers and int(opposed):
        referee.then(stress_cards(who.id, len(hinderers), "breaking away"))
    if zone == OFF_THE_MAP:
        units = roll_call(war.units_of(force))
        war.record(ForceWithdrew(force=force.id, commander=who.id, zone=who.zone, units=units))
        referee.then(sequel(MARCH_OFF, who.id, force.id))
    else:
        war.record(ForceMoved(force=force.id, commander=who.id, zone=zone))


def leave_the_field(referee: Referee[Warfare], task: Sequel) -> None:
    """The people of a force that has withdrawn go with it, once its stress cards are absorbed."""
    war = referee.fight
    [force] = task.about
    for who in war.members_of(war.forces[force]):
        if not who.out:
            war.record(Left(who=who.id, how="leaves the field", unharmed=True))
