"""Bounds on input, well above real use, so that a slip or a hostile file is refused at once."""

from warlog.domain.core.errors import Unreadable

FILE_BYTES = 2_000_000
SCRIPT_BYTES = 50_000_000
JOURNAL_BYTES = 1_000_000_000
NESTING = 20
NAME_LENGTH = 200
TEXT_LENGTH = 20_000
NUMBER = 9_999
COUNT = 200
STORY = 1_000
"""People, and threads."""
DICE = 500
POOL_DICE = 100
MAP_SIDE = 99


def at_most(limit: int, amount: int, what: str) -> None:
    """Refuse an amount that is past its limit. `what` follows the words "The limit on"."""
    if amount > limit:
        raise Unreadable(f"The limit on {what} is {limit:,}, and this has {amount:,}.")
