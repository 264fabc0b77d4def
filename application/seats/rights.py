"""The one place that decides what a seat may do."""

from dataclasses import dataclass

from warlog.domain.core.declarations import Declaration
from warlog.domain.model.game import Game

GMS_ALONE = "That is for the game master to do."


@dataclass(frozen=True)
class SeatRights:
    """A player, and what the game master has allowed the seats."""

    player: str
    absent: frozenset[str] = frozenset()
    """The players for whom any seat may play."""
    may_type_dice: bool = True
    is_read_only: bool = False

    def open_fields(self, declaration: type[Declaration]) -> frozenset[str] | None:
        """Those that it may fill. None if it may never give that command."""
        return None  # PLACEHOLDER

    def why_not(self, command: Declaration, game: Game) -> str | None:
        """`game` is the players' own, so that no answer rests on a secret."""
        return GMS_ALONE  # PLACEHOLDER
