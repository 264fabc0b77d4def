"""Events to rows and back. A stored name is only ever looked up, never imported."""

import json
from functools import lru_cache
from typing import Any

from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from warlog.domain.catalogue import event_class
from warlog.domain.core.events import Event, Recorded
from warlog.migrations.upcasters import upcast


class UnknownEvent(LookupError):
    """A name or a schema version that this warlog does not have."""


class EventMapper(Mapper[str]):
    """eventsourcing's mapper. A topic is an event's name and its schema version: `name@1`."""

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
    kind, version = _class_and_version(topic)
    if version == kind.schema_version:
        event: Event[Any] = kind.__pydantic_validator__.validate_json(state)
        return event
    return kind.model_validate(upcast(kind.topic, json.loads(state), version, kind.schema_version))


@lru_cache(maxsize=1024)
def _class_and_version(topic: str) -> tuple[type[Event[Any]], int]:
    name, _, version = topic.partition("@")
    kind = event_class(name)
    if kind is None or not 1 <= int(version) <= kind.schema_version:
        raise UnknownEvent(topic)
    return kind, int(version)
