"""What holds for every screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from warlog.domain.encounters import KINDS
from warlog.web.screens import TABS

PAGES = (*(tab for tab in TABS if tab != "encounter"), "hero?id=mira", "page?of=north-oaks")
BROKEN_WORDS = """() => {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\b[A-Za-z]{2,14}\\b/g)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const parts = [...range.getClientRects()];
      const isSplit = parts.some((part) => part.top > parts[0].bottom - parts[0].height / 4);
      if (isSplit && texts.currentNode.parentElement.checkVisibility()) broken.push(word[0]);
    }
  }
  return broken;
}"""
WIDE_FONT = "document.documentElement.style.setProperty('--serif', 'DejaVu Serif, serif')"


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


@pytest.mark.parametrize("screen", ["phone", "laptop"])
def test_a_wide_font_breaks_no_word_and_pushes_nothing_off_the_side(table, served, arrives, screen):
    def faults_at(address):
        page = person.opens(address).page
        page.evaluate(WIDE_FONT)
        overflow = page.evaluate("document.documentElement.scrollWidth - innerWidth")
        return page.evaluate(BROKEN_WORDS) + ([f"{overflow} px too wide"] if overflow > 0 else [])

    person = arrives(screen)
    table.with_heroes()("season start", "gather")
    faults = {page: faults_at(served.gm + page) for page in PAGES}
    faults["turn"] = faults_at(served.seat("Ana") + "turn")
    for kind in KINDS:
        table(f"{kind} start --quick")
        faults[kind] = faults_at(served.gm + "encounter")
        table("undo encounter")
    assert {page: found for page, found in faults.items() if found} == {}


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
