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
    """One is over once its entry has left the present line. A no is shown until play moves on."""
    if view.is_past:
        return
    seat = view.viewer.seat
    for player, (asked, declined_at) in view.table.seating.pleas.items():
        is_own = seat is not None and seat.player == player
        if declined_at is not None:
            if is_own and declined_at == view.entry:
                yield Plea("The game master lets your entry stand.", [])
        elif entry := _as_it_stands(view, asked):
            if view.viewer.is_gm:
                yield _to_answer(view, player, entry, len(_since(view, entry)))
            elif is_own:
                yield Plea(f"You have asked to take back entry {entry}. {_gist(view, entry)}", [])


def _as_it_stands(view: View, entry: int) -> int | None:
    """An amendment gives the entry another number."""
    return view.history.line().copy_of(entry)


def _to_answer(view: View, player: str, entry: int, entries: int) -> Plea:
    later = counted(entries - 1, "later entry", "later entries")
    also = f", and with it {later}" if entries > 1 else ""
    agree = view.act(Undo(what=str(entries)), "Agree")
    decline = view.act(Decline(player=player), "Let it stand")
    text = f"{player} asks to take back entry {entry}{also}. {_gist(view, entry)}"
    return Plea(text, [agree, decline])


def _gist(view: View, entry: int) -> str:
    story = view.history.story([entry], view.audience)
    return next((sentence.marked for each in story for sentence in each.sentences), "")


def _since(view: View, entry: int) -> list[int]:
    back = view.history.journal.back_from(view.history.head)
    return list(takewhile(lambda number: number >= entry, back))
