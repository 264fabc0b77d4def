"""Giving a command that a page has posted."""

from itertools import takewhile

from warlog.application import Campaign
from warlog.application.auto import Auto
from warlog.application.history.misfits import Rerunning
from warlog.application.journal.history import History
from warlog.application.seats.taking_back import why_not_take_back
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.errors import Refused
from warlog.domain.model.entries import Header
from warlog.domain.rules.characters.aspects import WordTrait
from warlog.domain.rules.characters.consequences import Recover
from warlog.domain.rules.characters.creation import AddHero, PlaceSkills
from warlog.domain.rules.characters.relationships import Relate
from warlog.domain.rules.characters.stunts import Learn
from warlog.domain.rules.characters.training import Raise, Train
from warlog.domain.rules.commands import Command
from warlog.domain.rules.missions.choosing import ChooseHero
from warlog.domain.rules.story.notes import Note
from warlog.domain.rules.story.threads import AddThread, CloseThread
from warlog.domain.stored import stored_fields, stored_words
from warlog.web.access.viewers import Viewer
from warlog.web.tasks.task import Outcome

_ASIDES = (Note.words, AddThread.words, CloseThread.words)
"""These change nothing that a move rests on, and rest on no move."""
_OF_ONE_HERO = (PlaceSkills, Learn, WordTrait, Relate, Train, Raise, Recover, ChooseHero)
"""Players do these side by side, each for a hero of their own."""


def give(campaign: Campaign, command: Declaration, viewer: Viewer, seen: int | None) -> Outcome:
    """It is refused if play has moved on since the page saw that entry."""
    with campaign.batch():
        history = campaign.history()
        if not _is_fresh(history, command, seen):
            raise Refused("Play moved on just before that, so nothing was done. Look again.")
        depth = history.tip.depth
        was_in_an_encounter = history.world.encounter is not None
        report = viewer.play(campaign, command, attended=isinstance(command, Rerunning))
        is_play = isinstance(command, Command | Auto)
        began_an_encounter = is_play and history.world.encounter and not was_in_an_encounter
        return Outcome(
            sentences=report.sentences,
            entries=history.tip.depth - depth if is_play and _may_undo(history, viewer) else 0,
            head=history.head,
            page="encounter" if began_an_encounter else "",
        )


def _may_undo(history: History, viewer: Viewer) -> bool:
    return viewer.seat is None or why_not_take_back(history, viewer.seat) is None


def _is_fresh(history: History, command: Declaration, seen: int | None) -> bool:
    if seen == history.head or command.words in _ASIDES:
        return True
    if seen is None or not isinstance(command, Command):
        return False
    harmless = takewhile(lambda each: _has_no_bearing(each, command), history.backwards())
    return any(each.parent == seen for each in harmless)


def _has_no_bearing(entry: Header, command: Command) -> bool:
    words = stored_words(entry.command)
    if words in _ASIDES:
        return True
    if not isinstance(command, _OF_ONE_HERO):
        return False
    if any(words == each.words for each in _OF_ONE_HERO):
        return bool(stored_fields(entry.command).get("hero") != command.hero)
    return words == AddHero.words
