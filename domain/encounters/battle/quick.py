"""Ground and sides that are made up on the spot."""

from collections import Counter
from itertools import cycle, islice

from warlog.domain.core.dice.chance import Chance
from warlog.domain.encounters.battle.plan import Kind, Plan
from warlog.domain.encounters.battle.scenario import Recruit
from warlog.domain.encounters.battle.zone import AREAS, Area, Ground, Tile, Zone

WALLS, COVER = 3, 10
BAND, ENEMY = ("veteran", "scout"), ("bandit", "bandit", "slinger")
PLACES = ("Bridge", "Mill", "Ford", "Orchard", "Gate", "Ridge", "Well", "Barrow", "Causeway")


def made_up_zone(chance: Chance) -> Zone:
    """Short walls well inside the border, which never shut an area off."""
    inner = [area for area in AREAS if 2 < area.x < 8 and 2 < area.y < 8]
    while True:
        starts = chance.shuffled(inner)[:WALLS]
        ends = [chance.choice([Area(at.x + 1, at.y), Area(at.x, at.y + 1)]) for at in starts]
        zone = Zone().laid(Ground.COVER, chance.shuffled(AREAS)[:COVER])
        zone = zone.laid(Ground.WALL, [*starts, *ends])
        if len(zone.routes(AREAS[0])) == len(zone.floor):
            return zone


def made_up_plan(plan: Plan, chance: Chance) -> Plan:
    """Fill in only what the plan leaves unsaid."""
    if plan.kind.mapped and "map" not in plan.model_fields_set:
        plan = plan.but(map=made_up_zone(chance))
    if plan.kind is Kind.MASSACRE and not (plan.escape or plan.band_tiles or plan.enemy_tiles):
        plan = plan.but(escape=(Tile.E,), **{f"{plan.victims}_tiles": (Tile.W,)})
    return plan


def stock(figures: tuple[str, ...], count: int) -> list[Recruit]:
    return [Recruit(figure=figure) for figure in islice(cycle(figures), count)]


def detachment(army: dict[str, int], count: int) -> list[Recruit]:
    """Some of each kind of unit in turn."""
    ranked = sorted((n, unit) for unit, held in army.items() for n in range(min(held, count)))
    picked = Counter(unit for _, unit in ranked[:count])
    return [Recruit(figure=unit, count=several) for unit, several in picked.items()]
