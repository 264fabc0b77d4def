"""The audit: every entry, undone or not, with who gave it and when. The newest is first."""

from warlog.application.journal.entry_range import EntryRange
from warlog.application.queries.log import passages
from warlog.domain.core.values import clamp, whole_number
from warlog.projections.page import Passage
from warlog.web.screens.chronicle import paging
from warlog.web.view import View


def context(view: View) -> dict[str, object]:
    history = view.history
    tip = history.tip.number
    last = clamp(whole_number(view.query.get("to") or str(tip)), 1, tip)
    after = max(last - paging.ENTRIES_ON_A_PAGE, 0)
    standing = set(history.numbers_backwards(EntryRange(after, history.head)))
    story = history.story(range(after + 1, last + 1), view.audience)
    audited = [each for each in passages(story, standing) if isinstance(each, Passage)]
    return {
        "passages": audited[::-1],
        "earlier": paging.way_back(view, after),
        "newest": paging.way_to_the_newest(view),
    }
