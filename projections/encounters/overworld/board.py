"""The board of a war: its map, a key to it, and the lists of who stands on it."""

from collections.abc import Iterator, Sequence
from typing import Any

from warlog.domain.core.events import Event
from warlog.domain.encounters.overworld.events.capture import EscapeTried
from warlog.domain.encounters.overworld.events.combat import Attacked
from warlog.domain.encounters.overworld.events.movement import PerilMet
from warlog.domain.encounters.overworld.events.strategy import StrategyTried
from warlog.domain.encounters.overworld.pieces.units import Unit
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.world import World
from warlog.projections.encounters.overworld import phrases, roster
from warlog.projections.encounters.overworld.fighter import fighter
from warlog.projections.encounters.overworld.hex_map import hex_map, key_for_a_terminal
from warlog.projections.page import Block

__all__ = ["blocks", "fighter", "figures", "outcome"]


def blocks(war: War, world: World) -> Iterator[Block]:
    yield hex_map(war, world)
    yield key_for_a_terminal(war)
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
