"""The table's own dice, typed on the line or asked for."""

import io
import sys

from tests.table import Table
from warlog.cli.console.terminal import Terminal
from warlog.cli.runner import CommandRunner
from warlog.cli.syntax.words import split


def test_under_table_dice_every_missing_roll_is_named():
    table = Table("--option dice=table").set("step=threats")
    table.refused("gather --dice food=1,2,3", "timber (2 six-sided dice), ore")
    table('gather --dice "1,2,3 luxuries=6 4,4 5,5 2,2"')
    assert table.stronghold["pool"]["mana"] == [2, 2]


def test_a_person_is_asked_for_each_roll_and_again_after_a_slip(monkeypatch):
    table = Table("--option dice=table").set("step=threats")
    typed = ["", "oops", "4 4", "5,5", "2,2", "6"]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(typed).encode())))
    err = io.StringIO()
    runner = CommandRunner(Terminal(io.StringIO(), err, interactive=True), table.campaign)
    assert runner.execute(split("gather --dice food=1,2,3")) == 0
    assert err.getvalue().count("Roll for timber") == 3
    assert table.stronghold["pool"]["food"] == [3, 2, 1]
    assert table.stronghold["pool"]["timber"] == [4, 4]
