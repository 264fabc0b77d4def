"""What stands beside every page: what is due, what has just happened, and the way onward."""

from collections.abc import Collection
from typing import NamedTuple

from warlog.application.auto import Auto
from warlog.application.history.undo import Redo, Undo
from warlog.application.journal.authors import is_a_seat
from warlog.application.journal.entry_range import EntryRange
from warlog.application.queries.log import Log
from warlog.application.seats.rights import SeatRights
from warlog.application.seats.taking_back import latest_entry_of, why_not_take_back
from warlog.application.seats.turns import whose_turn
from warlog.domain.core.english import possessive
from warlog.domain.fate.absorbing import waiting_hit, ways_to_absorb
from warlog.domain.fate.actions.settle import Absorb, Ok
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.state import Fight
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Command, Offer
from warlog.domain.rules.story.notes import Note
from warlog.domain.stored import stored_words
from warlog.projections.fate.arithmetic import OUTCOMES
from warlog.projections.narration import NarratedEntry
from warlog.web.actions import Action
from warlog.web.frame.due import due_for
from warlog.web.frame.pleas import Plea, pleas
from warlog.web.lights import Lights
from warlog.web.screens.chronicle import evenings
from warlog.web.tasks.seats import Plead
from warlog.web.view import View

LATEST_ENTRIES = 4
MOST_IN_VIEW = 3
_WAITING = "Waiting for the game master"


class Panel(NamedTuple):
    due: str
    turn: str
    """For a seat: whose it is, or why it cannot play."""
    is_mine: bool
    pleas: list[Plea]
    latest: list[NarratedEntry]
    """The newest first."""
    onward: list[Action]
    others: list[Action]
    """Offers that are folded away."""
    tools: list[Action]
    play_is_on: str
    """The page on which the present step is played."""

    def source_of(self, entry: NarratedEntry) -> str:
        """The seat that wrote a note or typed dice. Only the game master's entries say."""
        if entry.header is None or not is_a_seat(entry.header.author):
            return ""
        if any(roll.typed for roll in entry.rolls):
            return f"Dice typed by {entry.header.author}:"
        return f"From {entry.header.author}:" if entry.sentences[0].is_note else ""


def panel(view: View, on_things: Collection[type[Command]], *, is_alone: bool = False) -> Panel:
    """It leaves out the commands that are given by acting on a thing.

    If it `is_alone`, with no board beside it, it leads with the likeliest of them all the same.
    """
    offers = [offer for offer in view.offers if type(offer.command) not in on_things]
    if view.world.encounter:
        lights = view.once(Lights)
        offers = [*(lights.likeliest if is_alone else ()), *lights.off_the_board]
    onward = [offer for offer in offers if not offer.chore][:MOST_IN_VIEW]
    log = Log(count=LATEST_ENTRIES, audience=view.audience)
    latest = list(log.story(view.history, EntryRange(0, view.entry)))
    turn, is_mine = _turn(view, offers)
    return Panel(
        due=due_for(view),
        turn=turn,
        is_mine=is_mine,
        pleas=list(pleas(view)),
        latest=[entry for entry in reversed(latest) if entry.sentences],
        onward=_actions(view, onward),
        others=_actions(view, [offer for offer in offers if offer not in onward]),
        tools=[action for action in _tools(view) if action],
        play_is_on="encounter" if view.world.encounter else "season",
    )


def _turn(view: View, offers: list[Offer]) -> tuple[str, bool]:
    """In words, and whether it is the viewer's."""
    seat = view.viewer.seat
    if seat is None or view.is_past:
        return "", False
    if seat.is_read_only:
        return "The seats are read-only", False
    if view.world.encounter is None:
        return (_WAITING if view.world.mission and not offers else ""), False
    turn = whose_turn(view.game)
    if not turn.is_ours:
        return _WAITING, False
    if turn.player is None:
        return (
            (f"It is for {turn.name}", True) if view.offers else ("Waiting for the others", False)
        )
    if turn.player == seat.player:
        return "Your turn", True
    if turn.player in seat.absent:
        return f"Your turn, for {turn.player}", True
    return f"Waiting for {turn.player}", False


def _actions(view: View, offers: list[Offer]) -> list[Action]:
    actions = (view.offered(_spelled_out(view, offer)) for offer in offers)
    return [action for action in actions if action]


def _spelled_out(view: View, offer: Offer) -> Offer:
    """A seat hears whose success it accepts, and the form of a hit holds what its button said."""
    fight = view.world.encounter
    if not isinstance(fight, Fight):
        return offer
    check = fight.check
    if view.viewer.seat and offer.command == Ok() and check and check.actor.side is Side.AUTARCH:
        foe = fight.characters[check.actor.who]
        if check.margin > 0:
            summary = f"Accept {possessive(foe.name)} {OUTCOMES[check.outcome]}"
            return offer._replace(summary=summary)
    hit = waiting_hit(fight)
    if hit and offer.asks and offer.command == Absorb():
        ways = ways_to_absorb(referee_of(view.game), hit).values()
        return next((way for way in ways if way.summary == offer.summary), offer)
    return offer


def _tools(view: View) -> list[Action | None]:
    seat = view.viewer.seat
    was_undone = stored_words(view.history.tip.command) in (Undo.words, Redo.words)
    return [
        _undo_from_a_seat(view, seat) if seat else view.form(Undo, "Undo", what="1"),
        view.form(Redo, "Redo") if was_undone else None,
        view.form(Note, "Note"),
        view.form(Auto, "Auto") if view.world.encounter else None,
        None if view.world.encounter else evenings.start(view),
    ]


def _undo_from_a_seat(view: View, seat: SeatRights) -> Action | None:
    if why_not_take_back(view.history, seat) is None:
        return view.act(Undo(), "Undo my last")
    return view.form(Plead, "Ask to undo") if latest_entry_of(view.history, seat) else None
