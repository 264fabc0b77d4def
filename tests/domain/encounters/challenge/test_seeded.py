from tests.player import Player, assert_replays
from tests.table import Table


def test_the_test_player_finishes_forty_challenge_phases():
    table = Table().with_heroes()
    for seed in range(40):
        table(f"challenge start --difficulty {seed % 7}")
        Player(table, seed).finish_encounter(careful=0.05)
    assert table.world.campaign.encounters == 40
    assert_replays(table)
