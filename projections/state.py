"""The whole state as plain data: what `show --json` prints."""

from collections.abc import Iterable, Iterator
from typing import Any

from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Mission
from warlog.domain.model.world import World
from warlog.domain.rules.figures.paths import Place, places
from warlog.projections.boards import board_of


def state(world: World) -> dict[str, Any]:
    """The lasting figures, then the mission and the encounter that are under way."""
    return {
        **_lasting_figures(world),
        "mission": _mission(world.mission) if world.mission else None,
        "encounter": _encounter(world.encounter) if world.encounter else None,
    }


def single_figures(world: World, among: Iterable[Place]) -> Iterator[tuple[Place, Any]]:
    """Figures and their values, with each key of a figure as a place of its own."""
    for place in among:
        value = place.read(world)
        if place.figure.key:
            for key, each in value.items():
                yield place._replace(key=key), each
        else:
            yield place, value


def put(document: dict[str, Any], place: Place, value: object) -> None:
    """Write a figure into nested tables, making those that are missing."""
    *keys, name = place.path
    table = document
    for key in keys:
        table = table.setdefault(key, {})
    table[name] = value


def _lasting_figures(world: World) -> dict[str, Any]:
    """Those that `set` takes. The rosters come last, and are there even if they are empty."""
    figures: dict[str, Any] = {}
    for place in places(world):
        put(figures, place, place.read(world))
    rosters = {name: figures.pop(name, {}) for name in ("people", "threads", "heroes")}
    return figures | rosters


def _encounter(encounter: Encounter) -> dict[str, Any]:
    return {
        "kind": encounter.kind,
        "title": encounter.title,
        "difficulty": encounter.stakes.difficulty,
        "exchange": encounter.exchange,
        "turn": encounter.actor,
        **board_of(encounter.kind).figures(encounter),
    }


def _mission(mission: Mission) -> dict[str, Any]:
    brief = mission.brief
    return {
        "type": brief.plan.type,
        "target": brief.plan.target or None,
        "title": brief.title,
        "conflict": brief.conflict,
        "difficulty": brief.difficulty,
        "party": {
            id: {"player": seat.player, "fate_points": seat.fate_points, "mana": seat.mana}
            for id, seat in mission.seats.items()
        },
        "challenges_completed": mission.completed,
        "success": mission.result.success if mission.result else None,
    }
