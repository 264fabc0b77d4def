"""Telling what a command did, at a prompt or in a script's transcript."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from warlog import application
from warlog.application.report import Report
from warlog.cli.console.terminal import Terminal
from warlog.domain.core.declarations import Declaration
from warlog.domain.model.campaign.campaign import PreparationDropped, Remarked
from warlog.domain.model.story.person import PersonRevealed
from warlog.domain.rules.commands import Command
from warlog.projections.narration import Sentence
from warlog.projections.page import Paragraph

_NEWS = (Remarked.topic, PersonRevealed.topic)
"""What a board does not show."""


def tell(
    terminal: Terminal,
    campaign: application.Campaign,
    command: Declaration,
    report: Report,
    shown: Iterable[str] = (),
) -> None:
    """`shown` is what was told already, while rolls were being asked for."""
    sentences = list(_not_yet_told(report.sentences, list(shown)))
    opening = _told_before_the_board(command, sentences)
    if opening is not None and not report.dry_run:
        # Imported here, so that other commands need not load the sheets.
        from warlog.application.queries.show import Show

        remarks = [each for each in sentences[opening:] if each.warns or each.topic in _NEWS]
        terminal.sentences([*sentences[:opening], *remarks])
        board = campaign.page(Show(what="encounter")).blocks
        # What is due is said after every command, with the way on.
        terminal.blocks(block for block in board if block != Paragraph(report.due))
    else:
        terminal.sentences(sentences)
    if report.unlabelled:
        terminal.say(report.unlabelled, "yellow")


def _told_before_the_board(command: Declaration, sentences: list[Sentence]) -> int | None:
    """How many sentences open a set-up that its board tells best. None for any other command."""
    if not isinstance(command, Command):
        return None
    if command.is_told_by_the_board:
        return 1
    is_a_start = command.words.endswith(" start")
    uses_a_preparation = any(each.topic == PreparationDropped.topic for each in sentences)
    return 2 if is_a_start and uses_a_preparation else None


def _not_yet_told(sentences: Iterable[Sentence], shown: list[str]) -> Iterator[Sentence]:
    for sentence in sentences:
        if sentence.text in shown:
            shown.remove(sentence.text)
        else:
            yield sentence
