"""Mending the past, undoing, and the timeline."""

import threading

from playwright.sync_api import expect

from tests.web.pages import Offered
from warlog.application.history.rerunner import Rerunner


def head(table):
    with table.campaign.visit():
        return table.campaign.history().head


def opens_the_entry(gm, served, entry):
    return gm.opens(f"{served.gm}realm?at={entry}").clicks_on("Mend or play on")


def rolls_sixes(gm):
    for row in gm.sheet.locator(".roll").all():
        row.locator("input").fill("6" * int(row.locator("small").inner_text().split()[0]))
    gm.rests().sends()


def test_an_entry_is_mended_in_its_own_form_with_its_dice(table, served, gm):
    table.set("step=threats")
    table("gather")
    gathered = head(table)
    table("note Later")
    opens_the_entry(gm, served, gathered).clicks_on("Mend it")
    row = gm.sheet.locator(".roll input").first
    count = len(row.input_value().split(","))
    assert row.input_value()
    row.fill(" ".join("6" * count))
    gm.rests().sends()
    expect(gm.page.locator("#then")).to_have_count(0)
    assert (6,) * count in [tuple(faces) for _, faces in table.world.treasury.pool]
    gm.clicks_on("Undo", within=gm.toast)
    assert head(table) == gathered + 1


def test_entries_that_no_longer_fit_are_changed_or_left_out(table, served, gm):
    table("npc add Oswin")
    table("npc add Bram")
    bram = head(table)
    table('note "The toll" --about Bram')
    table("set people.bram.name=Smith --why test")
    table("set people.bram.name=Miller --why test")
    opens_the_entry(gm, served, bram).clicks_on("Drop it").sees("no longer fit", gm.sheet)
    assert "bram" in table.state["people"]
    gm.clicks_on(f"Change entry {bram + 1}").chooses("Bram", "Oswin")
    gm.rests().sends()
    gm.sees("2 later entries", gm.sheet).clicks_on(f"Leave out entry {bram + 2}")
    gm.sees("1 later entry", gm.sheet).clicks_on(f"Leave out entry {bram + 3}")
    assert list(table.state["people"]) == ["oswin"]
    assert "The toll" in table("show oswin")


def test_a_later_entry_asks_for_the_rolls_that_it_now_needs(table, served, gm):
    table.set("step=threats", "options.dice=table")
    table("note Dawn")
    dawn = head(table)
    gm.opens(served.gm).opens_the_form("Gather")
    rolls_sixes(gm)
    dice = sum(len(faces) for _, faces in table.world.treasury.pool)
    opens_the_entry(gm, served, dawn).clicks_on("Put a forgotten").clicks_on("Set", within=gm.sheet)
    gm.sheet.locator("[name=changes-key]").first.fill("regions.north-oaks.owner")
    gm.rests().sheet.locator("[name='changes:0'][value=stronghold]").check()
    gm.rests().fills(why="Forgotten").sends().sees("calls for a new roll", gm.sheet)
    while gm.sheet.locator(".roll").count():
        rolls_sixes(gm)
    assert sum(len(faces) for _, faces in table.world.treasury.pool) > dice


def test_an_entry_is_marked_followed_by_a_forgotten_one_and_played_on_from(table, served, gm):
    table("note One")
    one = head(table)
    table("note Two")
    opens_the_entry(gm, served, one).clicks_on("Mark it").fills(name="dawn").sends()
    assert head(table) == one + 1
    gm.clicks_on("Mend or play on").sees("Marked dawn").clicks_on("Put a forgotten")
    gm.clicks_on("Note", within=gm.sheet).fills(text="Between").sends().sees("Between", gm.panel)
    gm.opens_the_form("Goto").chooses("Mark: dawn").sees("leaves 2 entries behind").sends()
    assert head(table) == one
    gm.opens_the_form("Rerun").sees("Left behind")
    opens_the_entry(gm, served, 1).clicks_on("Play on from here").sends()
    assert head(table) == 1


def test_a_player_can_read_an_entry_but_not_its_secret(table, served):
    table("note MARKER --secret")
    sheet = served.ask(f"{served.players}entry?at={head(table)}")
    assert sheet.status == 200
    assert "MARKER" not in sheet.text
    assert not Offered(sheet.text).words


def test_pages_are_served_during_an_amendment(table, served, monkeypatch):
    table("note One")
    table("note Two")
    go_on = threading.Event()
    written = threading.Event()
    run = Rerunner.run

    def held(self):
        yield from run(self)
        written.set()
        go_on.wait()

    monkeypatch.setattr(Rerunner, "run", held)
    [drop] = Offered(served.ask(f"{served.gm}entry?at={head(table) - 1}").text).acts
    try:
        reply = served.ask(f"{served.gm}act", drop).json
        assert written.wait(10)
        assert "One" in served.ask(f"{served.players}realm").text
        assert "will take back" in served.ask(f"{served.gm}form", {"words": "undo"}).json["sheet"]
    finally:
        go_on.set()
    while "job" in reply:
        reply = served.ask(f"{served.gm}job/{reply['job']}").json
    assert "dropped" in reply["told"]


def test_undo_offers_the_spans_that_apply_and_says_what_it_will_take(table, served, gm):
    table("note One")
    table("note Two")
    table("session start")
    gm.opens(served.gm).clicks_on("Undo").sees("This will take back 1 entry").sees("session's start alone")
    expect(gm.sheet.get_by_label("The exchange")).to_have_count(0)
    gm.clicks_on(gm.sheet.get_by_label("The season")).sees("#2", gm.sheet).sends()
    assert head(table) == 1


def test_every_moment_and_page_that_a_form_lists_is_accepted(table, served):
    table.with_heroes()("mark dawn")
    table("session start")
    for words, field, value in [("diff", "start", "y1-spring"), ("diff", "start", "session:1"), ("show", "what", "heroes")]:
        assert f'value="{value}"' in served.ask(f"{served.gm}form", {"words": words}).json["sheet"]
        reply = served.ask(f"{served.gm}act", {"words": words, "fields": {field: value}}).json
        assert "refused" not in reply
    for words, fields in [("forecast", {"type": "conquest"}), ("list", {"what": "missions"})]:
        assert "North Oaks" in served.ask(f"{served.gm}form", {"words": words, "fields": fields}).json["sheet"]


def test_the_timeline_shows_the_past_marked_and_unplayable(table, served, gm):
    table.with_heroes().set("stability=3")
    table.set("stability=-1")
    gm.opens(f"{served.gm}hero?id=tam")
    slider = gm.page.get_by_label("Timeline")
    slider.fill(str(int(slider.input_value()) - 1))
    gm.sees("+3", gm.page.locator(".seal")).sees("This is the past")
    expect(gm.button("All commands")).to_have_count(0)
    expect(gm.page.get_by_text("Return to the present")).to_have_attribute("href", "hero?id=tam")
    gm.page.get_by_label("One entry on").press("Enter")
    expect(gm.button("All commands")).to_have_count(1)
    calls = slider.evaluate("""slider => {
        let calls = 0;
        history.replaceState = () => calls++;
        for (let step = 0; step < 150; step++) {
            slider.value = 1 + step % 3;
            slider.dispatchEvent(new Event("input", { bubbles: true }));
        }
        return calls;
    }""")
    assert calls == 0


def test_a_player_on_the_newest_entry_follows_an_undo_and_what_comes_next(table, served, arrives):
    table("note One")
    table("note Two")
    player = arrives("phone").opens(f"{served.players}realm?at={head(table)}")
    table("undo")
    table("note Three")
    table("note Four")
    player.sees("Four")
    expect(player.page.locator("#then")).to_have_count(0)


def test_the_timeline_has_ticks_and_replays_an_encounter(table, served, gm):
    table.with_heroes()("session start")
    table("skirmish start --quick")
    table("note One")
    gm.opens(f"{served.gm}realm")
    for kind in ("season", "evening"):
        expect(gm.page.locator(f"#ticks .of-{kind}")).to_have_count(1)
    gm.clicks_on("Replay the encounter").sees("This is the past")
    expect(gm.page.locator("#then")).to_have_count(0)
    expect(gm.page.locator("#ticks .of-exchange")).to_have_count(1)
    expect(gm.button("Replay the encounter")).to_have_attribute("aria-pressed", "false")
