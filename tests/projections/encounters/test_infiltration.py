from tests.domain.encounters.infiltration.house import FAILS, SEER, SUCCEEDS, TRAPPER, House, with_heroes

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
    assert "A guard spotted Mira." in story
    assert "patrols" not in story


def test_the_odds_of_a_capture_are_counted():
    house = House("OT", "1,0 n")
    house("move 1,0 --done", "guard guard alerted")
    assert "captured" in house.until("guard").table("odds -- infiltration capture").lower()


def test_the_scried_zone_is_face_down():
    table = House("OT..", SEER).table
    assert "watches 2,0" in table("stunt orb-of-scrying 2,0")
    assert table.json("show")["encounter"]["scried"] == {"seer": "2,0"}
    assert "scried" in table("show encounter")
    assert table.json("show --for players")["encounter"]["scried"] == {}
    assert "scried" not in table("show encounter --for players")
    assert "watches" not in table("log --for players") + table("--json log --for players")


def test_the_board_shows_what_is_beaten_trapped_and_titled_and_who_has_access():
    house = House("OT.D", TRAPPER)
    house.table("aspect add Livery --invokes 1")
    house('name 3,0 Hall --title "the steward"', "burn livery hall --hero wren", "move 1,0", f"resolve {SUCCEEDS}")
    house.until("trapper")("trap --dice 0000 --ok")
    board = house.table("show encounter")
    for shown in ("Thievery done", "TRAP", "The steward in Hall (3,0)", "Wren to Hall (3,0)"):
        assert shown in board


def test_the_board_says_whether_the_alarm_has_sounded():
    house = House("OTA", "2,0 n")
    assert "silent" in house.table("show encounter")
    house("pass", "guard guard alerted")
    assert "Ending it there sounds the alarm" in house.until("guard").table("next")
    house("pass")
    assert "sounded" in house.table("show encounter")
    assert "places 2 more guards" in house.table("next")


def test_next_says_who_lays_a_zone_and_then_who_places_the_alarms():
    table = with_heroes("built.map-hall=yes")
    assert "The Autarch player lays zone 1 of 9" in table("infiltration start", "next")
    assert "Guards:" not in table("show encounter")
    table(*(f"infiltration lay {x},0" for x in range(1, 10)))
    assert "places 1 alarm, by the Map Hall" in table("next")


def test_next_says_where_a_patrol_leads_and_to_whom():
    house = House("OT.", "2,0 w")
    house("move 1,0 --done")
    assert "patrol leads to 1,0, and to Mira" in house.until("guard").table("next")


def test_a_challenge_is_told_by_its_title_and_a_blunder_with_the_guards_just_as_near():
    house = House("OT.", "2,0 n", "2,0 s")
    told = house('name 1,0 Strongroom --title "The Iron Lock"', "move 1,0", f"resolve {FAILS}")
    assert "takes on The Iron Lock" in told
    assert "prefers: Guard 2" in told


def test_a_move_that_a_trap_cuts_short_is_told_with_the_trap():
    house = House("OT..", TRAPPER).until("trapper")
    assert 'Mira is halted by "Wires"' in house("trap Wires --dice 0000 --ok", "reinforce --none", "move 3,0")


def test_an_ending_says_whether_the_deed_was_done_and_whether_anyone_got_away():
    assert "1 security challenge unresolved" in House("OT")("withdraw", "withdraw", "withdraw")

    house = House("OT")
    house("move 1,0", f"resolve {SUCCEEDS}")
    assert "The deed is done" in house.next_exchange()("move outside")

    house = House("OT")
    house("move 1,0", f"resolve {SUCCEEDS}")
    told = house.next_exchange()("concede")
    assert "Mira gives up, and is captured" in told
    assert "nobody got away" in told
