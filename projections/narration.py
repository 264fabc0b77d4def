"""An entry told in the game's words. Each event has its wording, declared with `@narrates`."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from warlog.domain.catalogue import FATE, family_of
from warlog.domain.core.dice.rolls import Roll
from warlog.domain.core.events import Aggregate, Event
from warlog.domain.encounters import KINDS
from warlog.domain.model.entries import Entry, Header, Kind, Moment
from warlog.domain.model.world import World
from warlog.domain.stored import stored_rolls

A = TypeVar("A", bound=Aggregate)
W = TypeVar("W", bound=Callable[..., Any])


class Weight(StrEnum):
    HEADLINE = "headline"
    """A turn in the campaign's fortunes. A recap repeats it."""
    STORY = "story"
    DETAIL = "detail"
    """Arithmetic and bookkeeping. The log has it, and the chronicle leaves it out."""
    NOTE = "note"


class Sentence(NamedTuple):
    text: str
    weight: Weight = Weight.STORY
    secret: bool = False
    warns: bool = False


def headline(text: str) -> Sentence:
    return Sentence(text, Weight.HEADLINE)


def detail(text: str) -> Sentence:
    return Sentence(text, Weight.DETAIL)


def secret(text: str, weight: Weight = Weight.DETAIL) -> Sentence:
    """For the game master alone."""
    return Sentence(text, weight, secret=True)


@dataclass
class Narrator(Generic[A]):
    """What a wording may look at: the world as the whole entry left it.

    Take figures from the event, since later events of the same entry may have changed them.
    """

    world: World
    address: str = ""
    about: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)

    @property
    def subject(self) -> A:
        """The aggregate that recorded the event."""
        return self.world.at(self.address)  # type: ignore[return-value]

    @property
    def who(self) -> str:
        return self.name(self.address.partition("/")[2])

    def name(self, id: str) -> str:
        self.about.add(id)
        self.names.add(name := self.world.name_of(id))
        return name


Sentences = Iterable[str | Sentence]
Said = str | Sentence | Sentences | None

Wording = Callable[[Any, Narrator[Any]], Said]


class Wordings:
    """The words for some events. Each module of wording makes its own, as `narrates`."""

    def __init__(self, *included: "Wordings") -> None:
        self._by_event: dict[type[Event[Any]], Wording] = {}
        for other in included:
            self._by_event |= other._by_event

    def __call__(self, *events: type[Event[Any]]) -> Callable[[W], W]:
        def declare(wording: W) -> W:
            self._by_event.update(dict.fromkeys(events, wording))
            return wording

        return declare

    def nothing_of(self, *events: type[Event[Any]]) -> None:
        """For bookkeeping that another event of the same entry already tells."""
        self(*events)(lambda *_: None)

    def __getitem__(self, event: type[Event[Any]]) -> Wording:
        return self._by_event[event]


@dataclass(frozen=True)
class NarratedEntry:
    entry: int
    moment: Moment
    session: int
    sentences: tuple[Sentence, ...]
    rolls: tuple[Roll, ...]
    about: frozenset[str]
    """The ids of those whom it concerns."""
    names: frozenset[str]
    mission: str
    """The title of the mission that it belongs to."""
    encounter: str
    header: Header | None
    """Who typed what, and when. Players have none."""

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.sentences)


class FigureChange(NamedTuple):
    """One change to one figure."""

    entry: int
    moment: Moment
    before: Any
    after: Any
    cause: str
    why: str
    """The reason given for a correction."""

    @property
    def by(self) -> int | None:
        """A figure with a number for each key, such as an army, counts as their sum."""
        before, after = (
            sum(each.values()) if isinstance(each, dict) and _numbers(each.values()) else each
            for each in (self.before or 0, self.after)
        )
        return after - before if _numbers([before, after]) else None


def _numbers(values: Iterable[object]) -> bool:
    return all(type(each) is int for each in values)


def narrate(entry: Entry, world: World, hidden: Container[int] = ()) -> NarratedEntry:
    """`world` has just taken the entry in. `hidden` are the notes made secret afterwards."""
    header, narrator = entry.header, Narrator[Any](world)
    lines: list[Sentence] = []
    for address, _, event in entry.events:
        narrator.address = address
        lines += say(event, narrator)
    if header.original in hidden:
        lines = [line._replace(secret=True) for line in lines]
    moment = header.moment
    acts = header.kind == Kind.ACTION
    mission = world.at(f"mission/{moment.date}") if acts and moment.mission else None
    fight = world.at(moment.encounter) if acts and moment.encounter else None
    return NarratedEntry(
        entry=header.number,
        moment=moment,
        session=header.session,
        sentences=tuple(lines),
        rolls=stored_rolls(header.rolls),
        about=frozenset(narrator.about),
        names=frozenset(narrator.names),
        mission=mission.title if mission else "",
        encounter=fight.title if fight else "",
        header=header,
    )


def say(event: Event[Any], narrator: Narrator[Any]) -> list[Sentence]:
    said = wording_of(type(event))(event, narrator) or ()
    several = [said] if isinstance(said, str | Sentence) else said
    return [_punctuated(Sentence(each) if isinstance(each, str) else each) for each in several]


def _punctuated(line: Sentence) -> Sentence:
    """A name that ends in `!` needs no full stop after it."""
    if line.weight is not Weight.NOTE and line.text.endswith("!."):
        return line._replace(text=line.text[:-1])
    return line


@cache
def wording_of(event: type[Event[Any]]) -> Wording:
    """Only the words of the event's own family are loaded."""
    family = family_of(event.topic)
    if family in KINDS:
        module = f"warlog.projections.encounters.{family}.wording"
    elif family == FATE:
        module = "warlog.projections.fate.wording"
    else:
        module = "warlog.projections.wording"
    wordings: Wordings = import_module(module).narrates
    return wordings[event]
