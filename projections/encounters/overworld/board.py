"""The map of a war, with a roll of who stands on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from warlog.domain.core.events import Event
from warlog.domain.encounters.overworld.arrival import PerilMet
from warlog.domain.encounters.overworld.attack import Attacked
from warlog.domain.encounters.overworld.escape import EscapeTried
from warlog.domain.encounters.overworld.hexes import Hex
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.strategy import StrategyTried
from warlog.domain.encounters.overworld.terrain import CLEAR, Terrain
from warlog.domain.encounters.overworld.units import Army, Commander, Rider, Side, Unit
from warlog.domain.model.world import World
from warlog.projections.encounters.overworld import phrases, roster
from warlog.projections.encounters.overworld.drawing import draw
from warlog.projections.maps import Cell, Grid, Map, Token
from warlog.projections.page import Block, Dim, Facts

CACHE, PERIL, OBJECTIVE = "$", "?", "*"


def blocks(war: War, world: World) -> Iterator[Block]:
    cells = list(_cells(war, world))
    counters = {Hex(cell.id): counter for cell in cells if (counter := _counter(cell))}
    yield Map(Grid.HEXES, cells, draw(war.map, counters))
    yield _key(war)
    yield from roster.blocks(war, world)


def figures(war: War) -> dict[str, Any]:
    def dumped(key: str) -> Any:
        return war.model_dump(mode="json", include={key})[key]

    size = war.map.size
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
        **{
            key: dumped(key) for key in ("caches", "perils", "objectives", "advantages", "setbacks")
        },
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
                return {"result": event.outcome.lower() or "failure"}
    return {}


def _unit_figures(war: War, unit: Unit) -> dict[str, Any]:
    own = unit.model_dump(mode="json", exclude={"id", "first_side"})
    named = {key.rstrip("_"): value for key, value in own.items()}
    return named | {"side": unit.side, "acted": war.has_acted(unit)}


def _cells(war: War, world: World) -> Iterator[Cell]:
    tokens = defaultdict(list)
    for unit in (*war.on_map(Army), *war.on_map(Rider)):
        tokens[unit.hex].append(_token(war, unit))
    marks = defaultdict(list)
    for hex, peril in war.perils.items():
        marks[hex].append(f"{PERIL} {peril.name}")
    for hex, cache in war.caches.items():
        marks[hex].append(f"{CACHE} {cache.name}")
    for side, hexes in war.objectives.items():
        for hex in hexes:
            marks[hex].append(f"{OBJECTIVE} for {side.label}")
    for hex, terrain in war.map.terrain.items():
        yield Cell(
            x=hex.column - 1,
            y=hex.row - 1,
            id=str(hex),
            title=world.name_of(war.regions[hex]) if hex in war.regions else "",
            marks=tuple(marks.get(hex, ())),
            ground=_ground(terrain),
            tokens=tuple(tokens.get(hex, ())),
            lowered=war.map.lowered.lowers(hex.column),
        )


def _token(war: War, unit: Unit) -> Token:
    if isinstance(unit, Army):
        label = f"{unit.attribute.label[0]}{unit.value if unit.value < 10 else '+'}"
        hint = f"{unit.name}: {phrases.strength(unit)}, {unit.hp} HP"
    else:
        label, hint = "c" if isinstance(unit, Commander) else "a", unit.name
    ours = unit.side is Side.PLAYERS
    return Token(unit.id, label, ours, unit.id == war.actor, faint=war.has_acted(unit), hint=hint)


def _ground(terrain: Terrain) -> str:
    if terrain.cost is None:
        return "wall"
    if terrain.perilous:
        return "danger"
    return "rough" if terrain.cost > 1 else ""


def _counter(cell: Cell) -> str:
    unit = "".join(("@" if token.ours else "x") + token.label for token in cell.tokens[:1])
    return (unit + "".join(dict.fromkeys(mark[0] for mark in cell.marks)))[:3]


def _key(war: War) -> Facts:
    drawn = set("".join(war.map.rows))
    alone = any(not war.army_at(rider.hex) for rider in war.on_map(Rider))
    units = "@ players, x GM, M2 Mighty 2"
    if alone:
        units += ", c commander, a attaché"
    ground = [
        f"{each.symbol} {each.name.lower()}"
        for each in war.map.legend
        if each.symbol in drawn and each.id != CLEAR
    ]
    marks = {
        f"{CACHE} cache": war.caches,
        f"{PERIL} peril": war.perils,
        f"{OBJECTIVE} objective": war.objectives,
    }
    ground += [mark for mark, any_there in marks.items() if any_there]
    return Facts({"Units": Dim(units), "Ground": Dim(", ".join(ground))})
