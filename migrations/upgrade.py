"""Running the revisions."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection


def upgrade(connection: Connection, revisions: Path) -> None:
    """Bring an empty or older database to the newest format, inside the caller's transaction."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", _literal(Path(__file__).parent))
    config.set_main_option("path_separator", "newline")
    config.set_main_option("version_locations", _literal(revisions))
    command.upgrade(config, "head")


def _literal(path: Path) -> str:
    """Alembic's settings take a % for the start of a substitution."""
    return str(path).replace("%", "%%")
