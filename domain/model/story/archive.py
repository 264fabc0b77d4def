"""What only the log knows. A command may look a name up in it, and keeps the answer."""

from collections.abc import Mapping

from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.campaign import NoteMade


class Archive:
    """The past of the present line. This base has none, and serves a world that has no journal."""

    def secret_note(self, entry: int) -> NoteMade:
        """The note of an entry, which must be one that the players have not been told."""
        raise Refused(f"There is no entry {entry}.")

    def foes(self) -> Mapping[str, str]:
        """The names, by id, of those who were made up in a fight."""
        return {}

    def sessions(self) -> Mapping[int, str]:
        """The titles, by number. One may be empty."""
        return {}
