import pytest

from tests.domain.fate.stunts.test_seeded import with_random_stunts
from tests.player import Player, assert_replays
from tests.table import Table

STARTS = (
    "--quick",
    "",
    "--quick --against empire",
    "--quick --foes rescue",
    "--against gravewood --leader sdila --guards tough-guard,observant-guard",
)


def free_everyone(table):
    for hero in table.world.heroes:
        table.set(f"heroes.{hero}.status=free", f"heroes.{hero}.consequences=[]")


@pytest.mark.parametrize("batch", range(10))
def test_the_test_player_finishes_ten_infiltrations(batch):
    options = "--option randomizer=deck" if batch == 3 else ""
    table = Table(options, seed=batch).with_heroes()
    if batch % 3 == 1:
        table.set("built.map-hall=yes", "built.shadow-hall=yes", "built.kinetic-greaves=yes")
    if batch > 6:
        with_random_stunts(table, batch)
    for seed in range(10 * batch, 10 * batch + 10):
        if not table.world.aspects.aspects:
            table('aspect add "A Friend Within" --invokes 2')
        table(f"infiltration start {STARTS[seed % 5]} --difficulty {1 + seed % 4}")
        Player(table, seed, sensible=1 if seed % 7 == 0 else 0.7).finish_encounter(careful=0.02)
        free_everyone(table)
    assert table.world.campaign.encounters == 10
    if batch < 2:
        assert_replays(table)
