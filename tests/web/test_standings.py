"""The figures kept for the realm's charts."""

from tests.player import Player
from warlog.application.stretch import Stretch
from warlog.projections.stats import Stats
from warlog.web.standings import Standings


def test_they_equal_a_replay_at_any_entry_of_any_line(table):
    player, standings = Player(table.with_heroes(), 1), Standings()
    for turn in range(1, 80):
        table("undo 3") if turn % 10 == 0 else player.step()
        past = table.campaign.past()
        for entry in (past.head, past.header(past.tip.number // 2).head)[: turn % 3]:
            assert standings.at(past, entry) == Stats.of(past.walk(past.numbers(Stretch(0, entry)))).seasons
    assert len(standings.at(past, past.head)) > 1
