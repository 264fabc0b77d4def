"""Events to rows and back. A stored name is only ever looked up, never imported."""

import json
from functools import lru_cache
from importlib import import_module
from typing import Any

from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from warlog.domain import encounters
from warlog.domain.events import AGGREGATES, EVENTS, Aggregate, Event, Recorded
from warlog.migrations.upcasters import upcast


class EventMapper(Mapper[str]):
    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        address, version, event = domain_event
        state = event.model_dump_json(exclude_defaults=True).encode()
        return StoredEvent(address, version, f"{event.topic}@{event.schema_version}", state)

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        event = decode(stored_event.topic, stored_event.state)
        return Recorded(str(stored_event.originator_id), stored_event.originator_version, event)


@lru_cache(maxsize=2048)
def decode(topic: str, state: bytes) -> Event[Any]:
    """Events are frozen and many recur, so equal rows share one object."""
    kind, version = _event_class(topic)
    if version == kind.schema_version:
        event: Event[Any] = kind.__pydantic_validator__.validate_json(state)
        return event
    return kind.model_validate(upcast(kind.topic, json.loads(state), version, kind.schema_version))


def aggregate_class(kind: str) -> type[Aggregate]:
    if kind not in AGGREGATES:
        encounters.load(kind)
    return AGGREGATES[kind]


@lru_cache(maxsize=1024)
def _event_class(topic: str) -> tuple[type[Event[Any]], int]:
    name, _, version = topic.partition("@")
    if (family := name.partition(".")[0]) in encounters.KINDS:
        encounters.load(family)
    elif family == "fate":
        import_module("warlog.domain.fate.events")
    if name not in EVENTS:
        encounters.load_all()
    if name not in EVENTS or not 1 <= int(version) <= EVENTS[name].schema_version:
        raise UnknownEvent(topic)
    return EVENTS[name], int(version)


class UnknownEvent(LookupError):
    pass
