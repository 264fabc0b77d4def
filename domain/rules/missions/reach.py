"""What a piece on a board can do to each other piece and place."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.rules.commands import Offer

E = TypeVar("E", bound=Encounter)


class Spot(Enum):
    """The kinds of thing on a board that can be acted on."""

    TOKEN = auto()
    PLACE = auto()
    ASPECT = auto()


class Reach(NamedTuple):
    """One action, and the thing that it is aimed at."""

    spot: Spot
    id: str
    offer: Offer
    cost: str = ""
    """A word or two to show on the board: `free`, `2`."""
    is_sure: bool = False
    """Whether the rules have been asked already. If not, it is tried before it is shown."""


@dataclass(frozen=True, kw_only=True)
class Reaches(Generic[E]):
    """A kind's `reach` has this, as `REACHES`. Neither function changes or rolls anything."""

    movers: Callable[[Game, E], Iterable[str]]
    """The tokens that can be picked up now. The first is in hand until another is picked."""
    of: Callable[[Game, E, str | None], Iterable[Reach]]
    """All that can be done on the board with that token in hand, or with none."""


def reaches_of(kind: str) -> Reaches[Any]:
    """They are apart from the manifest, so that play does not pay for loading them."""
    reaches: Reaches[Any] = import_module(f"warlog.domain.encounters.{kind}.reach").REACHES
    return reaches
