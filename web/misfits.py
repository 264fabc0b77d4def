"""What the table is asked when later entries no longer fit, or need new rolls."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.application.history.misfits import Misfit, Misfits, Rerunning, RollsWantedLater
from warlog.application.journal.history import History
from warlog.domain.rules.commands import Command
from warlog.projections.audience import Audience
from warlog.projections.narration import Sentence
from warlog.web.actions import Action
from warlog.web.drawing import draw
from warlog.web.posts import Call, Post, Retyping
from warlog.web.wording import title_of

MOST_SHOWN = 20


class Row(NamedTuple):
    """An entry that no longer fits, and the ways past it."""

    entry: int
    title: str
    sentences: Sequence[Sentence]
    """What it did when it was first played."""
    reason: str
    change: Action
    skip: Action


def misfits_sheet(error: Misfits, history: History) -> str:
    """Each of its buttons tries the whole amendment again, with one more answer."""
    entries = [each.entry for each in error.misfits]
    rows = [_row(each, error.refused, history) for each in error.misfits[:MOST_SHOWN]]
    skip_all = Action(f"Leave out all {len(entries)}", Post.of(error.refused.skipping(entries)))
    return draw("misfits", rows=rows, count=len(entries), skip_all=skip_all.seeing(history.head))


def rolls_form(error: RollsWantedLater, asked: Rerunning, history: History) -> Post:
    """The later entry's own form, with a row for each roll that it now needs."""
    retyping = Retyping(entry=error.entry, typed=tuple(error.typed), wanted=tuple(error.wanted))
    return _form(error.command, asked, retyping, history)


def _row(misfit: Misfit, asked: Rerunning, history: History) -> Row:
    story = history.story([misfit.entry], Audience.GM)
    form = _form(misfit.command, asked, Retyping(entry=misfit.entry), history)
    skip = Action(f"Leave out entry {misfit.entry}", Post.of(asked.skipping([misfit.entry])))
    return Row(
        entry=misfit.entry,
        title=title_of(type(misfit.command)),
        sentences=[sentence for narrated in story for sentence in narrated.sentences][:1],
        reason=misfit.reason,
        change=Action(f"Change entry {misfit.entry}", form, opens_a_form=True),
        skip=skip.seeing(history.head),
    )


def _form(command: Command, asked: Rerunning, retyping: Retyping, history: History) -> Post:
    before = history.header(retyping.entry).parent
    return Post.of(command).but(within=Call.of(asked), retyping=retyping, at=before)
