"""`new` at the terminal, where it also has to choose a file and say how to find it again."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from warlog.application.report import Report
from warlog.cli.current_campaign import CurrentCampaign, campaigns_here
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import new_id
from warlog.projections.narration import Sentence, detail

if TYPE_CHECKING:
    from warlog.domain.rules.figures.founding import New


def target_of(new: New, current: CurrentCampaign) -> str:
    """The file or address to make. By default, a file that is named for the Stronghold."""
    if target := new.file or current.chosen:
        return target
    if not new.name:
        raise Unreadable(f"Name the file to make. For example: warlog {new.example}")
    return f"{new_id(new.name)}.warlog"


def with_advice(report: Report, new: New) -> Report:
    """A set-up is not told change by change, and a file that will not be found is pointed out."""
    sentences = report.sentences
    if new.setup:
        moved_in = "The set-up is in. `show` has the figures, and `log` lists each change."
        sentences = (sentences[0], Sentence(moved_in))
    if new.file and [Path(each) for each in campaigns_here()] != [Path(new.file)]:
        hint = "Name it with -c from now on: only a folder's one .warlog file is found unasked."
        sentences = (*sentences, detail(hint))
    return replace(report, sentences=sentences)
