import pytest

from tests.domain.encounters.overworld.field import GARRISON, MAREN, PIKES, RIDERS, Field, duel


def test_a_round_has_three_phases_and_the_players_go_first_in_each():
    field = duel(phase="strategic")
    seen = []
    for _ in range(7):
        seen.append((field.war.exchange, field.war.phase, field.war.side))
        field("pass")
    phases = ("strategic", "military", "movement")
    round_1 = [(1, phase, side) for phase in phases for side in ("players", "gm")]
    assert seen == [*round_1, (2, "strategic", "players")]


def test_each_phase_allows_only_its_own_actions():
    field = duel(phase="strategic")
    field.refused("move 0304 --as pikes", "not the time")
    field("pass --to military")
    field.refused("strategy Feint", "not the time")
    field("pass --to movement")
    field.refused("attack riders --as pikes", "not the time")


def test_undo_goes_back_by_a_sides_turn_or_by_a_round():
    field = duel()
    field("move 0304 --as pikes", "pass", "move 0505 --as riders")
    field.table("undo turn")
    assert (field["ash-pikes"].at, field["fen-riders"].at, field.war.side) == ("0304", "0405", "gm")
    field.table("undo exchange")
    assert (field["ash-pikes"].at, field.war.phase) == ("0305", "strategic")


def test_a_side_with_no_army_left_loses_at_once():
    field = Field(PIKES, RIDERS)
    field.attack("4 3")
    ours, theirs = field.result.accounts
    assert (field.war, field.result.winner, field.result.rounds) == (None, "players", 1)
    assert (ours.lost, ours.withdrawal, theirs.lost, theirs.withdrawal) == ((), 0, (("", 1),), 1)
    field.refused("occupy", "not the time")


def test_captures_are_settled_before_a_side_with_no_army_loses():
    field = Field(PIKES, RIDERS, MAREN, GARRISON)
    field.attack("2 5")
    assert field.war.cornered
    field("submit")
    assert (field.war, field.result.accounts[0].captives) == (None, ("maren",))


def test_objectives_win_only_when_all_are_held_at_the_end_of_a_round():
    field = duel("objective players 0305 0109")
    field("pass --to movement", "pass --to movement", "move 0109 --as rearguard", "pass")
    assert field.war.exchange == 2
    field("pass")
    assert (field.result.winner, field.result.rounds) == ("players", 2)


def test_if_both_sides_hold_their_objectives_the_war_is_drawn():
    field = duel("objective players 0305", "objective gm 0405")
    field("pass --to strategic")
    assert field.result.winner is None
    assert [account.withdrawal for account in field.result.accounts] == [0, 0]


@pytest.mark.parametrize(("hp", "winner"), [(1, "gm"), (2, None), (3, "players")])
def test_after_the_last_round_the_side_with_more_hp_wins(hp, winner):
    field = duel(pikes=f"--hp {hp}", riders="--hp 2", start="--rounds 2")
    field("pass --to military", "pass --to military")
    assert (field.result.winner, field.result.rounds) == (winner, 2)


def test_when_the_sides_cannot_meet_the_first_offer_is_a_truce():
    field = Field("terrain impassable 0501-0510", PIKES, "army --at 0905 --for gm")
    taken = []
    while field.war:
        taken.append(field.table.offered[0])
        field.table(taken[-1])
    assert taken == ["overworld pass"] * 3 + ["overworld concede --truce"]


def test_the_strategic_phase_leads_with_a_strategy_until_all_have_acted():
    field = duel(phase="strategic")
    assert field.table.offered[0].startswith("overworld strategy")
    while (line := field.table.offered[0]).startswith("overworld strategy"):
        field.table(line)
    assert line == "overworld pass"
