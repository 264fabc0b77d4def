"""The two forms of list. Names are parted by white space, as they are for `namedtuple`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

Condition = Callable[[Any], bool]
"""Asked of the aggregate, part or value that has the field."""


@dataclass(frozen=True)
class Fields:
    """Each field of an aggregate, a part or a value, as open, hidden or open in part.

    A `Notation`, such as a date, is one written word and has no list of its own.
    """

    open: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()
    nested: Mapping[str, "Fields"] = field(default_factory=dict)
    """Open in part: the parts or values that it holds go by a list of their own."""
    open_if: Mapping[str, Condition] = field(default_factory=dict)
    """Open in part: in some holders, and not in others."""

    def __or__(self, other: "Fields") -> "Fields":
        return Fields(
            open=self.open | other.open,
            hidden=self.hidden | other.hidden,
            nested={**self.nested, **other.nested},
            open_if={**self.open_if, **other.open_if},
        )

    def is_open(self, name: str, holder: object) -> bool:
        """Whether the field passes whole."""
        if name in self.open_if:
            return self.open_if[name](holder)
        return name in self.open


@dataclass(frozen=True)
class Events:
    """Stored names of events. An open event's wording may still make one sentence `secret`."""

    open: frozenset[str]
    hidden: frozenset[str]

    def __or__(self, other: "Events") -> "Events":
        return Events(self.open | other.open, self.hidden | other.hidden)


def fields(
    *,
    open: str = "",
    hidden: str = "",
    nested: Mapping[str, Fields] | None = None,
    open_if: Mapping[str, Condition] | None = None,
) -> Fields:
    """List the fields of one class, or of all the classes that one field can hold."""
    return Fields(frozenset(open.split()), frozenset(hidden.split()), nested or {}, open_if or {})


def events(family: str, *, open: str = "", hidden: str = "") -> Events:
    """List the events of one family: `joined` in `hero` is the stored name `hero.joined`."""
    return Events(
        open=frozenset(f"{family}.{name}" for name in open.split()),
        hidden=frozenset(f"{family}.{name}" for name in hidden.split()),
    )
