"""The board of the challenge phase: its open scenes, side by side."""

from collections.abc import Iterator
from typing import Any

from warlog.domain.core.english import counted
from warlog.domain.encounters.challenge.state import Challenge, Scene
from warlog.domain.model.world import World
from warlog.projections.fate import board
from warlog.projections.fate.board import below_the_map, outcome, token
from warlog.projections.maps import Cell, zone_map
from warlog.projections.page import Block, Facts

__all__ = ["blocks", "figures", "outcome"]

IN_A_ROW = 3


def blocks(challenge: Challenge, world: World) -> Iterator[Block]:
    cells = [
        Cell(
            n % IN_A_ROW,
            n // IN_A_ROW,
            scene.id,
            scene.title,
            _marks(scene),
            "danger" if scene.is_challenge else "goal",
            tuple(token(challenge, who) for who in challenge.in_zone(scene.id)),
        )
        for n, scene in enumerate(challenge.scenes.values())
    ]
    yield zone_map(cells)
    yield Facts({"Completed": f"{challenge.completed} of the {challenge.party} wanted"})
    yield from below_the_map(challenge, world)


def figures(challenge: Challenge) -> dict[str, Any]:
    shown = {"title", "difficulty", "skills", "suns", "moons"}
    scenes = {id: s.model_dump(mode="json", include=shown) for id, s in challenge.scenes.items()}
    return board.figures(challenge) | {"scenes": scenes, "completed": challenge.completed}


def _marks(scene: Scene) -> tuple[str, ...]:
    if not scene.is_challenge:
        return ("an advantage scene",)
    symbols = f"{counted(scene.suns, 'sun')}, {counted(scene.moons, 'moon')}"
    return f"difficulty {scene.difficulty}", symbols, *(skill.label for skill in scene.skills)
