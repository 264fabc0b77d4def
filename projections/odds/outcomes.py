"""What a kind's `odds` module is given, and what it gives back."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Protocol

from warlog.domain.core.events import Event

Events = Sequence[Event[Any]]

WeightedOutcome = tuple[dict[str, int | str], Fraction]
"""One way for an action to come out, as its board counts it, with the chance of that."""


class Rehearse(Protocol):
    """What shows an `odds` module the checks that an action makes."""

    def __call__(self, *, first: int, later: int) -> Events:
        """Play the action on a copy, with one face for its first roll and one for all the rest."""
