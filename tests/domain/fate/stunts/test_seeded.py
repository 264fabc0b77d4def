import random

import pytest

from tests.player import Player, assert_replays
from tests.table import Table
from warlog.content.library import Library
from warlog.domain.model.characters.stunts import Stunt

LEARNABLE = [id for id, each in Library().all(Stunt).items() if each.skill]


def with_random_stunts(table, seed):
    chance = random.Random(seed)
    for hero in table.world.heroes:
        stunts = ",".join(chance.sample(LEARNABLE, 14))
        table.set(f"{hero}.stunts={stunts}", f"{hero}.bound_to=obsidian-wood")
        table.set(f"{hero}.skills.channeling=12", f"{hero}.skills.lore=4")
    return table


@pytest.mark.parametrize("seed", range(3))
def test_the_test_player_finishes_a_campaign_with_every_conflict_played_and_random_stunts(seed):
    table = with_random_stunts(Table(seed=seed).with_heroes(), seed)
    Player(table, seed, encounters=True).finish_campaign()
    assert table.state["outcome"]
    if seed == 0:
        assert_replays(table)
