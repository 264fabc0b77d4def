"""eventsourcing's recorder, on SQLAlchemy Core."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from eventsourcing import persistence
from eventsourcing.persistence import ApplicationRecorder, Notification, StoredEvent
from sqlalchemy import CTE, ColumnElement, bindparam, func, insert, literal, select
from sqlalchemy.exc import IntegrityError

from warlog.domain.core.errors import FileTrouble
from warlog.store.database import Database
from warlog.store.tables import STORED_EVENT, entries, events

_INSERT = insert(events)
_LATEST_IDS = select(events.c.id).order_by(events.c.id.desc()).limit(bindparam("count"))


def ancestry(head: Any, most: Any = None) -> CTE:
    """An action and its parents, the latest first: all of them, or at `most` so many."""
    start = select(entries.c.number, entries.c.parent, literal(1).label("step"))
    line = start.where(entries.c.number == head).cte("line", recursive=True)
    # A parent is always an earlier entry. Saying so keeps a forged file from looping.
    onward: ColumnElement[bool] = line.c.parent < line.c.number
    if most is not None:
        onward &= line.c.step < most
    parents = select(entries.c.number, entries.c.parent, line.c.step + 1)
    return line.union_all(parents.where(entries.c.number == line.c.parent, onward))


class Recorder(ApplicationRecorder):
    """Versions count along a line, so an aggregate is read from a recorder bound to one."""

    def __init__(self, database: Database, *, line: int | None = None) -> None:
        self._database = database
        self._line = line

    def insert_events(
        self, stored_events: Sequence[StoredEvent], entry: int = 0, **_: Any
    ) -> Sequence[int]:
        with self._database.write_lock():
            self.insert_entries({entry: stored_events})
            latest = self._database.tuples(_LATEST_IDS, {"count": len(stored_events)})
        return sorted(id for (id,) in latest)

    def insert_entries(self, by_entry: Mapping[int, Sequence[StoredEvent]]) -> None:
        """The events of several entries, in order. Called inside a transaction."""
        rows = [{"entry": entry, **vars(each)} for entry in by_entry for each in by_entry[entry]]
        if not rows:
            return
        try:
            self._database.execute(_INSERT, rows)
        except FileTrouble as error:
            if isinstance(error.__cause__, IntegrityError):
                raise persistence.IntegrityError(error.message) from error
            raise

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> Sequence[StoredEvent]:
        version = events.c.originator_version
        query = select(*STORED_EVENT).where(events.c.originator_id == originator_id)
        if self._line is not None:
            query = query.where(events.c.entry.in_(select(ancestry(self._line).c.number)))
        if gt is not None:
            query = query.where(version > gt)
        if lte is not None:
            query = query.where(version <= lte)
        query = query.order_by(version.desc() if desc else version).limit(limit)
        return [StoredEvent(*row) for row in self._database.rows(query)]

    def select_notifications(
        self,
        start: int | None,
        limit: int,
        stop: int | None = None,
        topics: Sequence[str] = (),
        *,
        inclusive_of_start: bool = True,
    ) -> Sequence[Notification]:
        query = select(*STORED_EVENT, events.c.id).order_by(events.c.id).limit(limit)
        if start is not None:
            first = start if inclusive_of_start else start + 1
            query = query.where(events.c.id >= first)
        if stop is not None:
            query = query.where(events.c.id <= stop)
        if topics:
            query = query.where(events.c.topic.in_(topics))
        return [Notification(*row) for row in self._database.rows(query)]

    def max_notification_id(self) -> int | None:
        highest: int | None = self._database.rows(select(func.max(events.c.id)))[0][0]
        return highest

    def subscribe(self, gt: int | None = None, topics: Sequence[str] = ()) -> Any:
        raise NotImplementedError("A file cannot announce a write. Watch the journal's tip.")
