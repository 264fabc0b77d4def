"""A war made up on the spot, from the campaign's heroes and units or from stock figures."""

from collections import Counter, deque
from itertools import cycle
from typing import NamedTuple

from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.values import clamp
from warlog.domain.encounters.overworld.mechanics.features import vacant_hexes
from warlog.domain.encounters.overworld.pieces.listings import AttacheType, SkillListing
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.terrain import CLEAR, HexMap
from warlog.domain.encounters.overworld.pieces.units import Army, Attribute
from warlog.domain.encounters.overworld.setup.armies import PlaceArmy, patron
from warlog.domain.encounters.overworld.setup.attaches import PlaceAttache
from warlog.domain.encounters.overworld.setup.commanders import (
    PlaceCommander,
    seated_player,
    spare_heroes,
)
from warlog.domain.encounters.overworld.setup.features import PlaceCache, PlacePeril
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.casualties import army_owner

MOST_ARMIES = 6
UNITS_PER_ARMY = 3
ENEMY_UNITS_PER_DIFFICULTY = 2
HEXES_PER_BROKEN_HEX = 4
UNITS_PER_ARCHER = 3
"""In an enemy of no faction. The rest are infantry."""
STOCK_RATING = 2
"""Each attribute of a made-up commander."""
LONGEST_CAPTAIN_NAME = 40

_STOCK_NAMES = {
    Side.PLAYERS: ("Pikes", "Outriders", "Sappers", "Axes", "Rangers", "Adepts"),
    Side.GM: ("Reavers", "Wolves", "Hexers", "Brutes", "Stalkers", "Cultists"),
}


class _StockCommander(PlaceCommander):
    is_stock = True


class _StockAttache(PlaceAttache):
    is_stock = True


class _Recruits(NamedTuple):
    """An army that has yet to be given a hex and a controller."""

    name: str | None = None
    attribute: Attribute | None = None
    unit: str | None = None
    units: int = 1


def with_made_up_ground(map: HexMap, chance: Chance) -> HexMap:
    """The two edges and the middle row stay clear, so the sides can always meet."""
    size = map.size
    middle_row = size.middle.row
    broken = [each.symbol for each in map.legend if each.id != CLEAR]
    symbols = {}
    for hex in map.terrain:
        stays_clear = hex.column in (1, size.width) or hex.row == middle_row
        if not stays_clear and chance.below(HEXES_PER_BROKEN_HEX) == 0:
            symbols[hex] = chance.choice(broken)
    return map.with_symbols(symbols)


def make_up_sides(game: Game, war: War, chance: Chance) -> None:
    """Each side has armies along its own edge, a commander for each controller, and an attaché."""
    for side in Side:
        _place_armies(game, war, side)
        armies = war.on_map(Army, side)
        first_of_each_controller = {army.controller: army for army in reversed(armies)}
        for army in first_of_each_controller.values():
            _commander_for(game, war, army).run(game, war)
        attache = chance.choice(list(game.book.all(AttacheType).values()))
        _StockAttache(name=attache.name, at=armies[-1].hex, like=attache.id).run(game, war)


def make_up_features(game: Game, war: War, chance: Chance) -> None:
    """A cache and a peril lie near the middle, if there is room."""
    middle = chance.shuffled(vacant_hexes(war)[: war.map.size.height])
    if middle:
        PlaceCache(name="Supplies", at=middle.pop(0)).run(game, war)
    if middle:
        PlacePeril(name="Pitfall", at=middle.pop(0)).run(game, war)


def _place_armies(game: Game, war: War, side: Side) -> None:
    """They are dealt to the side's controllers in turn, and take up half the map at most."""
    room = min(MOST_ARMIES, len(war.map.costs) // len(Side))
    armies = _mustered_armies(game, war, side) or _stock_armies(war, side)
    controllers = cycle(war.controllers(side))
    for recruits, hex in zip(armies[:room], vacant_hexes(war, side), strict=False):
        PlaceArmy(
            name=recruits.name,
            at=hex,
            controller=next(controllers),
            attribute=recruits.attribute,
            unit=recruits.unit,
            count=recruits.units,
        ).run(game, war)


def _mustered_armies(game: Game, war: War, side: Side) -> list[_Recruits]:
    """Real units are risked only in a mission or against a faction."""
    if not (war.in_mission or war.stakes.enemy):
        return []
    enemy_units = max(1, ENEMY_UNITS_PER_DIFFICULTY * war.stakes.difficulty)
    if owner := army_owner(game.world, patron(war, side)):
        units = Counter(owner.army)
    else:
        archers = enemy_units // UNITS_PER_ARCHER
        units = Counter(infantry=enemy_units - archers, archers=archers)
    wanted = enemy_units if side is Side.GM else units.total()
    return _form_armies(units, wanted)


def _form_armies(units: Counter[str], wanted: int) -> list[_Recruits]:
    """Each kind of unit forms an army in its turn, until so many units are used or none is left."""
    armies = []
    waiting = deque((unit, held) for unit, held in units.items() if held > 0)
    while waiting and wanted > 0:
        unit, held = waiting.popleft()
        taken = min(UNITS_PER_ARMY, held, wanted)
        armies.append(_Recruits(unit=unit, units=taken))
        wanted -= taken
        if held > taken:
            waiting.append((unit, held - taken))
    return armies


def _stock_armies(war: War, side: Side) -> list[_Recruits]:
    """The players have one more than there are of them, and the GM as many as the difficulty."""
    wanted = len(war.players) + 1 if side is Side.PLAYERS else war.stakes.difficulty
    names = _STOCK_NAMES[side][: clamp(wanted, 1, MOST_ARMIES)]
    attributes = cycle(Attribute)
    return [_Recruits(name=name, attribute=next(attributes)) for name in names]


def _commander_for(game: Game, war: War, army: Army) -> PlaceCommander:
    """A hero whom the army's player may run, or else a stock commander with a fitting skill."""
    player = war.name_of(army.controller)
    for hero in spare_heroes(game, war, army.side):
        if seated_player(game, hero) in (None, player):
            return PlaceCommander(name=hero.id, at=army.hex, controller=army.controller, hero=True)
    first_name = player.split()[0][:LONGEST_CAPTAIN_NAME]
    skills = game.book.all(SkillListing).values()
    fitting = tuple(each.id for each in skills if each.attribute is army.attribute)
    return _StockCommander(
        name="Warlord" if army.side is Side.GM else f"Captain {first_name}",
        at=army.hex,
        mighty=STOCK_RATING,
        deft=STOCK_RATING,
        smart=STOCK_RATING,
        skills=fitting[:1],
    )
