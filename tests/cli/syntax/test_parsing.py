"""From the words of a line to a command."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cli.junk import JUNK
from tests.program import refused, warlog
from tests.table import Table, command
from warlog.application import commands
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.syntax.shared_options import SharedOptions
from warlog.cli.syntax.words import split
from warlog.projections.command_line import quoted

NEW = "new a.warlog --name Highmoor --players Ana,Ben --seed 1"


FUZZED = Table().upkeep(food="6,4", luxuries="1")


@pytest.mark.parametrize("name", ["Boar\u2019s_HOLLOW", '"boars hollow"', "boar's-hollow", "holl", "bóars-h"])
def test_a_name_matches_however_it_is_typed(table, name):
    assert table(f"show {name}").startswith("Boar's Hollow")


@pytest.mark.parametrize("text", ["-2 to morale", "-c is for campaign", "Room#3", "--json please"])
def test_text_that_looks_like_an_option_is_a_value(table, text):
    assert table.json(f"note {quoted(text)}")["text"] == text


def test_choices_in_a_list_may_be_shortened_too():
    table = Table().with_heroes().mission("heist gravewood", "wren")
    table("mission end success --steal lux")
    assert table.stronghold["windfall"]["luxuries"] > 0


def test_colour_codes_pasted_from_a_terminal_are_no_part_of_a_name():
    table = Table()
    table("hero add '\x1b[1;31mMira\x1b[0m' --skills fighting=4")
    assert table.state["heroes"]["mira"]["name"] == "Mira"


def test_a_path_may_start_from_the_home_folder_and_a_text_is_left_alone(monkeypatch):
    Path("home/My Games").mkdir(parents=True)
    Path("home/roster.csv").write_text("Name\nMira\n")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path("home").absolute()))
    warlog(NEW, "shell", stdin='hero import ~/*.csv\nnote ~/x\nbackup "~/My Games/b.db"\ndump -o ~/d.jsonl\n')
    story = [each["text"] for each in warlog('-c "~/My Games/b.db" log --json').json["entries"]]
    assert story[1:] == ["Mira joins the heroes.", "~/x"]
    assert Path("home/d.jsonl").exists()


@settings(max_examples=250)
@given(
    st.sampled_from(
        [
            "reroll food=4 --dice",
            "show --at",
            "log --session",
            "muster militia --pay",
            "undo",
            "plan",
            "why",
            "set --why x",
            "season start --dice",
            "hero add A --skills",
            "replay",
        ]
    ),
    JUNK,
)
def test_dice_moments_and_figures_give_a_result_or_a_clean_error(line, text):
    assert FUZZED.attempt(f"{line} {quoted(text)} --dry-run")[0] in (0, 1, 2)


@pytest.mark.parametrize(
    "line",
    [
        "--by Ana -c=a.db amend 2 -- season start",
        "amend --by=Ana 2 --campaign a.db -- warlog SEASON Start",
        "amend 2 --by Ben -- season --by Ana start -c a.db",
    ],
)
def test_a_shared_option_may_stand_anywhere(line):
    invocation = Invocation().read(split(line))
    assert invocation.command == commands.Amend(entry=2, command=commands.SeasonStart())
    assert invocation.options == SharedOptions(campaign="a.db", by="Ana")


def test_an_options_value_may_look_like_a_shared_option():
    assert command("set stability=1 --why --dry-run").why == "--dry-run"
    refused("set stability=1 --why", "--why needs a value", status=2)


def test_a_last_argument_needs_no_quotes_unless_it_is_a_file():
    assert command("build thieves guild") == command('build "thieves guild"')
    refused("backup my copy", "unexpected extra argument", status=2)


def test_a_command_of_every_fight_may_follow_an_encounters_word():
    assert command("skirmish ok") == command("ok")


def test_after_two_dashes_a_word_is_no_command_of_the_odds_group():
    assert command("odds plan feed").words == "odds plan"
    assert command("odds -- plan feed").command.words == "plan"


def test_a_skill_that_fits_nothing_is_a_wrong_name_and_not_bad_syntax(table):
    table.refused("skirmish attack troll --skill juggling", "no skill")
