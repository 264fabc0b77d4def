"""How a line is answered."""

import json

import pytest

from tests.program import refused, warlog


@pytest.mark.parametrize(
    ("line", "status", "reason"),
    [
        ("muster dragons", 1, "Choose"),
        ("build great", 1, "could be"),
        ("muster militia --pay food=5", 1, "Your food dice are 6, 4"),
        ("gather", 1, "Try: warlog feed"),
        ("mustr militia", 2, "Did you mean muster"),
        ("muster", 2, "For example"),
        ("muster militia --cuont 2", 2, "--count"),
        ("muster militia --count many", 2, "--count"),
        ("muster militia --pay food=9", 2, "faces from 1 to 6"),
        ("season", 2, "start"),
        ("season begin", 2, "not 'begin'"),
        ("note -cold", 2, "No such option"),
        ("list dragons", 2, "WHAT is developments"),
        ("odds -- show", 2, "After -- comes"),
        ("check --dry-run", 2, "has no --dry-run"),
        ("reroll food=4 --dice 1,2", 1, "1 six-sided die"),
        ("reroll food=4 --dice ore=1", 1, "fit no roll"),
        ("reroll food=4 --dice oops", 2, "Cannot read the dice"),
        ("hero import missing.csv", 2, "missing.csv"),
        (f"note {'x' * 20_001}", 2, "limit"),
        (f"reroll food=4 --dice {','.join('1' * 501)}", 2, "limit"),
        ("muster militia --count 201", 2, "200"),
    ],
)
def test_bad_input_gets_its_status_and_a_message_that_says_what_to_do(table, line, status, reason):
    table.upkeep(food="6,4", luxuries="1").refused(line, reason, status=status)
    error = json.loads(table.attempt(f"{line} --json")[1])
    assert not error["ok"]
    assert error["error"]["status"] == status


@pytest.mark.parametrize(
    ("line", "script"),
    [("run - --expect {}", "note Hi"), ("run -", "note Hi --expect {}"), ("shell --expect {}", "note Hi")],
)
def test_expect_guards_scripts_and_the_shell(line, script):
    warlog("new a.warlog --name A --players P", "note First")
    refused(line.format(1), "moved on", status=1, stdin=script.format(1))
    warlog(line.format(2), stdin=script.format(2))
    assert warlog("show --json").json["entry"] == 3
