import pytest

from tests.domain.encounters.battle.field import band, enemy

WREN, TAM = band("Wren", "a5", move=11), band("Tam", "a1")
HOB, PELL = enemy("Hob", "i5"), enemy("Pell", "i9")


def test_those_who_surrender_count_as_out_and_are_captured_if_their_side_loses(field):
    field.begun(WREN, TAM, HOB, PELL)("battle surrender hob", "battle surrender")
    assert field.battle["turn"] == "tam"
    told = field("battle surrender --side enemy")
    assert "The band holds the field" in told and "Captured: Hob and Pell." in told
    assert "withdraws for 1 day" in told and field.battle is None


def test_a_decoy_holds_the_zone(field):
    field.begun(WREN, HOB, kind="ambush")
    assert "The band holds the field" in field("battle surrender hob")


def test_leaving_takes_one_step_from_the_border(field):
    field.begun(band("Wren", "e5"), band("Tam", "d5"), HOB | {"at": ["i1"]}, kind="ambush")
    field.refused("battle leave", "is 5 steps, and Wren may take 4")
    assert "Tam flees the zone" in field("battle pass", "battle reveal d5", "battle leave")


def test_a_fleer_followed_in_the_same_exchange_has_no_bonus(field):
    field.begun(WREN, HOB)("battle leave", "battle pursue wren")
    told = field("battle chase --dice 'wren=3,3,3 hob=1,1,2 wren=3,3,3 hob=1,1,2'")
    assert "head start" not in told and "Wren 4, Hob 12" in told and "Wren is captured" in told


def test_a_fleer_followed_an_exchange_late_has_a_bonus_on_the_first_check(field):
    field.begun(WREN, TAM, HOB, PELL)("battle leave")
    field.until("hob", exchange=2)("battle leave --following wren", "battle surrender tam")
    told = field("battle chase --dice 'wren=1,2,2 hob=2,2,3 wren=1,3,3'")
    assert "11 +2 = 13 (bonus: head start): margin 8" in told
    assert "Wren 12, Hob 3" in told and "Wren escapes" in told


def test_a_fleer_not_followed_by_the_end_of_the_next_exchange_has_escaped(field):
    field.begun(WREN, TAM, HOB)("battle leave")
    assert field.until("hob", exchange=2, round=5)["wren"]["fate"] is None
    field.until("hob", exchange=3).refused("battle leave --following wren", "already escaped")


@pytest.mark.parametrize(("exchange", "told"), [(2, "Still in flight"), (3, "Wren escapes")])
def test_the_table_may_record_a_later_pursuit(field, exchange, told):
    field.begun(WREN, HOB)("battle leave")
    assert told in field(f"battle pursue wren --exchange {exchange}")


@pytest.mark.parametrize("stages", [1, 2])
def test_when_time_runs_out_a_tie_goes_to_the_fleer(field, stages):
    field.begun(WREN, HOB)("battle leave", "battle pursue wren")
    told = field(f"battle chase --stages {stages} --dice '{'6,6,4 ' * 10 * stages}'")
    assert f"goal of {12 * stages}: Wren 0, Hob 0" in told and "Wren escapes" in told


def test_a_caught_fleer_may_be_brought_to_a_new_clash(field):
    field.begun(WREN, HOB, PELL)("battle leave", "battle pursue wren --as pell")
    field("battle chase --clash --dice '6,6,4 1,1,1 6,6,4 1,1,1'", "battle begin")
    assert [bool(field[id]["area"]) for id in ("wren", "pell")] == [True, True]
    assert field.world.encounter.fight.members == ["wren", "pell"]
    assert "The band withdraws" in field("battle surrender pell")


def test_one_who_left_hidden_is_hunted_in_an_infiltration_and_escapes_by_leaving_it(field):
    field.begun(WREN, HOB, kind="ambush")("battle leave", "battle pursue wren", "battle chase")
    field("battle terrain open a1 i9", "battle place hob i9", "battle place wren a1")
    field(f"battle begin --dice '{field.hands()}'", "battle round")
    assert (field.battle["type"], field.battle["unaware"]) == ("infiltration", "enemy")
    assert "Wren escapes" in field("battle leave") and field.battle is None


def test_the_table_may_choose_a_chase_for_one_who_left_hidden(field):
    field.begun(WREN, HOB, kind="ambush")("battle leave", "battle pursue wren")
    assert "Toward a goal of 12" in field("battle chase --way chase")


def test_a_chase_by_the_side_that_goes_on_to_lose_fails_or_is_reversed(field):
    field.begun(WREN, HOB, TAM)("battle leave", "battle leave --following wren")
    field.refused("battle chase", "has not lost")
    assert "Wren escapes" in field("battle release")
    field("undo", "battle reverse")
    assert "Hob is captured" in field("battle chase --dice 'hob=6,6,4 hob=6,6,4 1,1,1 1,1,1'")


def test_after_a_halt_nobody_wins_and_only_those_already_following_chase(field):
    field.begun(WREN, HOB, TAM, band("Odo", "a9"), PELL)
    field("battle leave", "battle leave --following wren", "battle leave")
    assert "Tam escapes" in field("battle end")
    field.refused("battle pursue wren", "Only a winner")
    told = field("battle chase")
    assert "Nobody has won" in told and "withdraws" not in told


def test_a_massacres_victims_get_out_only_by_the_escape_tile_and_within_the_limit(field):
    people = enemy("Hob", "h5", strength=9), enemy("Pell", "a5"), band("Wren", "e1")
    field.begun(*people, kind="massacre", escape=["e"])
    field("battle pass", "battle pass", "battle reveal e1", "battle surrender")
    assert "Hob escapes" in field.until("hob")("battle leave")
    field.refused("battle leave", "is 9 steps")
    told = field.until("pell", exchange=2, round=5)("battle pass")
    assert "Time has run out. The band holds" in told and "Pell is captured" in told
    assert "Hob comes through with 9 hits and 0 markers" in told


def test_victims_who_are_out_share_the_doom_of_those_left_behind(field):
    people = band("Wren", "f5"), enemy("Hob", "g5", "e", strength=1, out_at=1), PELL
    field.begun(*people, kind="massacre", limit=1, doom="killed")
    field("battle reveal f5", "battle attack hob --ok --dice '3,3,3 6,6 6,6,4'")
    assert "Hob and Pell are killed" in field.until("pell", round=5)("battle pass")


@pytest.mark.parametrize("terms", ["--escape c", "--limit 3"])
def test_a_massacre_has_its_escape_on_an_edge_and_at_most_two_exchanges(field, terms):
    assert field.refused(f"battle start --kind massacre {terms}", status=2)


def test_a_complication_pools_margins_and_a_failure_hurts(field):
    field.set_up(band("Wren"), band("Tam"), HOB, PELL, kind="complication", stronger="enemy")
    field("battle struggle --dice '1,2,2 4,4,4'")
    assert (field.battle["pool"], field["tam"]["hits"]) == (3, 6)
    assert "Wren and Tam escape" in field("battle concede")
    told = field("undo", "battle struggle --dice '1,1,1 1,1,2'")
    assert "The pool is 12" in told and "Pell is out" in told and "Hob escapes" in told


def test_a_complication_is_lost_when_all_the_band_are_out(field):
    field.set_up(band("Wren", strength=2, out_at=1), HOB, kind="complication")
    assert "The enemy holds" in field("battle struggle --dice '4,4,4 3,3,3'")


def test_a_failed_single_check_loses_the_battle(field):
    field.set_up(band("Wren"), band("Tam"), HOB, kind="check")
    assert "Wren and Tam are out" in field("battle check tam --out 2 --dice 3,4,4")


def test_surrender_takes_a_spotted_decoy_with_it(table):
    table("battle start --kind ambush", "battle add Wren --side band", "battle add Tam --side band", "battle add Hob")
    table("battle place hob b5 --facing e", "battle place wren e5 h1", "battle place tam i9 h9", "battle begin")
    assert table.offered[0] == "battle discard e5 --as wren"
    table("battle surrender wren")
    assert table.offered[0].startswith("battle round")


def test_killing_the_autarch_wins_even_in_a_battle_that_stands_alone(table):
    table.with_heroes()("battle start --kind check --enemies the-autarch=1 --heroes mira", "battle check --dice 1,1,2")
    table("battle kill autarch")
    assert table.state["outcome"] == "victory"
