import pytest

from tests.player import Player, assert_replays
from tests.table import Table

STARTS = ("--quick", "", "--quick --no-map", "--quick --against gravewood", "--quick --foes ogres")


@pytest.mark.parametrize("batch", range(10))
def test_the_test_player_finishes_twenty_skirmishes(batch):
    options = "--option randomizer=deck" if batch == 3 else ""
    table = Table(options, seed=batch).with_heroes()
    for seed in range(20 * batch, 20 * batch + 20):
        table(f"skirmish start {STARTS[seed % len(STARTS)]} --difficulty {1 + seed % 6}")
        Player(table, seed, sensible=1 if seed % 10 == 0 else 0.6).finish_encounter(careful=0.02)
        table.set(*(f"heroes.{hero}.consequences=[]" for hero in table.world.heroes))
    assert table.world.campaign.encounters == 20
    if batch == 0:
        assert_replays(table)
