"""The pages in a real Chromium, against a real server."""

import http.client
import json
import re
import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import program
from tests.program import spawn, warlog
from tests.table import HEROES

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


class Server:
    def __init__(self, port=0):
        self.process = spawn(f"serve --port {port}")
        self.players, self.gm = (self.process.stdout.readline().split()[-1] for _ in range(2))
        self.port = urlsplit(self.players).port
        self.warnings = 0

    def stop(self):
        self.process.kill()
        assert self.process.communicate()[1].count("\n") == self.warnings

    def ask(self, url, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        path = url.removeprefix(self.players[:-1])
        if body is None:
            connection.request("GET", path, headers=headers)
        else:
            connection.request("POST", path, json.dumps(body), headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


@pytest.fixture
def server():
    warlog(
        "new a.warlog --name Highmoor --players Ana,Ben --seed 918273645",
        f"hero add Mira --skills {HEROES['Mira']}",
    )
    running = Server()
    yield running
    running.stop()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on the PATH.")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def page(browser, server):
    errors = []

    def note_if_an_error(message):
        if message.type == "error":
            errors.append(message.text)

    page = browser.new_page()
    page.on("console", note_if_an_error)
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.errors = errors
    yield page
    page.close()
    assert errors == []


def state():
    return warlog("show --json").json


def click(page, name, then):
    page.get_by_role("button", name=re.compile(name)).first.click()
    expect(page.locator("aside")).to_contain_text(then)


def test_an_upkeep_is_played_by_clicking_and_undone(page, server):
    warlog("season start", "gather --dice food=6,5,4")
    page.goto(server.gm)
    page.get_by_role("button", name="food 5").click()
    click(page, "^Muster Militia", "musters militia for 5 food")
    click(page, "^Feed the people", "all are fed")
    click(page, "^Close upkeep", "Upkeep is closed")
    assert (state()["step"], state()["stronghold"]["units"]) == ("prepare", {"militia": 11})
    click(page, "^Undo", "all are fed")
    assert state()["step"] == "upkeep"
    click(page, "^Redo", "Upkeep is closed")


def test_an_exchange_is_played_by_clicking_the_board_and_undone(page, server):
    warlog("""skirmish start --from 'map = "S . ."\n[[foes]]\nname = "Rat"\ncap = 1\nat = "1,0"'""")
    page.goto(server.gm)
    page.locator('.cell[data-id="1,0"]').click(position={"x": 12, "y": 12})
    click(page, "^Do it", "Mira moves to 1,0.")
    page.locator('.token[data-id="rat"]').click()
    page.get_by_label("Dice", exact=True).fill("mira=-00- rat=0000")
    click(page, "^Do it", "Fighting +4, rolled -00- (-2) = 2")
    click(page, "^Settle the check", "Rat must absorb 1")
    click(page, "^Rat takes it", "It is Rat's turn")
    expect(page.locator(".box.marked")).to_have_count(1)
    click(page, "^Rat passes", "Exchange 2 begins")
    click(page, "^Undo", "It is Rat's turn")
    assert state()["encounter"]["exchange"] == 1


def test_a_refusal_is_shown_beside_the_form(page, server):
    page.goto(server.gm)
    page.get_by_label("Another command").select_option("hero add")
    page.get_by_label("Name").fill("Mira")
    click(page, "^Do it", "The name Mira is taken")


def test_a_page_follows_the_terminal_and_recovers_after_a_restart(page, server):
    page.goto(server.gm)
    warlog('note "<img src=x> arrives"')
    expect(page.locator(".latest")).to_contain_text("<img src=x> arrives")
    server.stop()
    expect(page.locator("#link")).to_have_text("Waiting for the server")
    warlog("note Back again")
    server.process = Server(server.port).process
    expect(page.locator(".latest")).to_contain_text("Back again")
    page.errors[:] = [each for each in page.errors if "net::ERR" not in each]


def test_a_page_follows_a_replaced_file_of_the_same_length_and_says_so(page, server):
    warlog("backup other.db", "-c other.db set stability=-2 --why test", "set stability=3 --why test")
    page.goto(server.gm)
    expect(page.locator(".seal")).to_contain_text("+3")
    Path("other.db").replace("a.warlog")
    server.warnings = 1
    expect(page.locator(".seal")).to_contain_text("-2")
    expect(page.locator(".notice")).to_contain_text("replaced by another copy")
    click(page, "^Open Spring", "has the spotlight")
    expect(page.locator(".notice")).to_have_count(0)
    assert state()["entry"] == 4


def test_a_page_recovers_when_its_entry_or_the_whole_file_has_been_away(page, server):
    warlog("backup other.db", "note One", "note Two")
    page.goto(server.gm + "?at=3")
    Path("other.db").replace("a.warlog")
    server.warnings = 1
    expect(page.locator(".notice")).to_be_visible()
    expect(page.locator(".then")).to_have_count(0)
    Path("a.warlog").rename("away")
    page.reload()
    expect(page.locator("body")).to_contain_text("There is no campaign file")
    Path("away").rename("a.warlog")
    expect(page.locator(".seal")).to_be_visible()
    page.errors[:] = [each for each in page.errors if "Failed to load" not in each and "Content Security" not in each]


def test_a_replaced_file_is_served_afresh_and_a_page_of_the_old_one_cannot_play(server):
    warlog("backup other.db", "-c other.db set stability=-2 --why test", "set stability=3 --why test")
    server.ask(server.gm + "realm")
    edition = server.ask(server.gm + "tip")[2]["Warlog-Edition"]
    Path("other.db").replace("a.warlog")
    server.warnings = 1
    fresh = Server()
    charts = [re.findall(r'(?s)<figure class="chart.*?</figure>', each.ask(each.gm + "realm")[1]) for each in (server, fresh)]
    fresh.stop()
    assert charts[0] == charts[1] != []
    assert "reloaded" in server.ask(server.gm + "do", {"words": "undo", "expect": 3, "edition": edition})[1]


def test_the_pages_files_have_their_types_whatever_the_system_says(server, monkeypatch):
    registry = "import mimetypes; [mimetypes.add_type('text/plain', each) for each in ('.js', '.css', '.svg')]"
    monkeypatch.setattr(program, "WARLOG", [sys.executable, "-c", f"{registry}; import warlog.cli.__main__ as m; m.program()"])
    misled = Server()
    types = [misled.ask(f"{misled.players}static/{name}")[2].get_content_type() for name in ("live.js", "style.css", "icon.svg")]
    misled.stop()
    assert types == ["text/javascript", "text/css", "image/svg+xml"]


def test_the_timeline_shows_the_past_marked_and_unplayable(page, server):
    warlog("set stability=3 --why test", "set stability=-1 --why test")
    page.goto(server.gm)
    page.get_by_label("Timeline").fill("3")
    expect(page.locator(".seal")).to_contain_text("+3")
    expect(page.locator(".then")).to_contain_text("This is the past")
    expect(page.locator(".play")).to_have_count(0)
    page.get_by_label("One entry on").press("Enter")
    expect(page.locator(".play")).to_have_count(1)


def test_the_chronicle_is_searched(page, server):
    warlog("note A toll", "note A storm")
    page.goto(server.players + "chronicle")
    page.get_by_label("Search the chronicle").fill("toll")
    page.keyboard.press("Enter")
    expect(page.locator("main .passage")).to_have_text(["A toll"])


def test_every_kind_of_encounter_has_a_board_that_fits_a_phone(page, server):
    page.set_viewport_size({"width": 390, "height": 800})
    for kind in ("skirmish", "infiltration", "diplomacy", "warfare", "battle", "overworld"):
        warlog(f"{kind} start --quick")
        for address in (server.players, server.gm):
            page.goto(address)
            expect(page.locator(".board .cell").first).to_be_visible()
            assert page.evaluate("document.documentElement.scrollWidth") == 390
        warlog("undo encounter")


def test_a_secret_is_in_no_response_to_a_player(server):
    warlog("note MARKER --secret", "set stability=1 --why MARKER", "note MARKER", "undo", "note Public")
    paths = [
        "",
        "tip",
        "realm",
        "heroes",
        "encounter",
        "chronicle",
        "chronicle?q=mark&n=1",
        "?at=3",
        "?at=5",
        "?step=3",
    ]
    for path in paths:
        assert not re.search(f"MARKER|918273645|{server.gm.split('/')[-2]}", server.ask(server.players + path)[1])
    assert "MARKER" in server.ask(server.gm + "chronicle")[1]


def test_a_write_needs_the_token_this_host_and_a_fresh_page(server):
    start = {"words": "season start", "expect": 2}
    refused = [
        server.ask(server.players + "do", start),
        server.ask(server.players + "gm/guess/do", start),
        server.ask(server.gm + "do", start, Origin="http://elsewhere.example"),
        server.ask(server.gm, Host="elsewhere.example"),
    ]
    assert [status for status, _, _ in refused] == [403] * 4
    assert all("default-src 'none'" in headers["Content-Security-Policy"] for _, _, headers in refused)
    assert "moved on" in server.ask(server.gm + "do", start | {"expect": 1})[1]
    assert "no command" in server.ask(server.gm + "do", start | {"words": "export"})[1]
    assert state()["entry"] == 2
    assert json.loads(server.ask(server.gm + "do", start)[1])["entry"] == 3
