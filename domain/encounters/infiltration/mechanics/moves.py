"""Ways through the house, and what comes of passing a guard without stopping."""

from warlog.domain.encounters.infiltration.mechanics.suspicion import alert
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.mechanics.movement import cost_of, entry_cost, movement_points
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Sequel, stress_cards
from warlog.domain.fate.zones import Zone, routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.stronghold.developments import Permission

Path = tuple[str, ...]

BARGE = "barge"
"""The sequel in which a hero passes guards openly."""

_DETOUR = 1_000
"""More than any way through a house could cost."""
_TIE_BREAK = 1 / _DETOUR
_LAST_RESORT = _DETOUR**2


def must_stop(fight: Infiltration, who: Character, zone: str) -> bool:
    """Whether going on from there would alert a guard, or could not be done."""
    return who.ours and bool(_watchers(fight, who, zone) or fight.trap_in(zone))


def cheapest_ways(referee: Referee[Infiltration], who: Character) -> dict[str, Path]:
    """To each zone. Of two that cost the same, the one with fewer dangers is taken."""
    return _ways(referee, who, danger_cost=_TIE_BREAK)


def way_to(referee: Referee[Infiltration], who: Character, goal: str) -> Path:
    """Round the guards if the movement allows, and otherwise the cheapest way."""
    quiet = _ways(referee, who, danger_cost=_DETOUR)[goal]
    if cost_of(referee, who, quiet) <= movement_points(referee, who):
        return quiet
    return cheapest_ways(referee, who)[goal]


def stretch_towards(referee: Referee[Infiltration], who: Character, goal: str) -> Path:
    """As much of the way as can be gone quietly in one move."""
    way = _up_to_the_first_stop(referee.fight, who, way_to(referee, who, goal))
    points = movement_points(referee, who)
    while len(way) > 1 and cost_of(referee, who, way) > points:
        way = way[:-1]
    return way


def pass_guards(referee: Referee[Infiltration], hero: Character) -> None:
    """They are alerted, unless the Shadow Hall lets the hero slip by for a stress card each."""
    guards = _watchers(referee.fight, hero, hero.zone)
    hall = referee.game.stronghold.permit(Permission.PASS_GUARDS)
    if guards and hall:
        referee.then(stress_cards(hero.id, len(guards), f"slipping by, with the {hall}"))
    else:
        _rush_by(referee.fight, hero)


def barge(referee: Referee[Infiltration], task: Sequel) -> None:
    """Pass the guards without the help of the Shadow Hall."""
    who = referee[task.who]
    if who.ours and not who.out:
        _rush_by(referee.fight, who)


def _up_to_the_first_stop(fight: Infiltration, who: Character, way: Path) -> Path:
    for steps, zone in enumerate(way, start=1):
        if must_stop(fight, who, zone):
            return way[:steps]
    return way


def _rush_by(fight: Infiltration, hero: Character) -> None:
    alert(fight, _watchers(fight, hero, hero.zone), f"as {hero.name} rushes by")


def _watchers(fight: Infiltration, hero: Character, zone: str) -> list[Character]:
    """The guards who would be alerted if the hero did not stop there."""
    if fight.has_access(hero, zone):
        return []
    return [each for each in fight.guards_in(zone) if not fight.is_alerted(each)]


def _ways(referee: Referee[Infiltration], who: Character, *, danger_cost: float) -> dict[str, Path]:
    fight = referee.fight

    def cost(zone: Zone) -> float:
        # No hero takes a short cut through Outside, since to step there is to leave for good.
        if who.ours and zone.id == fight.outside:
            return _LAST_RESORT
        dangers = len(referee.hinderers(who.but(zone=zone.id)))
        if must_stop(fight, who, zone.id):
            dangers += 1
        return entry_cost(referee, who, zone) + dangers * danger_cost

    return routes(fight.zones, who.zone, cost)
