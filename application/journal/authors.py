"""The name under which a seat's entries are logged."""

_MARK = " (seat)"


def seat_author(player: str) -> str:
    """Marked, so that no player's name can pass for the game master's or for warlog's."""
    return f"{player}{_MARK}"


def is_a_seat(author: str) -> bool:
    """Whether an entry with this author came from a seat."""
    return author.endswith(_MARK)
