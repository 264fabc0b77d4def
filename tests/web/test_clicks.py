"""Nothing is lost or doubled, and every click is answered where the eye is."""

import re

import pytest
from playwright.sync_api import expect


def way_on(person):
    return person.panel.locator("button.go")


@pytest.mark.parametrize("apart", [0, 150, 300, 450])
def test_a_double_click_plays_one_action(table, served, gm, apart):
    gm.opens(served.gm)
    box = way_on(gm).bounding_box()
    spot = box["x"] + 20, box["y"] + 10
    gm.page.evaluate("performance.now = () => window.later")
    gm.page.mouse.click(*spot)
    if apart:
        gm.rests()
    # Wherever the next way on has come to lie, it is put under the pointer.
    way_on(gm).evaluate(
        "(it, [x, y]) => Object.assign(it.style, {position: 'fixed', left: `${x - 20}px`, top: `${y - 10}px`})", spot
    )
    gm.page.evaluate(f"window.later += {apart}")
    gm.page.mouse.click(*spot)
    gm.rests()
    assert table.campaign.head == 2
    gm.clicks_on(way_on(gm))
    assert table.campaign.head == 3


def test_a_button_that_others_play_has_just_brought_does_nothing_and_says_so(table, served, gm):
    gm.opens(served.gm)
    gm.page.evaluate("performance.now = () => window.later")
    before = way_on(gm).inner_text()
    table("season start")
    expect(way_on(gm)).not_to_have_text(before)
    way_on(gm).click()
    gm.rests().sees("The page changed just as you clicked", gm.toast)
    assert table.campaign.head == 2


def test_what_happened_is_told_with_a_way_to_undo_it(table, served, gm):
    gm.opens(served.gm).clicks_on(way_on(gm)).sees("spotlight", gm.toast)
    gm.clicks_on("Undo", within=gm.toast)
    assert table.campaign.head == 1


def test_the_undo_beside_what_was_told_goes_when_somebody_else_plays(table, served, gm):
    gm.opens(served.gm).clicks_on(way_on(gm)).sees("Undo", gm.toast)
    table("note Rain")
    gm.sees("Rain", gm.panel)
    assert gm.button("Undo", gm.toast).count() == 0


def test_undo_says_first_what_it_would_take_back(table, served, gm):
    table.upkeep(food="6")("muster militia", "session start")
    gm.opens(served.gm).clicks_on("Undo").sees("musters militia", gm.sheet).sees("leaves the session's start alone")
    assert table.stronghold["units"] == {"militia": 11}
    gm.sends()
    assert table.stronghold["units"] == {"militia": 10}


def test_a_refusal_is_on_the_screen_of_a_phone(table, served, arrives):
    gm = arrives("phone").opens(served.gm)
    gm.page.route("**/tip", lambda route: None)
    table("season start")
    gm.clicks_on(way_on(gm))
    expect(gm.toast.get_by_role("alert")).to_contain_text("Play moved on")
    expect(gm.toast).to_be_in_viewport(ratio=1)
    assert table.campaign.head == 2


def test_somebodys_note_does_not_make_a_move_stale(table, served, gm):
    gm.opens(served.gm).page.route("**/tip", lambda route: None)
    table("note Rain")
    gm.clicks_on(way_on(gm))
    assert table.state["step"] == "threats"


def test_a_request_that_fails_says_so(table, served, gm):
    gm.opens(served.gm).page.route("**/act", lambda route: route.abort())
    gm.clicks_on(way_on(gm)).sees("The server could not be reached.", gm.toast)
    assert all("ERR_FAILED" in error for error in gm.errors)
    gm.errors.clear()


def test_a_complaint_that_the_server_is_away_goes_when_it_is_back(served, gm):
    gm.opens(served.gm).page.route("**/*", lambda route: route.abort())
    gm.sees("Waiting for the server").clicks_on("Note").sees("could not be reached", gm.toast)
    gm.page.unroute("**/*")
    expect(gm.toast).to_be_empty()
    assert all("ERR_FAILED" in error for error in gm.errors)
    gm.errors.clear()


def test_the_keyboard_alone_plays_and_writes_a_note(table, served, gm):
    def tabs_to(name):
        while not re.match(name, gm.page.evaluate("document.activeElement.innerText") or ""):
            gm.page.keyboard.press("Tab")
        gm.page.keyboard.press("Enter")
        gm.rests()

    gm.opens(served.gm)
    tabs_to(way_on(gm).inner_text())
    tabs_to("Note")
    gm.page.keyboard.type("Rain")
    tabs_to("Note")
    assert [each["text"] for each in table.json("log -n 1")["entries"]] == ["Rain"]
    assert table.state["step"] == "threats"
