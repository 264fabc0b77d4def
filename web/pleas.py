"""The players' pleas to have an entry taken back, as the game master and each of them see them."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from warlog.application.history.undo import Undo
from warlog.domain.core.english import counted
from warlog.web.actions import Action
from warlog.web.tasks.seats import Decline
from warlog.web.view import View


class Plea(NamedTuple):
    text: str
    answers: list[Action | None]


def pleas(view: View) -> Iterator[Plea]:
    """One is over once its entry has left the present line."""
    history = view.history
    for player, entry in view.table.seating.pleas.items():
        since = _since(view, entry)
        if view.is_past or entry not in since:
            continue
        if view.viewer.is_gm:
            [narrated] = history.story([entry], view.audience)
            what = narrated.sentences[0].marked if narrated.sentences else ""
            later = counted(len(since) - 1, "later entry", "later entries")
            also = f", and with it {later}" if len(since) > 1 else ""
            agree = view.act(Undo(what=str(len(since))), "Agree")
            decline = view.act(Decline(player=player), "Let it stand")
            yield Plea(f"{player} asks to take back entry {entry}{also}. {what}", [agree, decline])
        elif view.viewer.seat and view.viewer.seat.player == player:
            yield Plea(f"You have asked the game master to take back entry {entry}.", [])


def _since(view: View, entry: int) -> list[int]:
    back = view.history.journal.back_from(view.history.head)
    return list(takewhile(lambda number: number >= entry, back))
