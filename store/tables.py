"""The tables, as queries need them. The migrations define them."""

from sqlalchemy import column, table

from warlog.domain.model.entries import Header

journal = table("journal", column("tip"), column("made_by"))
revisions = table("alembic_version", column("version_num"))
entries = table("entries", *map(column, Header._fields), column("checksum"))
events = table(
    "events",
    column("id"),
    column("entry"),
    column("originator_id"),
    column("originator_version"),
    column("topic"),
    column("state"),
)
checkpoints = table("checkpoints", column("entry"), column("code"), column("world"))

STORED_EVENT = (events.c.originator_id, events.c.originator_version, events.c.topic, events.c.state)
"""The columns that make one of eventsourcing's stored events."""
