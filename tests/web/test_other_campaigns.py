"""Open pages and seats, when another campaign is opened or is copied over the file."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.program import warlog
from tests.web.conftest import FILE
from tests.web.test_seats import act, do

OTHER = "ravenholt.warlog"


@pytest.fixture
def other(table):
    """A campaign with the same players."""
    warlog(f"new {OTHER} --name Ravenholt --players Ana,Ben,Cai")


def switches(gm, served, file):
    gm.opens(served.gm + "start").clicks_on(f"Open {file}")


def test_a_seat_outlives_a_restored_backup(table, served):
    seat = served.seat("Ana")
    shutil.copy(FILE, "backup")
    do(served, "Ana", "note", 1, text="Rain")
    shutil.copy("backup", FILE)
    assert "was replaced" in served.ask(seat).text


def test_a_seat_outlives_an_amendment_of_the_founding(table, served):
    seat = served.seat("Ana")
    table("amend 1 -- new --name Lowmoor --players Ana,Ben,Cai")
    shutil.copy(FILE, "backup")
    do(served, "Ana", "note", table.campaign.head, text="Rain")
    shutil.copy("backup", FILE)
    assert "Lowmoor" in served.ask(seat).text


def test_a_seat_is_no_seat_in_another_campaign_that_is_copied_over_its_own(served, other):
    seat = served.seat("Ana")
    act(served, served.gm, {"words": "set the seats", "fields": {"absent": ["Ben"]}}, 1)
    shutil.copy(FILE, "backup")
    shutil.copy(OTHER, FILE)
    assert served.ask(seat + "act", {"words": "note", "fields": {"text": "Rain"}}).status == 403
    assert served.ask(seat).status == 403
    assert "Ravenholt" in served.ask(served.seat("Ana")).text
    assert "Nobody is absent" in served.ask(served.gm + "seats").text

    shutil.copy("backup", FILE)
    assert "Highmoor" in served.ask(seat).text
    assert "Nobody is absent" not in served.ask(served.gm + "seats").text


def test_a_phone_that_was_turned_away_comes_back_with_its_campaign(served, other, gm, arrives):
    seat = served.seat("Ana")
    switches(gm, served, OTHER)
    gm.sees("Ravenholt", gm.page.locator("h1"))
    ana = arrives("phone").opens(seat).sees("If the game master has opened another")
    switches(gm, served, FILE)
    expect(ana.page.locator("h1")).to_have_text("Highmoor", timeout=20_000)
    assert all("403" in error or "404" in error for error in ana.errors)
    ana.errors.clear()


def test_a_form_is_sent_only_to_the_campaign_that_it_was_opened_in(table, served, other, gm, arrives):
    tablet = arrives().opens(served.gm).clicks_on("Note").fills(text="Rain")
    switches(gm, served, OTHER)
    tablet.sees("Ravenholt", tablet.page.locator("h1")).clicks_on(tablet.sheet.locator("#send"))
    tablet.sees("Another campaign has been opened", tablet.toast)
    assert "Rain" not in warlog(f"-c {OTHER} log").out

    switches(gm, served, FILE)
    tablet.sees("Highmoor", tablet.page.locator("h1")).sends()
    assert table.json("log -n 1")["entries"][0]["text"] == "Rain"
