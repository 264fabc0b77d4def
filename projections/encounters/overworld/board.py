"""The board of a war: its map, a key to it, and the lists of who stands on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from warlog.domain.core.events import Event
from warlog.domain.encounters.overworld.events.capture import EscapeTried
from warlog.domain.encounters.overworld.events.combat import Attacked
from warlog.domain.encounters.overworld.events.movement import PerilMet
from warlog.domain.encounters.overworld.events.strategy import StrategyTried
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.terrain import CLEAR, Terrain
from warlog.domain.encounters.overworld.pieces.units import Army, Commander, Rider, Unit
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.world import World
from warlog.projections.encounters.overworld import phrases, roster
from warlog.projections.encounters.overworld.drawing import COUNTER_WIDTH, draw
from warlog.projections.encounters.overworld.fighter import fighter
from warlog.projections.maps import Cell, Grid, Map, Token
from warlog.projections.page import Block, Dim, Facts

__all__ = ["blocks", "fighter", "figures", "outcome"]

CACHE = "$"
PERIL = "?"
OBJECTIVE = "*"

_HIGHEST_DIGIT = 9


class _Mark(NamedTuple):
    """Something in a hex that is no unit."""

    sign: str
    text: str


def blocks(war: War, world: World) -> Iterator[Block]:
    yield _map(war, world)
    yield _key(war)
    yield from roster.blocks(war, world)


def figures(war: War) -> dict[str, Any]:
    size = war.map.size
    as_stored = {"caches", "perils", "objectives", "advantages", "setbacks", "orders"}
    return {
        "phase": war.phase if war.exchange else None,
        "side": war.side if war.exchange else None,
        "military_actions": war.military_actions,
        "round_limit": war.round_limit,
        "map": {
            "width": size.width,
            "height": size.height,
            "lowered_columns": war.map.lowered,
            "rows": list(war.map.rows),
        },
        "units": {id: _unit_figures(war, unit) for id, unit in war.units.items()},
        **war.model_dump(mode="json", include=as_stored),
    }


def outcome(events: Sequence[Event[Any]]) -> dict[str, int | str]:
    for event in events:
        match event:
            case Attacked(loser=""):
                return {"result": "tie", "damage": 0, "damage_taken": 0}
            case Attacked() if event.loser == event.defence.throw.who:
                return {"result": "win", "damage": event.damage, "damage_taken": 0}
            case Attacked():
                return {"result": "loss", "damage": 0, "damage_taken": event.damage}
            case EscapeTried():
                return {"result": "escaped" if event.escaped else "captured"}
            case PerilMet():
                result = "harmed" if event.damage else "unharmed"
                return {"result": result, "damage_taken": event.damage}
            case StrategyTried() if event.throw:
                return {"result": phrases.strategic_outcome(event)}
    return {}


def _unit_figures(war: War, unit: Unit) -> dict[str, Any]:
    fields = unit.model_dump(mode="json", exclude={"id", "first_side", "sheet"})
    # Only Python needs the underscore of `class_`.
    named = {key.removesuffix("_"): value for key, value in fields.items()}
    return named | {"side": unit.side, "acted": war.has_acted(unit)}


def _map(war: War, world: World) -> Map:
    tokens = _tokens(war)
    marks = _marks(war)
    cells = []
    for hex, terrain in war.map.terrain.items():
        cell = Cell(
            x=hex.column - 1,
            y=hex.row - 1,
            id=str(hex),
            title=world.name_of(war.regions[hex]) if hex in war.regions else "",
            marks=tuple(f"{mark.sign} {mark.text}" for mark in marks.get(hex, ())),
            ground=_ground(terrain),
            tokens=tuple(tokens.get(hex, ())),
            lowered=war.map.lowered.lowers(hex.column),
        )
        cells.append(cell)
    counters = {hex: _counter(tokens[hex], marks[hex]) for hex in {*tokens, *marks}}
    return Map(Grid.HEXES, cells, draw(war.map, counters))


def _tokens(war: War) -> defaultdict[Hex, list[Token]]:
    """In each hex, the army comes first."""
    tokens = defaultdict(list)
    for unit in (*war.on_map(Army), *war.on_map(Rider)):
        token = Token(
            id=unit.id,
            label=_label(unit),
            ours=unit.side is Side.PLAYERS,
            active=unit.id == war.actor,
            faint=war.has_acted(unit),
            hint=_hint(unit),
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
        marks[hex].append(_Mark(PERIL, peril.name))
    for hex, cache in war.caches.items():
        marks[hex].append(_Mark(CACHE, cache.name))
    for side, hexes in war.objectives.items():
        for hex in hexes:
            marks[hex].append(_Mark(OBJECTIVE, f"for {side.label}"))
    return marks


def _ground(terrain: Terrain) -> str:
    if terrain.cost is None:
        return "wall"
    if terrain.perilous:
        return "danger"
    return "rough" if terrain.cost > 1 else ""


def _counter(tokens: Sequence[Token], marks: Sequence[_Mark]) -> str:
    """What a terminal shows in a hex: its first unit, and as many signs as there is room for."""
    counter = ""
    if tokens:
        side = "@" if tokens[0].ours else "x"
        counter = side + tokens[0].label
    counter += "".join(dict.fromkeys(mark.sign for mark in marks))
    return counter[:COUNTER_WIDTH]


def _key(war: War) -> Facts:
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
    return Facts({"Units": Dim(units), "Ground": Dim(", ".join(ground))})
