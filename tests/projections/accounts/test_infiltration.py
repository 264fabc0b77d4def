from pathlib import Path

from tests.domain.encounters.infiltration.house import SUCCEEDS, House
from tests.projections.accounts.fights import account, course, feats, played
from tests.table import Table

EXAMPLES = Path(__file__).parents[3] / "examples"


def counting_house():
    table = Table(seed=5)
    house = "infiltration-counting-house.toml"
    Path(house).write_bytes((EXAMPLES / house).read_bytes())
    lines = (EXAMPLES / "infiltration.txt").read_text(encoding="utf-8").splitlines()
    table(*(line for line in lines if line and not line.startswith(("#", "new "))))
    return table


def test_it_is_told_by_security_challenge_and_capture():
    told = account(counting_house())
    assert course(told) == [
        "The Sleeping Hounds: Mira beat it in the second exchange.",
        "The Iron Lock: Wren beat it in the second exchange.",
        "The Night Clerk: Tam beat it in the third exchange.",
        "Second exchange: A Watchman spotted Tam.",
        "Third exchange: Wren got away. A Watchman captured Tam.",
        "Fourth exchange: Mira got away.",
    ]
    assert told.turning_point == (
        "In the third exchange, Tam beat the last of them, The Night Clerk. "
        "In the third exchange, a Watchman captured Tam. Wren and Mira got away."
    )


def test_a_capture_is_not_told_as_a_fall():
    captures = [each for each in feats(account(counting_house())) if "security" not in each]
    assert captures == ["A Watchman captured Tam."]


def test_a_room_with_no_name_is_told_by_where_it_lies():
    house = House("OT..")
    house("move 1,0", f"resolve {SUCCEEDS}")
    assert course(account(house.table)) == [
        "The Thievery challenge in the west of the house: Mira beat it in the first exchange."
    ]


def test_an_escape_that_the_table_takes_back_is_not_told():
    table = House("OT..").table.set("escaped+=mira")
    assert course(account(table)) == ["First exchange: Mira got away."]
    assert course(account(table.set("captured+=mira"))) == ["First exchange: Mira was captured."]


def test_the_test_players_infiltrations_are_told_truly():
    for told, house in played("infiltration", ["--quick", "--quick --against gravewood", "--quick"]):
        story = " ".join(course(told))
        assert story.count(" beat it ") == len(house.security) - len(house.unresolved)
        for id in (*house.captured, *house.escaped):
            assert house.characters[id].name in told.turning_point
        assert ("got away" in story) == bool(house.escaped)
        assert ("sounded the alarm" in story) == house.sounded
