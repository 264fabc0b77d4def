"""A figure: how it is read, typed and written.

The groups of figures are the one description of a campaign's state. `show --json`, `set`, set-up
files, `why` and `diff` are all made from them.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from warlog.domain.model.game import Game
from warlog.domain.model.world import World

Parser = Callable[[Game, Any], Any]
"""Gives the value that was meant, or refuses."""

Subject = TypeVar("Subject")

BY_HAND = "Set by hand"
"""The cause that a correction's events give."""


@dataclass(frozen=True)
class Figure(Generic[Subject]):
    """One thing that is known about a subject, such as a hero's status.

    A figure with a `key` is several of a kind, such as a hero's skills. It is read whole, and
    written one key at a time.
    """

    name: str
    _: KW_ONLY
    parse: Parser
    """Checks a value that was typed, or that a file holds."""
    read: Callable[[Subject], Any]
    """Its value as JSON would hold it, which `parse` must accept. With keys, a mapping of them."""
    write: Callable[..., None]
    """Records the change. It takes the game, the subject, the key if any, and the parsed value."""
    key: Parser | None = None
    """Checks a key that was typed."""
    absent: object = 0
    """The value of a key that is not there."""
    words: str = ""
    """What a sentence calls it, if its name will not do: `marked {key} boxes`."""
    self_telling: bool = False
    """Whether the events that it records are worded, so that a ruling on it needs no sentence."""
    on_the_board: bool = False
    """Whether its value is a place on the board, or a list of them."""
    restarts: bool = False
    """Whether giving it the value that it has does something, as giving the turn again does."""
    concealed: Callable[[Subject], bool] | None = None
    """Whether the players may not know it now, so that a ruling on it is not announced."""
    items: Callable[[object], list[Any]] | None = None
    """How to part a list that was typed, if its items may hold commas."""
    table: type[BaseModel] | None = None
    """Its fields, if it is a table or a list of tables. A path can lead to each."""


@dataclass(frozen=True, kw_only=True)
class Group(Generic[Subject]):
    """The figures of one kind of subject, in the order in which a set-up applies them."""

    name: str = ""
    """Their path in the state, such as `encounter.zones`. Without one, they stand at its top."""
    noun: str = ""
    """What one subject is called, where there are many."""
    subjects: Callable[[World], Mapping[str, Subject]]
    """By id. A group with one subject uses `only`."""
    figures: tuple[Figure[Subject], ...]

    @property
    def by_name(self) -> dict[str, Figure[Subject]]:
        return {figure.name: figure for figure in self.figures}


def only(subject: Callable[[World], Subject]) -> Callable[[World], Mapping[str, Subject]]:
    """The subjects of a group that has just one. It has no id, so it takes no step of a path."""
    return lambda world: {"": subject(world)}


def as_json(model: BaseModel | None) -> dict[str, Any] | None:
    return model.model_dump(mode="json") if model else None
