"""What a person is asked for: the table's own dice, and what to do with entries that do not fit."""

import io
import sys

import pytest

from tests.application.log_texts import texts
from tests.table import Table
from warlog.cli.console.terminal import Terminal
from warlog.cli.runner import CommandRunner
from warlog.cli.syntax.words import split


@pytest.fixture
def converse(monkeypatch):
    """Type a line on a terminal, and then the answers. Returns the status and all that was asked."""

    def converse(table, line, *answers):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(answers).encode())))
        err = io.StringIO()
        runner = CommandRunner(Terminal(io.StringIO(), err, interactive=True), table.campaign)
        return runner.execute(split(line)), err.getvalue()

    return converse


@pytest.fixture
def hurt(table):
    """Entry 2 makes a hero, whom entries 3 and 5 need."""
    table("hero add Mira", "hero hurt mira --minor Rib", "note Between", "note Brave --about mira")
    return table


def test_under_table_dice_every_missing_roll_is_named():
    table = Table("--option dice=table").set("step=threats")
    table.refused("gather --dice food=1,2,3", "timber (2 six-sided dice), ore")
    table('gather --dice "1,2,3 luxuries=6 4,4 5,5 2,2"')
    assert table.stronghold["pool"]["mana"] == [2, 2]


def test_a_person_is_asked_for_each_roll_and_again_after_a_slip(converse):
    table = Table("--option dice=table").set("step=threats")
    status, asked = converse(table, "gather --dice food=1,2,3", "", "oops", "4 4", "5,5", "2,2", "6")
    assert (status, asked.count("Roll for timber")) == (0, 3)
    assert table.stronghold["pool"]["food"] == [3, 2, 1]
    assert table.stronghold["pool"]["timber"] == [4, 4]


@pytest.mark.parametrize("answers", [("s", "what?", "skip"), ("a",)])
def test_each_entry_that_no_longer_fits_can_be_skipped(hurt, converse, answers):
    status, asked = converse(hurt, "amend 2 --drop", *answers)
    assert status == 0
    assert "#3  hero hurt mira --minor Rib" in asked
    assert texts(hurt)[1:] == ["Between"]


def test_one_that_is_retyped_may_mend_the_rest_and_a_slip_is_asked_again(hurt, converse):
    status, asked = converse(hurt, "amend 2 --drop", "r", "hero ad", "hero hurt tam --minor Rib", "r", "hero add Mira")
    assert status == 0
    assert "#5" not in asked
    assert texts(hurt)[2:] == ["Between", "Brave"]


def test_giving_up_keeps_nothing(hurt, converse):
    status, _ = converse(hurt, "amend 2 --drop", "s", "g")
    assert (status, hurt.campaign.history().tip.number) == (1, 5)


def test_a_roll_that_an_amendment_newly_needs_is_asked_for_and_the_old_dice_are_kept(converse):
    table = Table("--option dice=table")
    table("note Before", "set step=threats --why test", 'gather --dice "1,2,3 luxuries=6 4,4 5,5 2,2"')
    status, asked = converse(table, "amend 2 -- set owner.green-vale=stronghold --why test", "6", "2")
    assert status == 0, asked
    assert "Entry 4 (gather). Roll for food in the pool (1 six-sided die, to go with 1,2,3)" in asked
    assert table.stronghold["pool"]["food"] == [6, 3, 2, 1]
    assert all(roll["typed"] for roll in table.json("log -n 1")["entries"][0]["rolls"])


def test_a_roll_is_asked_for_after_what_led_to_it_and_nothing_is_told_twice(monkeypatch):
    table = Table("--option dice=table").with_heroes()
    table("challenge start")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"0000\n0000\n0000\n")))
    screen = io.StringIO()
    runner = CommandRunner(Terminal(screen, screen, interactive=True), table.campaign)
    assert runner.execute(split("challenge scene Ford")) == 0
    assert "Roll for the difficulty and skills of Ford" in screen.getvalue()
    assert "Roll for the suns and moons of Ford" in screen.getvalue()

    table("challenge resolve --skill will +2")
    assert runner.execute(["ok"]) == 0
    before, _, after = screen.getvalue().partition("Roll for Mira's stress card")
    assert "a tie" in before
    assert "Mira" in after
    assert "a tie" not in after


def test_an_answer_that_is_no_roll_is_told_how_to_type_one_and_how_to_stop(converse):
    table = Table("--option dice=table")
    head = table.campaign.head
    status, asked = converse(table, "season start", "+1", "help", "", "quit")
    assert asked.count("Type each die as +, 0 or -, or a card as +1:2s1m. Type `cancel`") == 2
    assert "Nothing was changed." in asked
    assert (status, table.campaign.head) == (1, head)


def test_a_purchase_that_is_typed_too_late_is_shown_its_place_in_upkeep(table, converse):
    table.upkeep(food="6,6")("feed")
    fed = table.campaign.head
    table("upkeep end", "note Later")
    mend = f"amend {fed} --after -- muster militia"
    for line in ("muster militia", f"amend {table.campaign.head} --after -- muster militia"):
        status, said = converse(table, line)
        assert (status, said.splitlines()[-1]) == (1, f"Try: warlog {mend}")
    table(mend)
    assert table.stronghold["units"]["militia"] == 11


def test_a_purchase_that_is_typed_too_early_is_shown_the_way_on(table, converse):
    table.upkeep(food="6,6")("feed", "upkeep end", "season end")
    assert "Try: warlog season start" in converse(table, "muster militia")[1]


def test_a_prompt_says_when_a_total_will_not_do(converse):
    table = Table("--option dice=table").set("step=aftermath")
    _, asked = converse(table, "season end", "+4", "quit")
    prompts = [each for each in asked.split("Roll for ") if "Fate dice" in each]
    assert ["face by face" in each for each in prompts] == [False, True]
