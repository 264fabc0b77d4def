"""The map of a war, with its units, caches, perils and objectives, and the keys to it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.terrain import CLEAR, Terrain
from warlog.domain.encounters.overworld.pieces.units import Army, Commander, Rider, Unit
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.world import World
from warlog.projections.encounters.overworld.drawing import COUNTER_WIDTH, draw
from warlog.projections.initials import initials
from warlog.projections.maps import Cell, Grid, KeyEntry, Map, Sign, Token
from warlog.projections.page import Dim, DrawingKey

CACHE = "$"
PERIL = "?"
OBJECTIVE = "*"

_HIGHEST_DIGIT = 9
_IN_A_TERMINAL = {
    Sign.CACHE: CACHE,
    Sign.PERIL: PERIL,
    Sign.OUR_OBJECTIVE: OBJECTIVE,
    Sign.THEIR_OBJECTIVE: OBJECTIVE,
}
_OBJECTIVES = {Side.PLAYERS: Sign.OUR_OBJECTIVE, Side.GM: Sign.THEIR_OBJECTIVE}


class _Mark(NamedTuple):
    """Something in a hex that is no unit."""

    sign: Sign
    text: str


def hex_map(war: War, world: World) -> Map:
    """As cells for a page, and as text for a terminal."""
    tokens = _tokens(war)
    marks = _marks(war)
    cells = []
    for hex, terrain in war.map.terrain.items():
        cell = Cell(
            x=hex.column - 1,
            y=hex.row - 1,
            id=str(hex),
            title=world.name_of(war.regions[hex]) if hex in war.regions else "",
            marks=tuple(mark.text for mark in marks.get(hex, ())),
            signs=(*(mark.sign for mark in marks.get(hex, ())), *_signs_of(terrain)),
            ground=_ground(terrain),
            tokens=tuple(tokens.get(hex, ())),
            lowered=war.map.lowered.lowers(hex.column),
        )
        cells.append(cell)
    counters = {hex: _counter(tokens[hex], marks[hex]) for hex in {*tokens, *marks}}
    return Map(Grid.HEXES, cells, draw(war.map, counters), list(_key_for_a_page(war)))


def _tokens(war: War) -> defaultdict[Hex, list[Token]]:
    """In each hex, the army comes first."""
    tokens = defaultdict(list)
    initials_of = initials(war.names())
    for unit in (*war.on_map(Army), *war.on_map(Rider)):
        token = Token(
            id=unit.id,
            label=_label(unit),
            ours=unit.side is Side.PLAYERS,
            active=unit.id == war.actor,
            faint=war.has_acted(unit),
            hint=_hint(unit),
            initials=initials_of[unit.id],
            minor=isinstance(unit, Rider),
        )
        tokens[unit.hex].append(token)
    return tokens


def _label(unit: Unit) -> str:
    if isinstance(unit, Army):
        value = unit.value if unit.value <= _HIGHEST_DIGIT else "+"
        return f"{unit.attribute.label[0]}{value}"
    return "c" if isinstance(unit, Commander) else "a"


def _hint(unit: Unit) -> str:
    if isinstance(unit, Army):
        return f"{unit.name}: {unit.strength}, {unit.hp} HP"
    return unit.name


def _marks(war: War) -> defaultdict[Hex, list[_Mark]]:
    marks = defaultdict(list)
    for hex, peril in war.perils.items():
        marks[hex].append(_Mark(Sign.PERIL, f"peril: {peril.name}"))
    for hex, cache in war.caches.items():
        marks[hex].append(_Mark(Sign.CACHE, f"cache: {cache.name}"))
    for side, hexes in war.objectives.items():
        for hex in hexes:
            marks[hex].append(_Mark(_OBJECTIVES[side], f"objective for {side.label}"))
    return marks


def _ground(terrain: Terrain) -> str:
    if terrain.cost is None:
        return "wall"
    if terrain.perilous:
        return "danger"
    return "rough" if terrain.cost > 1 else ""


def _signs_of(terrain: Terrain) -> tuple[Sign, ...]:
    """The colour of rough ground is not enough, once a hex is lit."""
    return (Sign.ROUGH,) if _ground(terrain) == "rough" else ()


def _counter(tokens: Sequence[Token], marks: Sequence[_Mark]) -> str:
    """What a terminal shows in a hex: its first unit, and as many signs as there is room for."""
    counter = ""
    if tokens:
        side = "@" if tokens[0].ours else "x"
        counter = side + tokens[0].label
    counter += "".join(dict.fromkeys(_IN_A_TERMINAL[mark.sign] for mark in marks))
    return counter[:COUNTER_WIDTH]


def _key_for_a_page(war: War) -> Iterator[KeyEntry]:
    yield KeyEntry("The players", token=Token("", "", ours=True))
    yield KeyEntry("The GM", token=Token("", "", ours=False))
    yield KeyEntry("M2 is Mighty 2")
    if war.acted:
        yield KeyEntry("Has acted", token=Token("", "", ours=war.side is Side.PLAYERS, faint=True))
    symbols = set("".join(war.map.rows))
    for terrain in war.map.legend:
        if terrain.symbol in symbols and terrain.id != CLEAR:
            cost = f", costs {terrain.cost}" if terrain.cost else ""
            sign = next(iter(_signs_of(terrain)), None)
            yield KeyEntry(terrain.name + cost, _ground(terrain), sign)
    if war.caches:
        yield KeyEntry("Cache", sign=Sign.CACHE)
    if war.perils:
        yield KeyEntry("Peril", sign=Sign.PERIL)
    for side in war.objectives:
        yield KeyEntry(f"Objective for {side.label}", sign=_OBJECTIVES[side])


def key_for_a_terminal(war: War) -> DrawingKey:
    """It explains only what is on this map."""
    units = "@ players, x GM, M2 Mighty 2"
    if any(not war.army_at(rider.hex) for rider in war.on_map(Rider)):
        units += ", c commander, a attaché"
    symbols = set("".join(war.map.rows))
    terrains = [each for each in war.map.legend if each.symbol in symbols and each.id != CLEAR]
    ground = [f"{each.symbol} {each.name.lower()}" for each in terrains]
    if war.caches:
        ground.append(f"{CACHE} cache")
    if war.perils:
        ground.append(f"{PERIL} peril")
    if war.objectives:
        ground.append(f"{OBJECTIVE} objective")
    return DrawingKey({"Units": Dim(units), "Ground": Dim(", ".join(ground))})
