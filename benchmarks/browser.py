"""What a person waits for in the browser: each page after a change, and a click."""

import http.client
import json
import os
import shutil
import statistics
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from benchmarks.campaigns import FULL, HUGE, SMALL, WORK, copy_of
from benchmarks.measures import WARLOG, in_the_shell
from benchmarks.rows import time_row
from tests.browsers import FLAGS

ROUNDS = 15
CLICKS = 21
PAGES = {
    "Season": "season",
    "Realm": "realm",
    "Heroes": "heroes",
    "A hero's sheet": "hero?id=mira",
    "Story": "story",
    "A region's page": "page?of=echo-lake",
    "Seats": "seats",
    "The chronicle's record": "chronicle",
    "The chronicle's story": "chronicle?show=story",
    "The chronicle's evenings": "chronicle?show=evenings",
    "Marks and lines": "chronicle?show=lines",
    "The audit": "chronicle?show=audit",
    "Downloads": "chronicle?show=downloads",
}
"""The game master's, by their names in the table."""

HUGE_AGAINST_SMALL = 1.25
CLICK_AGAINST_SHELL = 20

# The clock is the page's own, and it stops at the frame after the one that holds the result.
_CLICK = """async (button) => {
  const drawn = new Promise((done) => document.addEventListener("redrawn", done, { once: true }));
  const began = performance.now();
  button.click();
  await drawn;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - began) / 1000;
}"""
_BETWEEN_CLICKS_MS = 700
"""A quicker one would be taken for half of a double-click."""


class Server:
    """A running `warlog serve`, asked as a program would ask it."""

    def __init__(self, addresses: dict) -> None:
        self.gm = addresses["gm"]
        self.seat = addresses["seats"]["Ana"]

    def seconds_for(self, address: str) -> float:
        began = time.perf_counter()
        _ask(address)
        return time.perf_counter() - began

    def do(self, words: str, **fields: object) -> None:
        head = json.loads(_ask(f"{self.gm}tip"))["tip"]
        _ask(f"{self.gm}do", json.dumps({"words": words, "fields": fields, "expect": head}))


def measure() -> None:
    pages()
    click()


def pages() -> None:
    """Each is drawn just after a new entry, as it is in play, so that none is merely remembered."""
    with _served(copy_of(SMALL)) as small, _served(copy_of(HUGE)) as huge:
        first = [server.seconds_for(f"{server.gm}season") for server in (huge, small)]
        time_row("The first page after `serve` at 50,000, against 500", *first, HUGE_AGAINST_SMALL)
        for name, page in PAGES.items():
            _page_row(name, {server: server.gm + page for server in (huge, small)})
        for server in (huge, small):
            server.do("skirmish start", quick=True)
        _page_row("Encounter", {server: f"{server.gm}encounter" for server in (huge, small)})
        _page_row("A seat's turn", {server: f"{server.seat}turn" for server in (huge, small)})


def _page_row(name: str, addresses: dict[Server, str]) -> None:
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for server, address in addresses.items():
            server.do("note", text="The river is rising.")
            times[server].append(server.seconds_for(address))
    medians = map(statistics.median, times.values())
    time_row(f"{name} at 50,000, against 500", *medians, HUGE_AGAINST_SMALL)


def click() -> None:
    """The same purchase in both."""
    in_shell = in_the_shell(copy_of(FULL))
    with _served(copy_of(FULL)) as server, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = chromium.new_page()
        page.goto(f"{server.gm}season")
        times = []
        for _ in range(CLICKS):
            page.wait_for_timeout(_BETWEEN_CLICKS_MS)
            times.append(page.get_by_role("button", name="Muster Militia").first.evaluate(_CLICK))
    what = "A click at 5,000, against an action in the shell"
    time_row(what, statistics.median(times), in_shell, CLICK_AGAINST_SHELL)


@contextmanager
def _served(file: Path) -> Iterator[Server]:
    """Its tokens are kept with the benchmark's other files, and not with the user's."""
    command = [*WARLOG, "-c", os.fspath(file), "serve", "--port", "0", "--json"]
    environment = os.environ | {"XDG_CONFIG_HOME": os.fspath(WORK)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        try:
            yield Server(json.loads(process.stdout.readline()))
        finally:
            process.terminate()


def _ask(address: str, body: str | None = None) -> bytes:
    host = urlsplit(address).netloc
    with closing(http.client.HTTPConnection(host)) as connection:
        connection.request("POST" if body else "GET", address.partition(host)[2], body)
        reply = connection.getresponse()
        text = reply.read()
    if reply.status != http.HTTPStatus.OK:
        raise RuntimeError(f"{reply.status} from {address}: {text!r}")
    return text
