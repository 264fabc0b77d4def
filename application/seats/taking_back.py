"""When a seat may undo without asking the game master."""

from itertools import islice

from warlog.application.journal.history import History
from warlog.application.seats.rights import READ_ONLY, SeatRights
from warlog.domain.model.entries import Kind
from warlog.domain.stored import stored_rolls

LATELY = 30
"""An entry further back than this is mended, and not undone."""

_REVEALING = frozenset(
    {
        "battle.cards-shown",
        "battle.decoy-removed",
        "battle.decoys-spotted",
        "battle.revealed",
        "battle.unveiled",
        "campaign.note-revealed",
        "infiltration.zone-scried",
        "person.revealed",
        "thread.revealed",
    }
)
"""The events by which one side learns what it did not know."""


def why_not_take_back(history: History, rights: SeatRights) -> str | None:
    """It may if the last entry of all is its own, and rolled and revealed nothing."""
    if rights.is_read_only:
        return READ_ONLY
    tip = history.tip
    if tip.kind != Kind.ACTION or tip.origin or tip.author != rights.author:
        return "The last entry is not a move of yours, so only the game master can take it back."
    if stored_rolls(tip.rolls):
        return "Dice were rolled for it, so only the game master can take it back."
    [entry] = history.entries([tip.number])
    if any(each.event.topic in _REVEALING for each in entry.events):
        return "It revealed something, so only the game master can take it back."
    return None


def latest_entry_of(history: History, rights: SeatRights) -> int | None:
    """The seat's last, if it is among the last few of the present line."""
    recent = islice(history.backwards(), LATELY)
    return next((each.number for each in recent if each.author == rights.author), None)
