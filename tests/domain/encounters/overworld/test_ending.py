import pytest

from tests.domain.encounters.overworld.field import PIKES, RIDERS, Field, duel


def test_a_side_with_no_army_left_loses_at_once():
    field = Field(PIKES, RIDERS)
    field.attack("4 3")
    ours, theirs = field.result.accounts
    assert (field.war, field.result.winner, field.result.rounds) == (None, "players", 1)
    assert (ours.lost, ours.withdrawal, theirs.lost, theirs.withdrawal) == ((), 0, (("", 1),), 1)
    field.refused("occupy", "not the time")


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


@pytest.mark.parametrize(("line", "winner"), [("concede", "gm"), ("concede gm", "players"), ("concede --truce", None)])
def test_a_side_may_concede_or_both_agree_a_truce_at_any_time(line, winner):
    field = duel()
    field.attack("4 3")
    field(line)
    assert field.result.winner == winner


def test_a_side_holds_a_region_if_it_alone_has_armies_there():
    regions = (
        "region echo 0301-0410",
        "region cantlands 0101-0110",
        "region boars-hollow 1001-1010",
    )
    field = duel(*regions)
    field("concede --truce")
    assert [each.regions for each in field.result.accounts] == [("cantlands",), ("boars-hollow",)]
    assert field.table.state["regions"]["cantlands"]["owner"] == "neutral"


def test_when_the_sides_cannot_meet_the_first_offer_is_a_truce():
    field = Field("terrain impassable 0501-0510", PIKES, "army --at 0905 --for gm")
    taken = []
    while field.war:
        taken.append(field.table.offered[0])
        field.table(taken[-1])
    assert taken == ["overworld pass"] * 3 + ["overworld concede --truce"]
