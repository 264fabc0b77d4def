"""The manual's pictures of the pages: `python -m tests.web.pictures` takes them again."""

import os
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browsers import FLAGS
from tests.program import ROOT
from tests.table import Table
from tests.web.person import Person
from tests.web.served import Served

PICTURES = ROOT / "docs/pictures"


def take(browser):
    def arrives(address, width=1280, height=720):
        return Person(browser.new_page(viewport={"width": width, "height": height})).opens(address)

    def saves(person, name):
        expect(person.page.locator("button:visible .odds:empty")).to_have_count(0, timeout=60_000)
        person.page.screenshot(path=PICTURES / f"{name}.png")

    empty = Served()
    newcomer = arrives(empty.gm, height=600)
    newcomer.page.get_by_text(str(Path.cwd())).evaluate("(it) => it.remove()")
    saves(newcomer, "start")
    table = Table("--allies sunriders,crescent --option powers=on", seed=7, file="highmoor.warlog")
    served = Served("highmoor.warlog")
    table(f"hero import '{ROOT / 'examples/roster.csv'}'", "session start")
    saves(arrives(served.gm + "hero?id=mira"), "hero")
    table("season start", "gather --dice 'food=6,6,2 timber=4,2 luxuries=3'")
    saves(arrives(served.gm), "season")
    table("build barracks", "feed", "upkeep end", "mission plan conquest north-oaks")
    saves(arrives(served.gm + "realm"), "realm")
    table("mission start mira wren brannoc", "skirmish start --quick", "auto exchange --side both")
    while table.world.encounter.actor != "mira" or table.world.encounter.awaits_an_answer:
        table("auto turn --side both")
    gm = arrives(served.gm)
    saves(gm.clicks_on(gm.page.locator(".token.theirs[data-lit]").first), "encounter")
    saves(arrives(served.seat(table.world.mission.seats["mira"].player), 360, 740), "seat")


if __name__ == "__main__":
    os.environ["XDG_CONFIG_HOME"] = tempfile.mkdtemp()
    os.chdir(tempfile.mkdtemp())
    with sync_playwright() as playwright:
        take(playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS))
