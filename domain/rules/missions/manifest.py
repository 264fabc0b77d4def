"""How the campaign sees a kind of encounter, and how it finds the one that is running."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any, Generic, TypeVar

from warlog.domain.core.rulebook import Listing
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Result
from warlog.domain.rules.commands import Commands
from warlog.domain.rules.missions.start_encounter import Start

E = TypeVar("E", bound=Encounter)


@dataclass(frozen=True, kw_only=True)
class Manifest(Generic[E]):
    """All that one kind of encounter adds to the game. Its `rules.py` has it, as `MANIFEST`."""

    state: type[E]
    events: Sequence[ModuleType]
    """The modules that declare its events."""
    listings: Sequence[type[Listing]] = ()
    """Its own sections of the content and of a pack."""
    start: type[Start]
    commands: Commands
    """Every other command that it ever allows."""
    allows: Callable[[E], Commands]
    """The commands that it accepts now, the most sensible first."""
    due: Callable[[E], str]
    """What it is waiting for, as a sentence."""
    wrap_up: Callable[[Game, E, bool | None], Result]
    """Write back what outlasts it, given who won, and report the result."""


def manifest_of(kind: str) -> Manifest[Any]:
    """Load a kind when it is first needed, since loading all seven would slow every command.

    This is the one way up from the lower floors. `kind` must be one of `encounters.KINDS`.
    """
    manifest: Manifest[Any] = import_module(f"warlog.domain.encounters.{kind}.rules").MANIFEST
    return manifest


def running(game: Game, kind: type[E]) -> E:
    """The encounter that is under way, which must be of this kind."""
    encounter = game.world.encounter
    assert isinstance(encounter, kind), "a command runs only when its encounter allows it"
    return encounter
