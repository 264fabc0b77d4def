"""Who is looking at a page."""

from collections.abc import Collection
from dataclasses import dataclass

from warlog.application import Campaign
from warlog.application.report import Report
from warlog.application.seats.playing import ask_from, play_from
from warlog.application.seats.rights import GMS_ALONE, SeatRights
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.errors import Refused
from warlog.domain.model.game import Game
from warlog.projections.audience import Audience
from warlog.projections.page import Page


@dataclass(frozen=True)
class Viewer:
    """The game master, a player in their seat, or whoever has the players' address."""

    audience: Audience
    author: str = ""
    """The name that their entries are logged under."""
    seat: SeatRights | None = None

    @property
    def is_gm(self) -> bool:
        return self.audience is Audience.GM

    def may_try(self, declaration: type[Declaration]) -> bool:
        """Whether there is any way in which they may give a command."""
        return self.open_fields(declaration) is not None

    def open_fields(self, declaration: type[Declaration]) -> Collection[str] | None:
        """Those that they may fill. None if they may never give that command."""
        if self.is_gm:
            return declaration.model_fields
        return self.seat.open_fields(declaration) if self.seat else None

    def why_not(self, command: Declaration, game: Game) -> str | None:
        """Why they may not give it as it stands. `game` is their own."""
        if self.is_gm:
            return None
        return self.seat.why_not(command, game) if self.seat else GMS_ALONE

    def require_allowed(self, command: Declaration, game: Game) -> None:
        if reason := self.why_not(command, game):
            raise Refused(reason)

    def play(
        self,
        campaign: Campaign,
        command: Declaration,
        *,
        expect: int | None = None,
        attended: bool = False,
    ) -> Report:
        """A seat is held to its rights, and hears only what players may."""
        if self.is_gm:
            return campaign.do(command, by=self.author, expect=expect, attended=attended)
        return play_from(campaign, self._seat(), command, expect)

    def ask(self, campaign: Campaign, question: Declaration) -> Page:
        """The same for a question."""
        return campaign.page(question) if self.is_gm else ask_from(campaign, self._seat(), question)

    def _seat(self) -> SeatRights:
        if self.seat is None:
            raise Refused(GMS_ALONE)
        return self.seat


ONLOOKER = Viewer(Audience.PLAYERS)
