"""The two sides, and those who give their orders. A controller is a player's id, or `GM`."""

from warlog.domain.core.values import Choice

GM = "gm"


class Side(Choice):
    """The players together, or the GM."""

    PLAYERS = "players"
    GM = "gm"

    @classmethod
    def of(cls, controller: str) -> "Side":
        return cls.GM if controller == GM else cls.PLAYERS

    @property
    def other(self) -> "Side":
        return Side.GM if self is Side.PLAYERS else Side.PLAYERS

    @property
    def label(self) -> str:
        return "the GM" if self is Side.GM else "the players"


def winning_side(won: bool | None) -> Side | None:
    """An encounter is won or lost for the Stronghold, whose side is the players'."""
    if won is None:
        return None
    return Side.PLAYERS if won else Side.GM
