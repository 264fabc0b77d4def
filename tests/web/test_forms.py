"""Forms, filled in by a person."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.pages import Offered


def test_a_party_is_picked_from_the_heroes(table, served, gm):
    table.with_heroes()("mission plan conquest north-oaks")
    table.set("step=prepare")
    gm.opens(served.gm).opens_the_form("Mission start").chooses("Tam", "Mira", "Wren")
    gm.sees("Tam", gm.sheet.get_by_role("status")).sends()
    assert set(table.world.mission.seats) == {
        "tam",
        "mira",
        "wren",
    }


def test_skills_are_placed_on_a_ladder(table, served, gm):
    gm.opens(served.gm).opens_the_form("Hero add").fills(name="Ilya")
    gm.sheet.get_by_label("Fighting").select_option("Great (+4)")
    gm.sheet.get_by_label("Athletics").select_option("Good (+3)")
    gm.rests().sends()
    assert table.state["heroes"]["ilya"]["skills"] == {"fighting": 4, "athletics": 3}


def test_units_are_counted_with_steppers(table, served, gm):
    table.with_heroes().mission("conquest north-oaks", "mira tam wren")
    gm.opens(served.gm).opens_the_form("Mission end").chooses("Success")
    gm.clicks_on(*[gm.sheet.get_by_label("Militia: one more").first] * 3).sends()
    assert table.stronghold["units"] == {"militia": 7}


def test_the_pool_is_tapped_in_on_pads_when_the_table_rolls(table, served, gm):
    table.set("options.dice=table", "step=threats")
    gm.opens(served.gm).clicks_on(re.compile("Gather|Roll"))
    expect(gm.sheet.locator("#send")).to_have_attribute("aria-disabled", "true")
    for row in gm.sheet.locator(".roll").all():
        for _ in range(int(row.locator("small").inner_text().split()[0])):
            gm.clicks_on(row.get_by_role("button", name="6"))
    gm.sends()
    assert {face for _, faces in table.world.treasury.pool for face in faces} == {6}


def test_a_draw_that_calls_for_another_gets_a_row_and_no_draw_slides(table, served, gm):
    table.set("options.dice=table", "step=aftermath", "year=2")
    gm.opens(served.gm).opens_the_form("Season end")
    rows = gm.sheet.locator(".roll input")
    before = rows.count()
    rows.first.fill("+++0")
    gm.rests()
    assert rows.count() > before
    while empty := [row for row in rows.all() if not row.input_value()]:
        empty[0].fill("0000")
        gm.rests()
    gm.sends()
    rolls = table.json("log -n 1")["entries"][0]["rolls"]
    assert all(roll["typed"] for roll in rolls)
    assert [roll["faces"] for roll in rolls].count("+++0") == 1


def test_a_blow_is_rolled_on_the_fate_pad_and_its_result_is_read_first(table, served, gm):
    table.with_heroes()("skirmish start --heroes mira --no-map", "skirmish foe Rat --cap 1")
    table.set("turn=mira")
    gm.opens(served.gm).opens_the_form("Attack").chooses("Rat").sees("to succeed", gm.sheet)
    gm.clicks_on(gm.sheet.get_by_text("Use the table's own dice"))
    first, second = gm.sheet.locator(".roll").all()
    gm.clicks_on(*(first.get_by_role("button", name=face) for face in ("minus", "blank", "blank")))
    gm.sees("Still needed: the roll for Mira", gm.sheet).clicks_on(first.get_by_role("button", name="minus"))
    second.get_by_role("textbox").fill("0")
    gm.rests().sees("rolled -00- (-2) = 2", gm.sheet).sends()
    assert [roll["faces"] for roll in table.json("log -n 1")["entries"][0]["rolls"]] == ["-00-", "0"]


def test_a_form_outlasts_a_terminals_play(table, served, gm):
    gm.opens(served.gm).clicks_on("Note").fills(text="Half a thou")
    table("season start")
    gm.sees("spotlight", gm.panel.locator("#just-now")).rests()
    gm.page.keyboard.type("ght")
    gm.rests().sends()
    assert table.json("log -n 1")["entries"][0]["text"] == "Half a thought"


def test_a_refusal_is_read_before_the_click_and_nothing_can_be_sent(table, served, gm):
    table.with_heroes()
    gm.opens(served.gm).opens_the_form("Hero add").fills(name="Mira")
    gm.sees("is taken", gm.sheet)
    head = table.campaign.head
    gm.page.keyboard.press("Enter")
    gm.rests()
    assert table.campaign.head == head


def test_a_chosen_file_is_read_as_it_was_saved(table, served, gm):
    roster = "Name,Great (+4)\r\nZoë,Lore\r\n".encode("utf-16")
    gm.opens(served.gm).opens_the_form("Hero import")
    gm.sheet.locator("[type=file]").set_input_files({"name": "roster.csv", "mimeType": "text/csv", "buffer": roster})
    gm.sees("Zoë", gm.sheet.get_by_role("status")).rests().sends()
    assert [hero.name for hero in table.world.heroes.values()] == ["Zoë"]


def test_a_form_tells_what_the_threats_will_cost_before_the_pool_is_rolled(table, served, gm):
    table.with_heroes()("season start", "threat add echo-lake skirmish 3")
    gm.opens(served.gm).clicks_on("Roll the pool, ignoring 1 threat")
    foretold = gm.sheet.get_by_role("status").locator("p").first.inner_text()
    assert "Echo Lake" in foretold
    gm.sends().sees(foretold, gm.panel)


def test_a_form_does_not_fold_all_its_choices_away(table, served, gm):
    table.with_heroes()
    gm.opens(f"{served.gm}encounter").clicks_on("Skirmish").chooses("Wren").sends()
    assert list(table.world.encounter.characters) == ["wren"]


def test_leaders_scores_and_skills_are_picked_and_not_typed(table, served, gm):
    table.with_heroes().mission("alliance sunriders", "mira tam wren")
    table("diplomacy start")
    gm.opens(served.gm).opens_the_form("Oppose").chooses("Taichu").sends()
    assert "taichu" in table.world.encounter.characters

    table("undo 2", "battle start")
    gm.opens(served.gm).opens_the_form("Add").fills(name="Garrick")
    gm.fills(fight=11).sends()
    assert "fight 11" in gm.panel.inner_text()

    table("undo 2", "overworld start --size 6x4")
    gm.opens(served.gm).opens_the_form("Commander")
    gm.sheet.get_by_text("More", exact=True).click()
    expect(gm.sheet.get_by_role("checkbox", name="Influence")).to_have_count(1)


def test_an_overruled_place_is_picked_on_the_board(table, served, gm):
    table.with_heroes().mission("conquest north-oaks", "mira tam wren")("skirmish start --quick")
    gm.opens(served.gm + "encounter?token=tam").clicks_on(gm.page.locator("summary", has_text="Overrule"), "Place")
    gm.clicks_on(gm.page.locator("#page [data-place='2,1']").first).fills(why="He was there").sends()
    assert table.world.encounter.characters["tam"].zone == "2,1"


def test_a_score_of_zero_is_sent(table, served):
    entries = [["name", "Garrick"], ["scores:move", "0"], ["scores:fight", ""]]
    sheet = served.ask(served.gm + "form", {"words": "battle add", "entries": entries}).json["sheet"]
    assert Offered(sheet).forms[0]["fields"]["scores"] == "move=0"


def test_the_export_form_names_its_choices_and_repeats_no_landmark(table, served, gm):
    table("session start --title Thaw", "note Rain")
    gm.opens(served.gm + "chronicle?show=downloads").clicks_on("Another span, or one sheet")
    gm.sees("Markdown", gm.sheet).sees("The game master", gm.sheet).sees("Thaw", gm.sheet.locator("#f-session"))
    violations = Axe().run(gm.page).response["violations"]
    assert [each["id"] for each in violations if each["id"].startswith("landmark")] == []
