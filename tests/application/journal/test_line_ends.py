"""Finding where each line of play ends, and where it leaves the present one."""

import pytest

from warlog.application.journal.line_ends import ends_left_behind, line_ends
from warlog.store import journal


def forks(ends):
    return [(end.entry, end.left_at, end.length) for end in ends]


@pytest.fixture(params=[2, 250])
def branched(request, notes, monkeypatch):
    """Entries 4 and 6 follow 3, and 8 follows 2. The present line is 1, 2 and 10."""
    monkeypatch.setattr(journal, "CHUNK", request.param)
    notes("undo", "note Four", "undo 2", "note Five", "undo", "note Six")
    return notes.campaign.history()


def test_lines_that_share_their_first_entries_are_each_traced_to_the_fork(branched):
    assert forks(line_ends(branched)) == [(4, 2, 2), (6, 2, 2), (8, 2, 1), (10, None, 3)]


@pytest.mark.parametrize("most", [1, 2, 3, 4])
def test_the_latest_few_are_the_same_as_in_the_whole_list(branched, most):
    assert forks(ends_left_behind(branched, most)) == [(8, 2, 1), (6, 2, 2), (4, 2, 2)][:most]


def test_what_was_just_undone_leaves_the_line_at_the_head(notes):
    notes("undo 2")
    assert forks(line_ends(notes.campaign.history())) == [(2, None, 2), (4, 2, 2)]


def test_a_line_from_another_founding_shares_nothing(notes):
    notes("amend 1 -- new --name Elsewhere --players Ana,Ben")
    assert forks(ends_left_behind(notes.campaign.history())) == [(4, 0, 4)]
