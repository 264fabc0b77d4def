"""What each export holds."""

import re
import tomllib
from pathlib import Path

import pytest

from tests.player import Player
from tests.program import warlog
from tests.table import Table
from warlog.application import Campaign


def test_a_session_log_has_a_recap_and_leaves_out_undone_play(table):
    table.with_heroes()(
        "session start --title Thaw --date 2026-03-01",
        "season start",
        "gather --dice food=6,6,6 --dice timber=4,4",
    )
    table(
        "note Regretted",
        "undo",
        "build barracks",
        "feed",
        "upkeep end",
        "mission plan conquest sightrock",
    )
    table("mission start mira", "note Rain.", "mission end success", "session end", "note Later")
    text = table("export --session 1")
    assert re.findall(r"(?m)^#+ (.*)", text) == ["Highmoor, Session 1: Thaw", "Conquest of Sightrock"]
    assert "Highmoor took Sightrock." in text
    assert "Highmoor built Barracks." in text
    assert "> Rain." in text
    assert not any(each in text for each in ("Regretted", "Later", "joined the heroes"))


@pytest.mark.parametrize(("seed", "options"), [(0, ""), (1, "--option randomizer=deck"), (2, ""), (3, "")])
def test_an_exported_script_makes_a_campaign_in_the_same_state(seed, options):
    table = Table(options, seed=seed).with_heroes()
    table(
        "session start",
        "note $'Two\\nlines, \"quoted\" and \\\\ $HOME'",
        "note -- --dashes",
        "mark early",
    )
    player = Player(table, seed, encounters=True)
    for step in range(500):
        player.step()
        if step % 50 == 49:
            table("undo 3")
    Path("script.txt").write_text(table("export --format script --for gm"))
    warlog("-c again.warlog run script.txt")
    with Campaign.open("again.warlog") as campaign:
        again = Table(campaign=campaign)
        assert again.state | {"entry": 0} == table.state | {"entry": 0}
        assert again("export") == table("export")


def test_a_set_up_file_keeps_what_differs_and_goes_back_to_before_the_mission(table):
    table.with_heroes().set("stability=2").mission("conquest sightrock", "mira")
    text = table("export --format setup --for gm")
    written = tomllib.loads(text)
    assert text.startswith("# A mission or encounter under way is not kept.")
    assert written["stronghold"] == {"stability": 2}
    assert (written["step"], written["plan"]) == ("prepare", "conquest sightrock")


def test_the_record_marks_where_a_mission_is_left_behind(table):
    table.with_heroes()("skirmish start --quick", "skirmish end success", "note Home")
    assert "### Afterwards\n\n**#7** Home" in table("export --detail full")
