"""The board of the challenge phase: its open scenes, side by side."""

from collections.abc import Iterator
from typing import Any

from warlog.domain.encounters.challenge.pieces import Scene
from warlog.domain.encounters.challenge.state import Challenge
from warlog.domain.model.world import World
from warlog.projections.encounters.challenge.wording import symbols
from warlog.projections.fate import board
from warlog.projections.fate.board import below_the_map, outcome, token
from warlog.projections.fate.fighter import fighter
from warlog.projections.maps import Cell, zone_map
from warlog.projections.page import Block, Facts

__all__ = ["blocks", "fighter", "figures", "outcome"]

IN_A_ROW = 3


def blocks(challenge: Challenge, world: World) -> Iterator[Block]:
    scenes = challenge.scenes.values()
    yield zone_map([_cell(challenge, scene, number) for number, scene in enumerate(scenes)])
    yield Facts({"Completed": f"{challenge.completed} of the {challenge.wanted} wanted"})
    yield from below_the_map(challenge, world)


def figures(challenge: Challenge) -> dict[str, Any]:
    scenes = {id: _scene_figures(scene) for id, scene in challenge.scenes.items()}
    return board.figures(challenge) | {"scenes": scenes, "completed": challenge.completed}


def _scene_figures(scene: Scene) -> dict[str, Any]:
    return scene.model_dump(mode="json", include={"title", "difficulty", "skills", "suns", "moons"})


def _cell(challenge: Challenge, scene: Scene, number: int) -> Cell:
    row, column = divmod(number, IN_A_ROW)
    return Cell(
        x=column,
        y=row,
        id=scene.id,
        title=scene.title,
        marks=_marks(scene),
        ground="danger" if scene.is_challenge else "goal",
        tokens=tuple(token(challenge, who) for who in challenge.in_zone(scene.id)),
    )


def _marks(scene: Scene) -> tuple[str, ...]:
    if not scene.is_challenge:
        return ("an advantage scene",)
    skills = [skill.label for skill in scene.skills]
    return (f"difficulty {scene.difficulty}", symbols(scene), *skills)
