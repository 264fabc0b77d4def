"""Events, and the aggregates that change only by recording them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from types import ModuleType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

from warlog.domain.core.values import Value

A = TypeVar("A", bound="Aggregate")


_recording: ContextVar[list["Recorded"]] = ContextVar("recording")


class Event(Value, Generic[A]):
    """Something that happened to one aggregate, with its outcome. Applying it only assigns."""

    topic: ClassVar[str]
    schema_version: ClassVar[int]
    closes: ClassVar[bool] = False
    """Whether the aggregate leaves the live world with this event."""

    def __init_subclass__(cls, name: str = "", version: int = 1) -> None:
        super().__init_subclass__()
        if name:
            cls.topic = name
            cls.schema_version = version

    def __class_getitem__(cls, _: Any) -> Any:
        # The parameter is for type checkers. Pydantic would build a class for each one.
        return cls

    def apply(self, aggregate: A, /) -> None:
        """Change the aggregate. An event that is only part of the story changes nothing."""


class Creation(Event[A]):
    """The first event of an aggregate."""

    def create(self, id: str, /) -> A:
        raise NotImplementedError


class Recorded(NamedTuple):
    """An event with its place in its aggregate's history, under the names eventsourcing uses."""

    originator_id: str
    originator_version: int
    event: Event[Any]

    def mutate(self, aggregate: "Aggregate | None") -> "Aggregate":
        """The aggregate as it stands after this event."""
        address, version, event = self
        if version == 1:
            assert isinstance(event, Creation)
            created: Aggregate = event.create(address.partition("/")[2])
            return created
        assert aggregate is not None
        event.apply(aggregate)
        aggregate.version = version
        return aggregate


class Part(BaseModel):
    """A mutable piece of an aggregate. It is never a field of an event."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    # Pydantic's own only notes which fields were set, and would be a fifth of a replay.
    __setattr__ = object.__setattr__


class Aggregate(Part):
    """A piece of the world with a history of its own. It changes only through `record`."""

    kind: ClassVar[str]

    id: str
    version: int = 1

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__()
        if kind:
            cls.kind = kind

    @property
    def address(self) -> str:
        """What its events are stored under: `hero/mira`."""
        return f"{self.kind}/{self.id}"

    @property
    def title(self) -> str:
        return self.id

    @property
    def is_secret(self) -> bool:
        """Whether the players may not even know that it exists."""
        return False

    def record(self, event: Event[Any]) -> None:
        """Apply an event, and add it to the entry that is being made."""
        recorded = Recorded(self.address, self.version + 1, event)
        _recording.get().append(recorded)
        recorded.mutate(self)

    def names(self) -> Mapping[str, str]:
        """The names, by id, of the things inside this aggregate."""
        return {}


def events_in(*modules: ModuleType) -> dict[str, type[Event[Any]]]:
    """The events that these modules declare, by their stored names."""
    events = {}
    for module in modules:
        for member in vars(module).values():
            is_own_class = isinstance(member, type) and member.__module__ == module.__name__
            if is_own_class and issubclass(member, Event) and "topic" in vars(member):
                events[member.topic] = member
    return events


def create(id: str, event: Creation[A]) -> A:
    """Make an aggregate, and add its first event to the entry that is being made."""
    aggregate = event.create(id)
    _recording.get().append(Recorded(aggregate.address, 1, event))
    return aggregate


@contextmanager
def recording(into: list[Recorded]) -> Iterator[None]:
    """Collect, in order, the events that any aggregate records inside the block."""
    token = _recording.set(into)
    try:
        yield
    finally:
        _recording.reset(token)
