"""Finding the subjects of a war's figures in the world."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from warlog.domain.encounters.overworld.pieces.units import Unit
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.missions.manifest import running

S = TypeVar("S")
U = TypeVar("U", bound=Unit)


def war_of(game: Game) -> War:
    """The one that is running, as it must be for its figures to be set."""
    return running(game, War)


def in_the_war(subjects: Callable[[War], Mapping[Any, S]]) -> Callable[[World], Mapping[str, S]]:
    """A group's subjects, of which there are none unless a war is running."""
    return lambda world: subjects(world.encounter) if isinstance(world.encounter, War) else {}


def of_units(kind: type[U], *figures: Figure[U]) -> Group[U]:
    """The figures that one kind of unit has."""
    return Group(
        name="encounter.units",
        noun="unit",
        subjects=in_the_war(lambda war: {unit.id: unit for unit in war.every(kind)}),
        figures=figures,
    )
