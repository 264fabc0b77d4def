"""Which hero takes which security challenge."""

from itertools import product

from warlog.domain.encounters.infiltration.pieces import Security
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.zones import routes
from warlog.domain.model.characters.character import Character

TURNS_PER_ZONE = 0.4
TURNS_PER_RANK_SHORT = 1
"""What it takes to make up for too low a skill, by preparing and by trying again."""


def job_of(fight: Infiltration, who: Character) -> str | None:
    """The zone of their next challenge. Each goes to whoever would be done with it first."""
    ways = {each.id: _ways_from(fight, each) for each in fight.heroes}
    busy_for = dict.fromkeys(ways, 0.0)
    left = fight.unresolved

    def done_after(hero: Character, zone: str) -> float:
        walking = TURNS_PER_ZONE * len(ways[hero.id][zone])
        return busy_for[hero.id] + walking + _turns_to_beat(left[zone], hero)

    while left:
        hero, zone = min(product(fight.heroes, left), key=lambda job: done_after(*job))
        if hero.id == who.id:
            return zone
        busy_for[hero.id] = done_after(hero, zone)
        del left[zone]
    return None


def _ways_from(fight: Infiltration, hero: Character) -> dict[str, tuple[str, ...]]:
    """One who is in the house cannot cross Outside."""
    return routes(fight.zones if hero.zone == fight.outside else fight.house, hero.zone)


def _turns_to_beat(security: Security, hero: Character) -> float:
    checks = 2 if security.moons else 1
    short = max(0, security.difficulty - hero.rank(security.skill))
    return checks + TURNS_PER_RANK_SHORT * short
