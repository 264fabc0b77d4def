"""The example exchanges take as few lines and keys as the manual says."""

import pytest

from tests.program import ROOT
from tests.table import Table, command
from warlog.application import Campaign
from warlog.cli.syntax.shorthand import within
from warlog.cli.syntax.words import split


def set_up(kind, monkeypatch):
    """A table at the start of the exchange, and the exchange's lines."""
    monkeypatch.chdir(ROOT / "examples")
    parts = (ROOT / f"examples/{kind}-exchange.txt").read_text("utf-8").split("\n\n")
    (new, *before), exchange = ([line for line in part.splitlines() if not line.startswith("#")] for part in parts)
    table = Table(campaign=Campaign.create(None, command(new)))
    table(*before)
    return table, exchange


@pytest.mark.parametrize("kind", ["skirmish", "warfare"])
def test_an_exchange_with_every_die_typed_is_as_short_as_the_manual_says(kind, monkeypatch):
    table, lines = set_up(kind, monkeypatch)
    in_the_shell = [line.removeprefix(f"{kind} ") for line in lines]
    assert [within(kind, split(line)) for line in in_the_shell] == list(map(split, lines))

    table(*lines[:-1])
    assert table.world.encounter.exchange == 1
    table(lines[-1])
    assert table.world.encounter.exchange == 2

    keys = sum(len(f"{line}\n") for line in in_the_shell)
    assert len(lines) <= 10
    assert keys <= 130
    manual = " ".join((ROOT / f"docs/{kind}.md").read_text("utf-8").split())
    assert f"{len(lines)} lines and {keys} keys" in manual


def test_with_auto_the_skirmish_exchange_takes_four_lines(monkeypatch):
    table, lines = set_up("skirmish", monkeypatch)
    assert len(table.world.encounter.standing()) == 7
    table(*lines[:3], "auto exchange --side both")
    assert table.world.encounter.exchange == 2
