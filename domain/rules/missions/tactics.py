"""How warlog plays one kind of encounter, for `auto` and `forecast`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from warlog.domain.core.dice.chance import Chance
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.rules.commands import Command

E = TypeVar("E", bound=Encounter)


def _never(game: Game, encounter: Encounter, side: Side, thrifty: bool) -> None:
    return None


def _unanswered(game: Game, encounter: Encounter, command: Command) -> Command:
    return command


def _as_it_is(game: Game, encounter: Encounter, chance: Chance) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class Tactics(Generic[E]):
    """A kind's `tactics` has this, as `TACTICS`.

    A choice is an ordinary command. It may rest only on what its side can see, and it changes
    nothing and rolls nothing.
    """

    whose: Callable[[E], Side | None]
    """Who must decide before play can go on. None for a step that is neither side's."""
    choose: Callable[[Game, E], Command | None]
    """That decision. With None, the first offer is taken."""
    interject: Callable[[Game, E, Side, bool], Command | None] = _never
    """What a side would do now without being asked, such as invoke an aspect.

    The flag says to be thrifty. Without it, the answer is anything that could help the side, which
    is how `auto` knows to wait for people.
    """
    answer: Callable[[Game, E, Command], Command] = _unanswered
    """The deciding side's command, with what the other side spends against it in the same line."""
    forget_secrets: Callable[[Game, E, Chance], None] = _as_it_is
    """On a copy of the world, put chance in place of all that the players do not know.

    It is refused if no fair guess can be made.
    """


def tactics_of(kind: str) -> Tactics[Any]:
    """They are apart from the manifest, so that play does not pay for loading them."""
    tactics: Tactics[Any] = import_module(f"warlog.domain.encounters.{kind}.tactics").TACTICS
    return tactics
