"""Play that belongs to no session, and would be missing from every evening's log."""

from __future__ import annotations

from itertools import chain, takewhile
from typing import TYPE_CHECKING

from warlog.application.journal.entry_range import EntryRange
from warlog.domain.core.english import counted
from warlog.domain.model.entries import Kind
from warlog.domain.stored import stored_words

if TYPE_CHECKING:
    from warlog.application.journal.history import History

_BETWEEN_EVENINGS = ("new", "pack", "hero", "aspect", "set", "npc", "thread")
"""The first words of the commands that are often given with nobody at the table."""


def begins_stray_play(history: History, words: str) -> bool:
    """Whether a command would be the first play since the founding, or since a session ended."""
    if history.open_session or not is_play(words):
        return False
    # The tip usually settles it, and is at hand.
    before_the_tip = history.journal.headers(range(history.tip.number - 1, 0, -1))
    for header in chain([history.tip], before_the_tip):
        typed = stored_words(header.command)
        if header.session or typed == "session end":
            return True
        if header.kind == Kind.ACTION and is_play(typed):
            return False
    return True


def hint_at_stray_play(entry: int) -> str:
    return f"No session is open. `warlog session start --at {entry}` makes this the start of one."


def stray_play_after(history: History, entry: int) -> str | None:
    """A warning, if the actions that follow an entry on the present line belong to no session."""
    later = history.journal.headers(history.numbers(EntryRange(entry, history.head)))
    stray = list(takewhile(lambda header: not history.labels.session_of(header), later))
    if not stray:
        return None
    count = counted(len(stray), "later entry belongs", "later entries belong")
    return f"{count} to no session. `warlog session start --at {stray[0].number}` begins one."


def is_play(words: str) -> bool:
    """Whether a command is one that is given with the table there."""
    first_word, _, _ = words.partition(" ")
    return first_word not in _BETWEEN_EVENINGS
