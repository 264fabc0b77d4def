"""The whole state as plain data: what `show --json` prints."""

from collections.abc import Iterator
from typing import Any

from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.world import World
from warlog.domain.rules.figures.paths import Place, places
from warlog.projections.encounters import board_of


def state(world: World) -> dict[str, Any]:
    encounter = world.encounter and encounter_state(world.encounter)
    return figures(world) | {"mission": _mission(world), "encounter": encounter}


def figures(world: World) -> dict[str, Any]:
    """The lasting figures, which are those that `set` takes."""
    nested: dict[str, Any] = {"heroes": {}}
    for place in places(world):
        *tables, name = place.path
        table = nested
        for key in tables:
            table = table.setdefault(key, {})
        table[name] = place.read(world)
    return {key: nested[key] for key in sorted(nested, key=lambda key: key == "heroes")}


def single_figures(world: World) -> Iterator[tuple[Place, Any]]:
    """The same, flat, with each key of a figure as a place of its own."""
    for place in places(world):
        value = place.read(world)
        if place.figure.key:
            yield from ((place._replace(key=key), each) for key, each in value.items())
        else:
            yield place, value


def encounter_state(encounter: Encounter) -> dict[str, Any]:
    return {
        "kind": encounter.kind,
        "title": encounter.title,
        "difficulty": encounter.stakes.difficulty,
        "exchange": encounter.exchange,
        "turn": encounter.actor,
        **board_of(encounter.kind).figures(encounter),
    }


def _mission(world: World) -> dict[str, Any] | None:
    if (mission := world.mission) is None:
        return None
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
