"""`Campaign`, as a Python program uses it."""

from pathlib import Path

import pytest

from tests.table import Table
from warlog import application
from warlog.application import Campaign, Refused, Unreadable, commands


def test_a_seed_gives_the_same_dice_everywhere():
    table = Table(seed=7)
    table("season start", "gather")
    assert table.stronghold["pool"]["food"] == [6, 2, 1]


def test_a_question_is_asked_and_a_change_is_done(table):
    with pytest.raises(Unreadable, match="Use `ask`"):
        table.campaign.do(commands.Show())
    with pytest.raises(Unreadable, match="Use `do`"):
        table.campaign.ask(commands.SeasonStart())


def test_a_campaign_begins_with_new():
    with pytest.raises(Refused, match="begins with `new`"), Campaign.in_memory() as campaign:
        campaign.do(commands.Mark(name="early"))
    with pytest.raises(Refused, match="begins with `new`"), Campaign.draft("a.warlog"):
        pass
    assert list(Path().iterdir()) == []


def test_all_that_the_package_exports_is_there():
    for name in dir(application):
        assert getattr(application, name)
    assert {"Campaign", "Report", "commands"} <= set(dir(application))
    assert not hasattr(application, "Campain")
