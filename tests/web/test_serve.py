"""`warlog serve` as a process of its own, while the file and the process come and go."""

import queue
import re
import sys
import webbrowser
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import uvicorn
from playwright.sync_api import expect

from tests import program
from tests.program import spawn, warlog
from tests.web.served import Address


class Server(Address):
    def __init__(self, port=0):
        self.process = spawn(f"serve --port {port}")
        self.players, self.gm = (self.process.stdout.readline().split()[-1] for _ in range(2))
        self.port = urlsplit(self.players).port
        self.warnings = 0

    def stop(self):
        self.process.kill()
        assert self.process.communicate()[1].count("\n") == self.warnings


@pytest.fixture
def server():
    warlog("new a.warlog --name Highmoor --players Ana,Ben --seed 918273645", "hero add Mira")
    running = Server()
    yield running
    running.stop()


def test_a_page_follows_the_terminal_and_recovers_after_a_restart(server, arrives):
    gm = arrives().opens(server.gm)
    warlog('note "<img src=x> arrives"')
    gm.sees("<img src=x> arrives", gm.panel)
    server.stop()
    gm.sees("Waiting for the server")
    warlog("note Back again")
    server.process = Server(server.port).process
    gm.sees("Back again", gm.panel)
    gm.errors[:] = [each for each in gm.errors if "net::ERR" not in each]


def test_a_page_follows_a_replaced_file_of_the_same_length_and_says_so(server, arrives):
    warlog("backup other.db", "-c other.db set stability=-2 --why test", "set stability=3 --why test")
    gm = arrives().opens(server.gm)
    seal = gm.page.locator(".seal")
    gm.sees("+3", seal)
    Path("other.db").replace("a.warlog")
    server.warnings = 1
    gm.sees("-2", seal).sees("replaced by another copy")
    gm.clicks_on("Open Spring").sees("has the spotlight")
    expect(gm.page.locator(".notice")).to_have_count(0)
    assert warlog("show --json").json["entry"] == 4


def test_a_page_recovers_when_its_entry_or_the_whole_file_has_been_away(server, arrives):
    warlog("backup other.db", "note One", "note Two")
    gm = arrives().opens(server.gm + "?at=3")
    Path("other.db").replace("a.warlog")
    server.warnings = 1
    gm.sees("replaced by another copy")
    expect(gm.page.locator(".then")).to_have_count(0)
    Path("a.warlog").rename("away")
    gm.page.reload()
    gm.sees("There is no campaign file")
    Path("away").rename("a.warlog")
    expect(gm.page.locator(".seal")).to_be_visible()
    gm.errors[:] = [each for each in gm.errors if "Failed to load" not in each and "Content Security" not in each]


def test_a_replaced_file_is_served_afresh_and_a_page_of_the_old_one_cannot_play(server):
    warlog("backup other.db", "-c other.db set stability=-2 --why test", "set stability=3 --why test")
    server.ask(server.gm + "realm")
    edition = server.ask(server.gm + "tip").headers["Warlog-Edition"]
    Path("other.db").replace("a.warlog")
    server.warnings = 1
    fresh = Server()
    charts = [re.findall(r'(?s)<figure class="chart.*?</figure>', each.ask(each.gm + "realm").text) for each in (server, fresh)]
    fresh.stop()
    assert charts[0] == charts[1] != []
    assert "reloaded" in server.ask(server.gm + "do", {"words": "undo", "expect": 3, "edition": edition}).text


def test_the_pages_files_have_their_types_whatever_the_system_says(server, monkeypatch):
    registry = "import mimetypes; [mimetypes.add_type('text/plain', each) for each in ('.js', '.css', '.svg')]"
    monkeypatch.setattr(program, "WARLOG", [sys.executable, "-c", f"{registry}; import warlog.cli.__main__ as m; m.program()"])
    misled = Server()
    types = [
        misled.ask(f"{misled.players}static/{name}").headers.get_content_type() for name in ("live.js", "style.css", "icon.svg")
    ]
    misled.stop()
    assert types == ["text/javascript", "text/css", "image/svg+xml"]


def test_an_empty_folder_is_served_and_open_opens_the_gms_address(monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    monkeypatch.setattr(webbrowser, "open", opened.put)
    assert warlog("serve --port 0 --open --json").json["gm"] == opened.get(timeout=30)
