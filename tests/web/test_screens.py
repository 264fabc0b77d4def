"""What holds for every screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from warlog.domain.encounters import KINDS
from warlog.web.screens import TABS

PAGES = (*(tab for tab in TABS if tab != "encounter"), "hero?id=mira", "page?of=north-oaks")


def serious_faults(page):
    violations = Axe().run(page).response["violations"]
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    return [(page.url, each["id"], node["html"]) for each in serious for node in each["nodes"]]


def looks_at(person, address):
    """The present is in view, and nothing lies off to the side. Returns what axe finds."""
    page = person.opens(address).page
    for part in (".due", "#just-now", "#tools"):
        expect(person.panel.locator(part)).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
    return serious_faults(page)


@pytest.mark.parametrize(("screen", "theme"), [("phone", "dark"), ("laptop", "light")])
def test_the_present_is_first_and_axe_finds_nothing_serious(table, served, arrives, screen, theme):
    gm = arrives(screen, color_scheme=theme)
    table.with_heroes()("session start", "thread add Who? --secret", "note Rain --about mira", "season start", "gather")
    faults = []
    for page in PAGES:
        faults += looks_at(gm, served.gm + page)
    faults += serious_faults(gm.opens_the_form("Hero add").page)
    for kind in KINDS:
        table(f"{kind} start --quick")
        faults += looks_at(gm, served.gm + "encounter")
        table("undo encounter")
    faults += serious_faults(gm.opens(served.gm + "start").page)
    assert faults == []


def test_the_tables_screen_follows_play_into_a_fight_and_out_with_each_ones_style(table, served, arrives):
    def styles(page):
        return page.locator("link[rel=stylesheet]").evaluate_all("(all) => all.map((each) => each.href)")

    screen = arrives().opens(served.players)
    realm = styles(screen.page)
    table.with_heroes()("battle start --quick")
    expect(screen.page).to_have_title("Highmoor: Encounter")
    assert styles(screen.page) == styles(arrives().opens(served.players).page) != realm
    table("undo encounter")
    expect(screen.page).to_have_title("Highmoor: Realm")
    assert styles(screen.page) == realm
