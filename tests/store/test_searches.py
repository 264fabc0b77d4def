"""What a search found is kept only while the entries that it read are still there."""

import shutil

import pytest

from tests.table import Table, command
from warlog.application import Campaign
from warlog.domain.model.campaign.campaign import NoteMade


@pytest.fixture
def table():
    table = Table(file="ours.warlog")
    yield table
    table.campaign.close()


def notes(campaign):
    with campaign.visit():
        return campaign.history().journal.holding(NoteMade)


def test_a_search_finds_what_was_written_since_by_anyone(table):
    table("note One.")
    assert notes(table.campaign) == {2}
    with Campaign.open("ours.warlog") as other:
        other.do_all([command("mark here"), command("note Two.")])
    table("note Three.")
    assert notes(table.campaign) == {2, 4, 5}


def test_a_search_forgets_what_was_rolled_back(table):
    with table.campaign.batch(dry_run=True):
        table("note One.")
        assert notes(table.campaign) == {2}
    table("mark here", "note Two.")
    assert notes(table.campaign) == {3}


def test_a_search_forgets_a_file_that_was_replaced(table):
    shutil.copy("ours.warlog", "theirs.warlog")
    with Campaign.open("theirs.warlog") as other:
        other.do_all([command("mark here"), command("note Two.")])
    table("note One.", "mark here")
    assert notes(table.campaign) == {2}
    shutil.copy("theirs.warlog", "ours.warlog")
    assert notes(table.campaign) == {3}


def test_a_search_keeps_nothing_of_an_entry_that_nobody_has_vouched_for(table):
    shutil.copy("ours.warlog", "backup.warlog")
    with Campaign.open("ours.warlog") as other:
        other.do(command("note One."))
    assert table.campaign.journal.holding(NoteMade) == {2}
    shutil.copy("backup.warlog", "ours.warlog")
    assert notes(table.campaign) == set()
