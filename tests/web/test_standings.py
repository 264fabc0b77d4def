"""The figures kept for the realm's charts."""

from tests.player import Player
from warlog.application.journal.entry_range import EntryRange
from warlog.projections.stats import Stats
from warlog.web.standings import Standings


def test_they_equal_a_replay_at_any_entry_of_any_line(table):
    player, standings = Player(table.with_heroes(), 1), Standings()
    for turn in range(1, 80):
        table("undo 3") if turn % 10 == 0 else player.step()
        history = table.campaign.history()
        for entry in (history.head, history.header(history.tip.number // 2).head)[: turn % 3]:
            assert standings.at(history, entry) == Stats.of(history.walk(history.numbers(EntryRange(0, entry)))).seasons
    assert len(standings.at(history, history.head)) > 1
