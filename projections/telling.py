"""An entry told in the game's words. Each event has its wording, declared with `@tells`."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from warlog.domain import encounters
from warlog.domain.dice.rolls import Roll
from warlog.domain.entries import Entry, Header, Kind, Moment
from warlog.domain.events import Aggregate, Event
from warlog.domain.stored import stored_rolls
from warlog.domain.world import World

A = TypeVar("A", bound=Aggregate)
W = TypeVar("W", bound=Callable[..., Any])


class Weight(StrEnum):
    HEADLINE = "headline"
    """A turn in the campaign's fortunes. A recap repeats it."""
    STORY = "story"
    DETAIL = "detail"
    """Arithmetic and bookkeeping. The log has it, and the chronicle leaves it out."""
    NOTE = "note"


class Line(NamedTuple):
    text: str
    weight: Weight = Weight.STORY
    secret: bool = False
    warns: bool = False


def headline(text: str) -> Line:
    return Line(text, Weight.HEADLINE)


def detail(text: str) -> Line:
    return Line(text, Weight.DETAIL)


def secret(text: str, weight: Weight = Weight.DETAIL) -> Line:
    """For the game master alone."""
    return Line(text, weight, secret=True)


@dataclass
class Teller(Generic[A]):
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


Lines = Iterable[str | Line]
Said = str | Line | Lines | None

WORDINGS: dict[type[Event[Any]], Callable[[Any, Teller[Any]], Said]] = {}


def tells(*events: type[Event[Any]]) -> Callable[[W], W]:
    def register(wording: W) -> W:
        WORDINGS.update(dict.fromkeys(events, wording))
        return wording

    return register


def unspoken(*events: type[Event[Any]]) -> None:
    """For bookkeeping that another event of the same entry already tells."""
    tells(*events)(lambda *_: None)


@dataclass(frozen=True)
class Told:
    entry: int
    moment: Moment
    session: int
    lines: tuple[Line, ...]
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
        return "\n".join(line.text for line in self.lines)


class Step(NamedTuple):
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


def tell(entry: Entry, world: World, hidden: Container[int] = ()) -> Told:
    """`world` has just taken the entry in. `hidden` are the notes made secret afterwards."""
    header, teller = entry.header, Teller[Any](world)
    lines: list[Line] = []
    for address, _, event in entry.events:
        teller.address = address
        lines += say(event, teller)
    if header.original in hidden:
        lines = [line._replace(secret=True) for line in lines]
    moment = header.moment
    acts = header.kind == Kind.ACTION
    mission = world.at(f"mission/{moment.date}") if acts and moment.mission else None
    fight = world.at(moment.encounter) if acts and moment.encounter else None
    return Told(
        entry=header.number,
        moment=moment,
        session=header.session,
        lines=tuple(lines),
        rolls=stored_rolls(header.rolls),
        about=frozenset(teller.about),
        names=frozenset(teller.names),
        mission=mission.title if mission else "",
        encounter=fight.title if fight else "",
        header=header,
    )


def say(event: Event[Any], teller: Teller[Any]) -> list[Line]:
    said = wording_of(type(event))(event, teller) or ()
    several = [said] if isinstance(said, str | Line) else said
    return [_punctuated(Line(each) if isinstance(each, str) else each) for each in several]


def _punctuated(line: Line) -> Line:
    """A name that ends in `!` needs no full stop after it."""
    if line.weight is not Weight.NOTE and line.text.endswith("!."):
        return line._replace(text=line.text[:-1])
    return line


@cache
def wording_of(kind: type[Event[Any]]) -> Callable[[Any, Teller[Any]], Said]:
    family = kind.topic.partition(".")[0]
    if family in encounters.KINDS:
        import_module(f"warlog.projections.encounters.{family}.wording")
    elif family == "fate":
        import_module("warlog.projections.fate.wording")
    else:
        import_module("warlog.projections.wording")
    return WORDINGS[kind]
