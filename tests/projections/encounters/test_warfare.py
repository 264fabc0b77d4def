from tests.domain.encounters.warfare.field import battle, siege


def test_the_board_shows_the_ground_the_forces_and_their_units_figures():
    table = siege("cannons=2,cavalry=1", "archers=2", champions=["tam"])
    board = table("show encounter")
    words = " ".join(board.split())
    assert all(text in board for text in ("* Strategic", "x Keep", "x [2] Voss", "> [3] Odile"))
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
    assert (shown["attacker"], shown["forces"]["voss"]["zone"]) == ("stronghold", "0,2")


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
