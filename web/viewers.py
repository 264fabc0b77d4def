"""Who is looking at a page."""

from collections.abc import Collection
from dataclasses import dataclass

from warlog.application.seats.rights import GMS_ALONE, SeatRights
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.errors import Refused
from warlog.domain.model.game import Game
from warlog.projections.audience import Audience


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


ONLOOKER = Viewer(Audience.PLAYERS)
