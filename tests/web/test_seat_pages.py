"""What the pages tell a player in their seat, and the game master about the seats."""

import re

from playwright.sync_api import expect

from tests.web.test_seats import act, do

STYLE = "(element, property) => getComputedStyle(element)[property]"


def text_of(served, address, id):
    found = re.search(rf'id="{id}".*?>(.*?)</p>', served.ask(address).text, re.DOTALL)
    return re.sub("<.*?>", "", found[1]).strip() if found else ""


def rule(served, **rules):
    act(served, served.gm, {"words": "set the seats", "fields": rules}, None)


def test_only_one_players_code_is_shown_at_a_time(served, gm):
    codes = gm.opens(served.gm + "seats").main.get_by_role("img")
    expect(codes).to_have_count(0)
    for player in ("Ana", "Ben"):
        gm.clicks_on(gm.main.get_by_text(f"Show {player}'s code"))
        expect(codes).to_have_accessible_name(f"{player}'s address, as a QR code")
