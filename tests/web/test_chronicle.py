"""The chronicle: reading it, its evenings, marks and lines, and taking it away as files."""

import datetime
import threading
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.table import Table
from warlog.application import Campaign
from warlog.application.exports.formats import Format
from warlog.web.jobs import Job

LEAVES = ("record", "story", "recap", "evenings", "lines", "audit", "downloads")


def link(person, name):
    return person.main.get_by_role("link", name=name, exact=True).first


def finished(served, reply):
    while "job" in reply:
        reply = served.ask(f"{served.gm}job/{reply['job']}").json
    return reply


def task(served, words, **fields):
    return finished(served, served.ask(served.gm + "act", {"words": words, "fields": fields}).json)


def saved(person, button):
    with person.page.expect_download() as download:
        person.clicks_on(button, within=person.main)
    download.value.save_as(download.value.suggested_filename)
    return Path(download.value.suggested_filename)


def test_the_newest_entry_is_first_and_earlier_entries_stay_in_the_present(table, served, arrives):
    table("session start --title Thaw", *(f"note Day-{day}." for day in range(1, 51)))
    phone = arrives("phone").opens(served.gm + "chronicle")
    expect(phone.main.get_by_text("Day-50.")).to_be_in_viewport()
    expect(phone.main.get_by_text("Day-10.")).to_have_count(0)

    phone.clicks_on(link(phone, "Earlier entries")).sees("Day-10.", phone.main)
    table("note Thunder")
    phone.sees("Thunder", phone.panel)
    expect(phone.page.get_by_text("This is the past")).to_have_count(0)
    expect(phone.button("Mend entry 12")).to_have_attribute("data-open", "entry?at=12")

    phone.main.get_by_role("searchbox").fill("day-7")
    phone.clicks_on("Search").sees("Day-7.", phone.main)
    expect(phone.main.get_by_text("Day-8.")).to_have_count(0)
    phone.clicks_on(link(phone, "See entry 9 as it was")).sees("This is the past, at entry 9")


def test_evenings_are_started_edited_copied_and_ended(table, served, arrives):
    gm = arrives(permissions=["clipboard-read", "clipboard-write"]).opens(served.gm + "chronicle?show=recap")
    gm.clicks_on("Start an evening", within=gm.panel)
    expect(gm.sheet.locator("[type=date]")).to_have_value(datetime.date.today().isoformat())
    gm.fills(title="Thaw", date="2026-03-01").sends()
    expect(gm.button("Start an evening")).to_have_count(0)
    table("note Rain", "note MARKER --secret")
    gm.sees("MARKER", gm.main).sees("2026-03-01, under way", gm.main)

    gm.clicks_on("Edit session 1").fills(title="Late Thaw").sends().sees("Session 1: Late Thaw", gm.main)
    gm.clicks_on("Copy for the players").sees("The recap is copied")
    copied = gm.page.evaluate("navigator.clipboard.readText()")
    assert copied == table("export --session 1 --detail recap")
    assert "MARKER" not in copied

    gm.clicks_on(link(gm, "Evenings"), "End the evening").sees("Start an evening", gm.main)
    gm.clicks_on(link(gm, "Downloads of session 1"), "Record", within=gm.main)
    assert saved(gm, "Markdown").read_text("utf-8") == table("export --session 1 --detail full")
    with ZipFile(saved(gm, "Obsidian")) as vault:
        notes = "".join(vault.read(name).decode() for name in vault.namelist())
    assert "Rain" in notes
    assert "MARKER" not in notes


def test_marks_and_lines_are_shown_and_another_copy_is_merged(table, served, gm):
    table("note Rain", "mark Dusk", "note Hail", "undo", "note Snow")
    gm.opens(served.gm + "chronicle").sees("dusk", gm.main)
    gm.clicks_on(link(gm, "Audit")).sees("(undone)", gm.main)
    gm.clicks_on(link(gm, "Marks and lines"), "Rerun the line of entry 4").sends()
    assert "Hail" in table("log")
    gm.clicks_on("Play on from entry 2").sends()
    assert "Snow" not in table("log")

    gm.clicks_on(link(gm, "Downloads"), "Check the campaign").sees("The campaign is sound")
    backup = saved(gm, "Backup")
    with Campaign.open(backup) as copy:
        Table(campaign=copy)("note Fog")
    gm.clicks_on("Merge another copy").sheet.locator("[type=file]").set_input_files(backup)
    gm.sends().sees("Brought in 1 entry from highmoor.backup.")
    assert "Fog" in table("log")
    gm.clicks_on(link(gm, "Audit")).sees("merge highmoor.backup", gm.main)


def test_every_download_is_what_the_terminal_writes(table, served):
    table.with_heroes()("session start", "note Rain")
    lines = {f"export --format {each} --for gm": {"format": each, "audience": "gm"} for each in Format if each != "obsidian"}
    for line, fields in (lines | {"dump": {}}).items():
        reply = task(served, line.split()[0], **fields)
        assert served.ask(served.gm + reply["download"]).text == table(line), line


def test_players_are_shown_no_secret_mark_or_undone_play_on_any_leaf(table, served):
    table("session start", "note Rain", "note MARKER --secret", "mark MARKER", "note MARKER", "undo", "note Hidden")
    assert "Hidden" in served.ask(served.players + "chronicle?show=story").text
    table(f"hide {table.campaign.head}")
    for leaf in LEAVES:
        for query in ("", "&to=6", "&session=1"):
            reply = served.ask(f"{served.players}chronicle?show={leaf}{query}")
            assert reply.status == 200
            assert not any(word in reply.text.lower() for word in ("marker", "hidden</", "mend entry")), leaf


def test_a_page_is_served_while_an_export_is_held_mid_way(table, served, monkeypatch):
    is_held = threading.Event()
    may_go_on = threading.Event()

    def held(job, steps, count):
        for step in steps:
            yield step
            is_held.set()
            may_go_on.wait()

    monkeypatch.setattr(Job, "watch", held)
    table("note Rain")
    try:
        reply = served.ask(served.gm + "act", {"words": "export"}).json
        assert is_held.wait(30)
        table("note Hail")
        assert "Hail" in served.ask(served.players + "chronicle").text
        assert "job" in served.ask(f"{served.gm}job/{reply['job']}").json
    finally:
        may_go_on.set()
    assert "Rain" in served.ask(served.gm + finished(served, reply)["download"]).text
