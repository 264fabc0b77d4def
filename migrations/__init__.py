"""How a stored campaign is brought up to date: Alembic revisions, and upcasters for events."""

from pathlib import Path

REVISIONS = Path(__file__).parent / "versions"


def formats(folder: Path = REVISIONS) -> list[str]:
    """The revisions, oldest first. Read from the file names, so that Alembic need not load."""
    return sorted(file.name.partition("_")[0] for file in folder.glob("[0-9]*.py"))
