"""The figures kept for the realm's charts."""

from tests.player import Player
from warlog.application.journal.entry_range import EntryRange
from warlog.projections.stats import Stats
from warlog.web.screens.standings import Standings


def replayed(history, entry):
    return Stats.of(history.walk(history.numbers(EntryRange(0, entry)))).seasons


def test_they_equal_a_replay_at_any_entry_of_any_line(table):
    player = Player(table.with_heroes(), 1)
    standings = Standings()
    for turn in range(1, 80):
        if turn % 10 == 0:
            table("undo 3")
        else:
            player.step()
        history = table.campaign.history()
        halfway = history.header(history.tip.number // 2).head
        # Some turns ask nothing, so that several entries are read at once.
        for entry in (history.head, halfway)[: turn % 3]:
            assert standings.at(history, entry) == replayed(history, entry)
    assert len(standings.at(history, history.head)) > 1
