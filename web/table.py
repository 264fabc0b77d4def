"""The campaign that is being served, and what is remembered of it between requests."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from warlog.application import Campaign
from warlog.application.journal.history import History
from warlog.application.seats.rights import SeatRights
from warlog.domain.core.errors import Refused
from warlog.web.access.seating import Seating

T = TypeVar("T")


class NoCampaign(Refused):
    """Something needs one, and the server is on its start screen."""

    def __init__(self) -> None:
        super().__init__("No campaign is open yet.")


class Table:
    """Requests never wait in mid-command, so they share it without a lock.

    Long work runs in another thread, and opens the `target` for itself.
    """

    def __init__(self, campaign: Campaign, target: str, seating: Seating) -> None:
        self.campaign = campaign
        self.target = target
        self.seating = seating
        self.edition = campaign.history().head_cache.edition
        self.replaced_at: int | None = None
        """The journal's tip when it took the place of another."""
        self._memories: dict[type, Any] = {}

    @contextmanager
    def visit(self) -> Iterator[History]:
        """What is remembered by entry number goes when the journal is replaced."""
        with self.campaign.visit():
            history = self.campaign.history()
            if history.head_cache.edition != self.edition:
                self.edition = history.head_cache.edition
                self.replaced_at = history.tip.number
                self._memories.clear()
            self.seating.follow(history)
            yield history

    def seat_with(self, token: str) -> SeatRights | None:
        """Someone who is no longer a player has none."""
        with self.visit() as history:
            return self.seating.rights_of(token, history.world.campaign.players)

    def require_edition(self, edition: str | None) -> None:
        """Refuse a page that was drawn from another journal."""
        if edition not in (None, self.edition):
            raise Refused("The campaign has been reloaded since this page was drawn. Look again.")

    def memory(self, kind: type[T]) -> T:
        """The one object of a class, which is made anew for each edition of the journal."""
        if kind not in self._memories:
            self._memories[kind] = kind()
        memory: T = self._memories[kind]
        return memory
