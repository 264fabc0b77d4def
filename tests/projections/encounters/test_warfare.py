from tests.domain.encounters.warfare.field import armed, battle, opened, siege, wins
from warlog.projections.encounters.warfare.board import outcome


def test_the_board_shows_the_ground_the_forces_and_their_units_figures():
    table = siege("cannons=2,cavalry=1", "archers=2", champions=["tam"])
    board = table("show encounter")
    words = " ".join(board.split())
    for text in ("* Strategic", "x Keep", "x [2] Voss", "> [3] Odile"):
        assert text in board
    assert "Odile, with Tam attacks 0,2 2 cannons and 1 cavalry" in words
    assert "Cannons 0 6 2 Siege 2, 3 aimed, range 3" in words
    assert max(map(len, board.splitlines())) <= 80


def test_the_figures_say_where_every_unit_is():
    table = battle("infantry=2", "militia=2")
    table("warfare clash voss all:militia --ok --dice 'odile=0 voss=0'")
    shown = table.state["encounter"]
    assert shown["units"]["militia"] == {
        "kind": "militia",
        "owner": "crescent-hold",
        "force": "voss",
        "lost": True,
    }
    assert shown["attacker"] == "stronghold"
    assert shown["forces"]["voss"]["zone"] == "0,2"


def test_a_clash_reads_as_a_story():
    table = battle("cavalry=2", "militia=2", road=4)
    told = table("warfare move 0,2", "warfare clash voss all:militia --ok --dice 'odile=-2 voss=0'")
    assert told.splitlines()[:6] == [
        "Odile closes with Voss.",
        "Odile charges Voss' militia with 2 cavalry.",
        "2 cavalry: Fighting +4, rolled -2 (-2), Charge +2 = 4.",
        "Militia: Armor +2, rolled 0 (0) = 2.",
        "4 against 2: success.",
        "Voss loses 1 militia.",
    ]


def test_the_odds_of_a_clash_count_the_units_lost():
    table = battle("infantry=2", "militia=2")
    assert "units lost" in table("odds -- warfare clash --ok").lower().replace("_", " ")


def test_the_board_marks_a_gauntlets_far_end_and_a_beast_as_its_own_unit():
    table = opened("--quick --foes run-the-gauntlet", armed().set("units.pelakhar=1"))
    words = " ".join(table("show encounter").split())
    assert words.count("* Far end") == 2
    assert "* Strategic" not in words
    assert "itself" in words


def test_an_action_with_no_check_has_no_odds_to_count():
    table = battle("infantry=2", "militia=2")
    table("warfare pass")
    assert outcome(table.events()) == {}


def test_lent_units_are_told_apart_from_a_commanders_own():
    table = opened("", armed().set("disposition.gravewood=5"))
    assert "Odile leads 1 militia, with 2 archers from Gravewood." in table("warfare assign odile gravewood.archers=2,militia=1")


def test_the_set_up_says_who_lays_the_next_zone():
    table = opened()
    assert "The attacker lays zone 2" in table("warfare assign", "warfare lay 0,0")


def test_a_breach_says_what_capped_it():
    table = siege("infantry=1", road=2)
    assert "takes 3 physical stress (capped by Engineering)" in table('warfare breach --ok --dice "odile=+4 keep=-4"')


def test_casualties_show_their_working():
    table = battle("cavalry=2", "militia=2")
    told = table(f"warfare clash voss cav:mil cav:mil {wins('odile', 'voss', 2)}")
    assert "(2 lost + 2 militia) / 4" in " ".join(told.split())


def test_the_board_keeps_a_force_that_is_gone():
    table = battle("militia=1", "infantry=1", voss="command=6")
    table(f"warfare clash {wins('voss', 'odile')}")
    assert "Odile attacks gone 1 militia" in " ".join(table("show encounter").split())
