"""What only the log knows. A command may look a name up in it, and keeps the answer."""

from collections.abc import Mapping
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.core.tally import Tally
from warlog.domain.model.campaign.campaign import NoteMade
from warlog.domain.model.story.person import Profile


class LastStand(NamedTuple):
    """A foe who was made up in a fight, as their latest encounter left them."""

    profile: Profile
    encounter: str
    """Its title."""
    fate: str = ""
    """In words, if they did not come through it."""
    figures: Tally = Tally()
    """Those that a profile has no place for, such as the scores of a tile battle."""
    weapons: tuple[str, ...] = ()


class Archive:
    """The past of the present line. This base has none, and serves a world that has no journal."""

    def secret_note(self, entry: int) -> NoteMade:
        """The note of an entry, which must be one that the players have not been told."""
        raise Refused(f"There is no entry {entry}.")

    def foes(self) -> Mapping[str, str]:
        """The names, by id, of those who were made up in a fight."""
        return {}

    def last_stand(self, foe: str) -> LastStand | None:
        """None unless the id is among `foes`."""
        return None

    def sessions(self) -> Mapping[int, str]:
        """The titles, by number. One may be empty."""
        return {}
