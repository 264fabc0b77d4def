"""The journal: entries, their events, and checkpoints."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "journal",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("tip", sa.Integer, nullable=False),
        sa.Column("made_by", sa.Text, nullable=False),
    )
    op.execute("INSERT INTO journal VALUES (1, 0, '')")
    op.create_table(
        "entries",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, nullable=False),
        *(
            sa.Column(name, sa.Integer, nullable=False)
            for name in ("parent", "head", "depth", "origin", "session")
        ),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("time", "author", "place", "command", "rolls")
        ),
        sa.Column("checksum", sa.BigInteger, nullable=False),
    )
    labels = sa.text("kind = 'label'")
    op.create_index("labels", "entries", ["number"], sqlite_where=labels, postgresql_where=labels)
    op.create_table(
        "events",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("entry", sa.Integer, nullable=False),
        sa.Column("originator_id", sa.Text, nullable=False),
        sa.Column("originator_version", sa.Integer, nullable=False),
        sa.Column("topic", sa.Text, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
        sa.UniqueConstraint("entry", "originator_id", "originator_version", name="one_version"),
    )
    op.create_index("in_order", "events", ["entry", "id"])
    op.create_table(
        "checkpoints",
        sa.Column("entry", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("code", sa.BigInteger, nullable=False),
        sa.Column("world", sa.LargeBinary, nullable=False),
    )
