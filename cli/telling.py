"""Telling what a command did, at a prompt or in a script's transcript."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from warlog import application
from warlog.application.report import Report
from warlog.cli.console.terminal import Terminal
from warlog.domain.core.declarations import Declaration
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.rules.commands import Command
from warlog.projections.narration import Sentence
from warlog.projections.page import Paragraph


def tell(
    terminal: Terminal,
    campaign: application.Campaign,
    command: Declaration,
    report: Report,
    shown: Iterable[str] = (),
) -> None:
    """`shown` is what was told already, while rolls were being asked for."""
    sentences = list(_not_yet_told(report.sentences, list(shown)))
    if isinstance(command, Command) and command.is_told_by_the_board and not report.dry_run:
        # Imported here, so that other commands need not load the sheets.
        from warlog.application.queries.show import Show

        remarks = [each for each in sentences[1:] if each.warns or each.topic == Remarked.topic]
        terminal.sentences([*sentences[:1], *remarks])
        board = campaign.page(Show(what="encounter")).blocks
        # What is due is said after every command, with the way on.
        terminal.blocks(block for block in board if block != Paragraph(report.due))
    else:
        terminal.sentences(sentences)
    if report.unlabelled:
        terminal.say(report.unlabelled, "yellow")


def _not_yet_told(sentences: Iterable[Sentence], shown: list[str]) -> Iterator[Sentence]:
    for sentence in sentences:
        if sentence.text in shown:
            shown.remove(sentence.text)
        else:
            yield sentence
