"""A war made up on the spot, from the campaign's heroes and units or from stock figures."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice, zip_longest
from typing import Any

from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.values import clamp
from warlog.domain.encounters.overworld.armies import PlaceArmy, patron
from warlog.domain.encounters.overworld.attaches import PlaceAttache
from warlog.domain.encounters.overworld.commanders import (
    PlaceCommander,
    seated_player,
    spare_heroes,
)
from warlog.domain.encounters.overworld.deployment import vacant
from warlog.domain.encounters.overworld.figures import AttacheType, SkillListing
from warlog.domain.encounters.overworld.landmarks import PlaceCache, PlacePeril
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.terrain import CLEAR, HexMap
from warlog.domain.encounters.overworld.units import GM, Army, Attribute, Side
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.casualties import army_owner

MOST_ARMIES = 6
UNITS_PER_ARMY = 3
BROKEN_GROUND = 4
"""One hex in so many is not clear."""

_STOCK = {
    Side.PLAYERS: ("Pikes", "Outriders", "Sappers", "Axes", "Rangers", "Adepts"),
    Side.GM: ("Reavers", "Wolves", "Hexers", "Brutes", "Stalkers", "Cultists"),
}

Recruits = dict[str, Any]


def with_made_up_ground(map: HexMap, chance: Chance) -> HexMap:
    """The two edges and the middle row stay clear, so the sides can always meet."""
    size = map.size
    broken = [each.symbol for each in map.legend if each.id != CLEAR]
    inland = (
        h for h in map.terrain if 1 < h.column < size.width and h.row != (size.height + 1) // 2
    )
    return map.laid(
        {hex: chance.choice(broken) for hex in inland if not chance.below(BROKEN_GROUND)}
    )


def make_up_sides(game: Game, war: War, chance: Chance) -> None:
    room = min(MOST_ARMIES, len(war.map.costs) // 2)
    for side in Side:
        recruits = list(_mustered(game, war, side)) or list(_stock(war, side))
        places = zip(recruits[:room], cycle(war.controllers(side)), vacant(war, side), strict=False)
        for figures, controller, hex in places:
            PlaceArmy(at=hex, controller=controller, **figures).run(game)
        for army in {a.controller: a for a in reversed(war.on_map(Army, side))}.values():
            _commander_for(game, war, army).run(game)
        attache = chance.choice(list(game.book.all(AttacheType).values()))
        rearmost = war.on_map(Army, side)[-1]
        PlaceAttache(name=attache.name, at=rearmost.hex, like=attache.id).run(game)
    middle = chance.shuffled(islice(vacant(war), war.map.size.height))
    for hex in middle[:1]:
        PlaceCache(name="Supplies", at=hex).run(game)
    for hex in middle[1:2]:
        PlacePeril(name="Pitfall", at=hex).run(game)


def _mustered(game: Game, war: War, side: Side) -> Iterator[Recruits]:
    """Real units are risked only in a mission or against a faction. Each kind takes its turn."""
    if not (war.in_mission or war.stakes.enemy):
        return
    strength = max(1, 2 * war.stakes.difficulty)
    if owner := army_owner(game.world, patron(war, side)):
        units = Counter(owner.army)
    else:
        units = Counter(infantry=strength - strength // 3, archers=strength // 3)
    left = strength if side is Side.GM else units.total()
    by_kind = (
        [(unit, min(UNITS_PER_ARMY, held - taken)) for taken in range(0, held, UNITS_PER_ARMY)]
        for unit, held in units.items()
    )
    for unit, count in (army for rank in zip_longest(*by_kind) for army in rank if army):
        if left > 0:
            yield {"unit": unit, "count": min(count, left)}
        left -= count


def _stock(war: War, side: Side) -> Iterator[Recruits]:
    wanted = len(war.players) + 1 if side is Side.PLAYERS else war.stakes.difficulty
    for name, attribute in zip(_STOCK[side][: clamp(wanted, 1, MOST_ARMIES)], cycle(Attribute)):
        yield {"name": name, "attribute": attribute}


def _commander_for(game: Game, war: War, army: Army) -> PlaceCommander:
    player = war.name_of(army.controller)
    heroes = [] if army.controller == GM else spare_heroes(game, war)
    if hero := next((h for h in heroes if seated_player(game, h) in (None, player)), None):
        return PlaceCommander(name=hero.id, at=army.hex, controller=army.controller, hero=True)
    skills = game.book.all(SkillListing).values()
    return PlaceCommander(
        name="Warlord" if army.controller == GM else f"Captain {player.split()[0][:40]}",
        at=army.hex,
        mighty=2,
        deft=2,
        smart=2,
        skills=tuple(each.id for each in skills if each.attribute is army.attribute)[:1],
    )
