"""Seeded battles of every kind, played to the end."""

import pytest

from tests.player import Player, assert_replays
from tests.table import Table
from warlog.domain.encounters.battle.events.endings import ResultFixed
from warlog.domain.encounters.battle.state import Battle
from warlog.projections.command_line import line_for

KINDS = [
    "--quick",
    "--quick --kind ambush",
    "--quick --kind ambush --aggressor enemy",
    "--quick --kind massacre",
    "--quick --kind massacre --aggressor enemy --limit 1 --doom killed",
    "--quick --kind check --stronger band",
    "--quick --kind complication --stronger enemy",
    "--quick --hotspots 2",
    "--units militia=1,scout=1 --enemies bandit=2 --kind ambush --advantage enemy",
    "",
]


def opened(seed):
    table = Table(seed=seed)
    table(f"battle start {KINDS[seed % len(KINDS)]}")
    return table


@pytest.mark.parametrize("seed", range(100))
def test_the_player_finishes_a_battle_of_any_kind(seed):
    table = opened(seed)
    Player(table, seed).finish_encounter(careful=0.05)
    assert table.state["encounter"] is None
    if seed < 3 * len(KINDS):
        assert_replays(table)


@pytest.mark.parametrize("seed", range(len(KINDS)))
def test_always_taking_the_first_offer_ends_it_with_a_winner(seed):
    table = opened(seed)
    Player(table, seed, sensible=1).finish_encounter(limit=600)
    assert table.event(ResultFixed).winner is not None


@pytest.mark.parametrize("seed", range(len(KINDS)))
def test_every_offer_is_accepted_and_every_state_survives_a_checkpoint(seed):
    table = opened(seed)
    player = Player(table, seed)
    for step in range(40):
        battle = table.world.encounter
        if battle is None:
            break
        assert Battle.model_validate_json(battle.model_dump_json()).model_dump() == battle.model_dump()
        if step % 8 == 0:
            for offer in table.campaign.actions():
                table(line_for(offer.command), "undo")
        player.step()


@pytest.mark.parametrize("plan", ["conquest green-vale", "alliance gravewood", "sabotage gravewood"])
def test_a_quick_battle_settles_any_mission(plan):
    table = Table().with_heroes().mission(plan, "mira tam wren")
    table("battle start --quick")
    Player(table, 1, sensible=1).finish_encounter()
    assert table.state["mission"] is None or table.state["mission"]["success"] is not None
    assert_replays(table)
