"""A command or a question from a seat, answered with nothing that the players may not know."""

from collections.abc import Iterator
from contextlib import contextmanager

from warlog.application.campaign import Campaign
from warlog.application.history.undo import Undo
from warlog.application.journal.entry_writer import EntryWriter
from warlog.application.journal.history import History
from warlog.application.queries import plan
from warlog.application.report import Report
from warlog.application.requests import Query
from warlog.application.seats.rights import SeatRights
from warlog.application.seats.taking_back import why_not_take_back
from warlog.application.seats.unknowing import PlayersHistory, refusal_on, rehearsed
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.errors import Refused, Unreadable, WarlogError
from warlog.domain.model.game import Game
from warlog.domain.now import due
from warlog.domain.play import DiceSource
from warlog.domain.rules.commands import Command
from warlog.domain.rules.story.notes import Note
from warlog.domain.rules.stronghold.purchase_plan import PlanPurchases
from warlog.projections.audience import Audience
from warlog.projections.audience.strip import strip_entry
from warlog.projections.narration import Sentence
from warlog.projections.odds.stage import Stage
from warlog.projections.page import Page

KEPT = "The note is kept, for the game master alone."


def play_from(
    campaign: Campaign, rights: SeatRights, command: Declaration, expect: int | None = None
) -> Report:
    """Run one command, whole or not at all. Whose it is to give is decided inside the lock."""
    with campaign.batch():
        campaign.require_head(expect)
        history = campaign.history()
        seen = history.game(audience=Audience.PLAYERS)
        with _hinting_only_at_its_own(rights, seen):
            claimed = rights.claim(command, seen)
            if isinstance(claimed, Undo):
                return _take_back(history, rights, claimed)
            if not isinstance(claimed, Command) or claimed.is_question:
                raise Unreadable(f"`{command.words}` changes nothing. Use `ask`.")
            return _play(history, rights, claimed, seen)


def ask_from(campaign: Campaign, rights: SeatRights, question: Declaration) -> Page:
    """The answer is for the players, whomever the question names."""
    with campaign.visit():
        history = campaign.history()
        seen = history.game(audience=Audience.PLAYERS)
        with _hinting_only_at_its_own(rights, seen):
            rights.claim(question, seen)
            if isinstance(question, PlanPurchases) and question.is_question:
                return plan.answer(question, seen)
            if not isinstance(question, Query):
                raise Unreadable(f"`{question.words}` is not a question. Use `do`.")
            if "audience" in type(question).model_fields:
                return question.but(audience=Audience.PLAYERS).answer(history)
            return question.answer(PlayersHistory(history))


def _play(history: History, rights: SeatRights, command: Command, seen: Game) -> Report:
    encounter = history.world.encounter
    stage = Stage(seen)
    meant = rehearsed(stage, command, encounter.aliases() if encounter else {})
    dice = DiceSource(may_ask=rights.may_type_dice)
    try:
        narrated = EntryWriter(history, rights.author).act(meant, dice)
    except (Refused, Unreadable):
        raise refusal_on(stage, command, dice) from None
    heard = strip_entry(narrated)
    unheard = Sentence(KEPT if isinstance(command, Note) else "Done.")
    return Report(heard.entry, heard.sentences or (unheard,), heard.rolls, _due(history))


def _take_back(history: History, rights: SeatRights, undo: Undo) -> Report:
    if reason := why_not_take_back(history, rights):
        raise Refused(reason)
    EntryWriter(history, rights.author).move(undo, history.tip.parent)
    return Report(history.head, (Sentence("Took back your last entry."),), due=_due(history))


def _due(history: History) -> str:
    return due(Audience.PLAYERS.world(history.world))


@contextmanager
def _hinting_only_at_its_own(rights: SeatRights, seen: Game) -> Iterator[None]:
    try:
        yield
    except WarlogError as error:
        if error.instead and rights.why_not(error.instead, seen):
            error.instead = None
        raise
