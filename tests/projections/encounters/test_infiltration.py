from tests.domain.encounters.infiltration.house import FAILS, SUCCEEDS, House, with_heroes

DRAWING = """\
+-------------+-------------+-------------+
|0,0 Outside  |1,0          |2,0          |
|> Tam        |Thievery 4   |ALARM        |
|@ Wren       |2 suns 1 moon|x [?] Guard  |
|             |@ Mira       |             |
+-------------+-------------+-------------+
              |1,1          |2,1          |
              |             |x [W] Guard 2|
              +-------------+-------------+
"""


def test_the_board_shows_challenges_alarms_and_what_each_guard_is_about():
    house = House("OTA/_..", "2,0 n", "2,1 w", terms="difficulty = 4\nsuns = 2\nmoons = 1")
    house("move 1,0", f"resolve {FAILS}")
    house.table("absorb")
    board = house.table("show encounter")
    assert DRAWING in board
    assert "0 of 1 beaten" in board


def test_the_largest_made_up_house_fits_the_screen():
    table = with_heroes(count=5)
    table("infiltration start --quick")
    board = table("show encounter")
    assert max(map(len, board.splitlines())) <= 80
    assert all(zone in board for zone in table.world.encounter.zones)


def test_the_figures_name_each_guards_state_and_who_has_left():
    house = House("OTA", "2,0 west")
    house("move 1,0", f"resolve {SUCCEEDS}")
    house.next_exchange()("pass")
    house("move 1,0 --done")
    house.next_exchange()("move outside")
    figures = house.table.json("show")["encounter"]
    assert figures["guards"] == {"guard": {"state": "unaware", "facing": "east"}}
    assert (figures["escaped"], figures["captured"], figures["alarms"]) == (["mira"], [], ["2,0"])
    assert figures["security"]["1,0"]["done"]


def test_the_chronicle_tells_the_story_and_leaves_out_the_patrols():
    house = House("OT.", "2,0 w")
    house("move 1,0 --done")
    house.until("guard")('detect --dice "++++ 0000" --ok')
    story = " ".join(house.table("export").split())
    assert "gains a boost and is alerted at the sight of Mira." in story
    assert "patrols" not in story


def test_the_odds_of_a_capture_are_counted():
    house = House("OT", "1,0 n")
    house("move 1,0 --done", "guard guard alerted")
    assert "captured" in house.until("guard").table("odds -- infiltration capture").lower()
