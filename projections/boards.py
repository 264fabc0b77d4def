"""What each kind of encounter supplies to be drawn, and how it is found by the kind's name."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from warlog.domain.core.events import Event
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.projections.page import Block


class Board(Protocol):
    """What a kind's `board` module offers."""

    def blocks(self, encounter: Any, world: World) -> Iterable[Block]:
        """The board, to go under a heading and above a sentence on what is due."""

    def fighter(self, encounter: Any, id: str, game: Game) -> Iterable[Block]:
        """One fighter's figures, to go under a heading. Nothing, if none has that id."""

    def figures(self, encounter: Any) -> dict[str, Any]:
        """The kind's own keys in `show --json`. They are public, so choose them with care."""

    def outcome(self, events: Sequence[Event[Any]]) -> dict[str, int | str]:
        """What `odds` counts of an action that recorded these: `{"result": "hit", "damage": 2}`."""


def board_of(kind: str) -> Board:
    """Only that kind is loaded."""
    return cast(Board, import_module(f"warlog.projections.encounters.{kind}.board"))
