"""How an event's wording is declared, what it is given, and what it may give back."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from warlog.domain.core.events import Aggregate, Event
from warlog.domain.model.world import World
from warlog.projections.narration.sentences import Sentence

A = TypeVar("A", bound=Aggregate)
W = TypeVar("W", bound=Callable[..., Any])


@dataclass
class Narrator(Generic[A]):
    """What a wording may look at: the world as the whole entry left it.

    Take figures from the event, since later events of the same entry may have changed them.
    """

    world: World
    address: str = ""
    """Of the aggregate that recorded the event."""
    about: set[str] = field(default_factory=set)
    """The ids of those whom the entry concerns."""
    names: set[str] = field(default_factory=set)
    """The names that have been asked for."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """When it speaks to the players: those whose names and figures it must not give, by id."""

    @property
    def subject(self) -> A:
        """The aggregate that recorded the event."""
        return cast(A, self.world.at(self.address))

    @property
    def who(self) -> str:
        """The subject's name."""
        _, _, id = self.address.partition("/")
        return self.name(id)

    def name(self, id: str) -> str:
        """Look a name up, and note that the entry concerns its bearer."""
        name = self.aliases.get(id) or self.world.name_of(id)
        self.about.add(id)
        self.names.add(name)
        return name


Sentences = Iterable[str | Sentence]
"""What a wording yields. Bare text is a sentence of the story."""

Narration = str | Sentence | Sentences | None
"""What a wording returns: one sentence, several, or none."""

Wording = Callable[[Any, Narrator[Any]], Narration]


class Wordings:
    """The words for some events. Each module of wording makes its own, as `narrates`."""

    def __init__(self, *included: "Wordings") -> None:
        self._by_event: dict[type[Event[Any]], Wording] = {}
        for other in included:
            self._by_event |= other._by_event

    def __call__(self, *events: type[Event[Any]]) -> Callable[[W], W]:
        """Declare the decorated function to be the wording of these events."""

        def declare(wording: W) -> W:
            self._by_event.update(dict.fromkeys(events, wording))
            return wording

        return declare

    def nothing_of(self, *events: type[Event[Any]]) -> None:
        """For bookkeeping that another event of the same entry already tells."""
        self._by_event.update(dict.fromkeys(events, _say_nothing))

    def __getitem__(self, event: type[Event[Any]]) -> Wording:
        return self._by_event[event]


def _say_nothing(*_: object) -> None:
    return None
