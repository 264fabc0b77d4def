"""The campaign ends when the Autarch is set dead, and goes on when she is set alive."""

import pytest

from tests.player import Player, assert_replays
from tests.table import Table
from warlog.domain.encounters import KINDS
from warlog.domain.model.campaign.calendar import LAST_SEASON
from warlog.domain.model.missions.mission import MissionBrokenOff, MissionEnded
from warlog.projections.command_line import quoted

DEAD = "empire.dead_leaders+=the-autarch"
ALIVE = "empire.dead_leaders-=the-autarch"
PLANS = {"diplomacy": "alliance sunriders", "infiltration": "sabotage empire", "skirmish": "conquest sightrock"}


@pytest.mark.parametrize("figure", ["empire.dead_leaders", "quests.slain"])
def test_her_death_wins_the_campaign_and_her_life_takes_that_back(table, figure):
    table.set(f"{figure}+=the-autarch")
    assert table.state["outcome"] == "victory"
    table.set(f"{figure}=none")
    assert table.state["outcome"] is None
    assert table.offered[0] == "season start"


def test_the_victory_is_pyrrhic_if_the_same_ruling_takes_the_capital(table):
    assert table.set(DEAD, "capital_fallen=yes").state["outcome"] == "pyrrhic-victory"


def test_a_set_up_in_which_she_is_dead_has_ended():
    assert Table("--from 'factions.empire.dead_leaders = [\"the-autarch\"]'").state["outcome"] == "victory"


def test_a_table_may_play_on_without_her_and_a_set_up_keeps_that(table):
    table.set(DEAD, "outcome=none")("note Later")
    assert table.state["outcome"] is None
    assert Table(f"--from {quoted(table('export --format setup --for gm'))}").state["outcome"] is None


def test_an_outcome_with_another_cause_stands(table):
    assert table.set("outcome=defeat").set(DEAD).set(ALIVE).state["outcome"] == "defeat"
    table.set("outcome=none", "quests.gauntlet_run=yes").mission("quest the-animaelic-forest")("mission end success")
    assert table.set(DEAD).set(ALIVE).state["outcome"] == "victory"


def test_a_victory_by_assassination_is_taken_back_too(table):
    table.mission("assassination the-autarch")("mission end success")
    assert table.set(ALIVE).state["outcome"] is None


@pytest.mark.parametrize("in_mission", [True, False])
@pytest.mark.parametrize("kind", KINDS)
def test_a_running_fight_is_closed_and_undo_opens_it_again(table, kind, in_mission):
    table.with_heroes()
    if in_mission:
        table.mission(PLANS.get(kind, "conquest prominence"), "mira tam")
    table(f"{kind} start --quick")
    player = Player(table, seed=2)
    for _ in range(6):
        player.step()
    before = table.snapshot()
    assert table.world.encounter
    table.set(DEAD)
    assert (table.state["outcome"], table.world.mission, table.world.encounter) == ("victory", None, None)
    table("undo")
    assert table.snapshot() == before
    table("redo")
    assert table.set(ALIVE).offered
    assert_replays(table)


def test_a_mission_with_another_aim_is_broken_off_with_no_reward(table):
    table.with_heroes().mission("conquest sightrock", "mira").set(DEAD)
    assert table.events(MissionBrokenOff)
    assert table.world.regions["sightrock"].owner != "stronghold"
    assert (table.state["step"], table.world.heroes["mira"].waiting_advances) == ("aftermath", 1)


def test_a_party_that_has_not_set_out_earns_nothing(table):
    table.with_heroes()("mission plan conquest sightrock")
    table.set("step=prepare")("mission party mira")
    assert table.set(DEAD).world.mission is None
    assert table.world.heroes["mira"].waiting_advances == 0


def test_a_mission_to_kill_her_succeeds(table):
    table.with_heroes().mission("assassination the-autarch", "mira").set(DEAD)
    assert table.event(MissionEnded).success


def test_the_finale_is_won_in_mid_fight(table):
    table.with_heroes().set(f"year={LAST_SEASON.year}", f"season={LAST_SEASON.season}", "step=prepare")
    table("mission start mira", "skirmish start --quick")
    table.set(DEAD)
    assert table.event(MissionEnded).success
    assert (table.state["outcome"], table.world.encounter) == ("victory", None)


def test_a_result_that_waited_for_a_choice_is_settled_as_suggested(table):
    table.with_heroes().mission("heist sunriders", "mira")("infiltration start --quick", "infiltration end success")
    assert table.world.mission.result
    table.set(DEAD)
    assert table.event(MissionEnded).success
    assert (table.state["outcome"], table.world.treasury.windfall.total) == ("victory", 1)
