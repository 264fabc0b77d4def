"""Accounts of warfare, tile battles and hex wars, and what must hold of them all."""

import re

from tests.program import ROOT
from tests.scripted import lines_of
from tests.table import Table, command
from warlog.application import Campaign
from warlog.application.story.views import views_of
from warlog.projections.accounts.seasons import seasons_of
from warlog.projections.audience import Audience
from warlog.projections.page import Facts, Paragraph
from warlog.projections.page import Table as Rows

COORDINATE = re.compile(r"\b(-?\d,-?\d|[a-i][1-9]|\d{4})\b")


def example(name, monkeypatch, upto=None):
    """The table after a script in `examples/`, or after its first lines."""
    monkeypatch.chdir(ROOT / "examples")
    founding, *lines = lines_of(ROOT / "examples" / f"{name}.txt")
    table = Table(campaign=Campaign.create(None, command(founding)))
    table(*lines[:upto])
    return table


def account_of(table, audience=Audience.GM, last=0):
    """Of the latest encounter, from all the entries or from only the last few."""
    history = table.campaign.history()
    numbers = list(history.line_to(history.head))[-last:]
    seasons = seasons_of(views_of(history, numbers, audience))
    return [each for season in seasons for each in season.encounters][-1]


def lines(account):
    """The prose of its course."""
    told = []
    for block in account.course:
        if isinstance(block, Facts):
            told += [f"{label}: {text}" for label, text in block.pairs]
        elif isinstance(block, Paragraph) and block.text:
            told.append(str(block.text))
    return told


def rows(account):
    [table] = [block for block in account.course if isinstance(block, Rows)]
    return [tuple(row) for row in table.rows]


def prose(account):
    feats = [feat.text for feat in account.feats]
    return " ".join([account.sides, account.turning_point, account.standout, *lines(account), *feats])


def assert_reads_well(account):
    text = prose(account)
    assert not COORDINATE.search(text), text
    assert not re.search(r"\s\s\w|\s[.,]|[{}]|\bNone\b", " ".join(lines(account))), text
    assert len(account.turning_point.split()) <= 45
    assert account.turning_point or not account.over, text
    assert not account.standout or account.standout not in " ".join(lines(account))
