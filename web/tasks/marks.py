"""Marking an entry that is past."""

from typing import Annotated

from warlog.application.history.marks import Mark
from warlog.application.history.undo import Goto
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.values import Count, Name
from warlog.web.tasks.task import Bench, Outcome, Task


class MarkAnEntry(Task, words="mark an entry"):
    """Name a moment, so that it can be found again. Play stays where it is."""

    writes = True

    name: Annotated[Name, Argument(Takes.NAME, "What to call it.")]
    entry: Annotated[Count, Argument(Takes.ENTRY, "Its number.")]

    def work(self, bench: Bench) -> Outcome:
        author = bench.viewer.author
        with bench.campaign() as campaign, campaign.batch():
            # A mark is always made where play stands.
            present = campaign.history().head
            if self.entry != present:
                campaign.do(Goto(when=str(self.entry)), by=author)
            report = campaign.do(Mark(name=self.name), by=author)
            if self.entry != present:
                campaign.do(Goto(when=str(present)), by=author)
        return Outcome(tuple(report.sentences))


TASKS: tuple[type[Task], ...] = (MarkAnEntry,)
