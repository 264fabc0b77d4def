"""How the campaign sees a kind of encounter, and how it finds the one that is running."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any, Generic, TypeVar

from warlog.domain.core.rulebook import Listing
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.figures import Group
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
    suggests: Callable[[E], Commands] = lambda encounter: ()
    """Those of them to offer before the rest, where that takes some working out."""
    due: Callable[[E], str]
    """What it is waiting for, as a sentence."""
    wrap_up: Callable[[Game, E, bool | None], Result]
    """Write back what outlasts it, given who won, and report the result."""


def manifest_of(kind: str) -> Manifest[Any]:
    """Load a kind when it is first needed, since loading all seven would slow every command.

    This, `rulings_of` and `tactics_of` are the ways up from the lower floors.
    `kind` must be one of `encounters.KINDS`.
    """
    manifest: Manifest[Any] = import_module(f"warlog.domain.encounters.{kind}.rules").MANIFEST
    return manifest


def running(game: Game, kind: type[E]) -> E:
    """The encounter that is under way, which must be of this kind."""
    encounter = game.world.encounter
    assert isinstance(encounter, kind), "a command runs only when its encounter allows it"
    return encounter


@dataclass(frozen=True, kw_only=True)
class Rulings(Generic[E]):
    """How the table overrules one kind of encounter. Its `rulings` has this, as `RULINGS`."""

    figures: Sequence[Group[Any]]
    """What `set` and `why` reach, under the paths that `show --json` gives them."""
    harm: Callable[[Game, E, str, int, Track], str]
    """Deal so much to whoever was typed, and return their id."""
    carry_on: Callable[[Game, E], None]
    """After any ruling: follow the heroes' sheets, and play on to the table's next choice."""


def rulings_of(kind: str) -> Rulings[Any]:
    """They are apart from the manifest, so that play does not pay for loading them."""
    rulings: Rulings[Any] = import_module(f"warlog.domain.encounters.{kind}.rulings").RULINGS
    return rulings


def carry_on(game: Game) -> None:
    """Let the running encounter, if there is one, take a ruling in."""
    if encounter := game.world.encounter:
        rulings_of(encounter.kind).carry_on(game, encounter)
