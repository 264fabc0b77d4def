"""The tables, as queries need them. The migrations define them."""

from sqlalchemy import column, table

from warlog.domain.model.entries import Header

journal = table("journal", column("tip"), column("made_by"))
revisions = table("alembic_version", column("version_num"))
entries = table("entries", *map(column, Header._fields), column("checksum"))
events = table(
    "events",
    *map(column, ("id", "entry", "originator_id", "originator_version", "topic")),
    column("state"),
)
checkpoints = table("checkpoints", column("entry"), column("code"), column("world"))
