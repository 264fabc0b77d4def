"""A season is played on its things, and a click does what it says."""

import html
import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.pages import Offered
from warlog.domain.model.stronghold.resources import Pool
from warlog.domain.model.stronghold.treasury import DiceRerolled, Traded
from warlog.domain.rules.missions.preparing import PrepareMission


def pool(table):
    return table.world.treasury.pool


def way_on(person):
    return person.panel.locator("button.go")


def buttons(page, kind):
    """What each button of a page posts. `kind` is act or form."""
    return [json.loads(html.unescape(each)) for each in re.findall(f'data-{kind}="([^"]*)"', page)]


def test_an_upkeep_with_three_purchases_takes_at_most_ten_clicks(table, served, gm):
    table.upkeep(food="6,6,6,4", timber="4", luxuries="3,1")
    gm.opens(served.gm).clicks_on("Feed the people for 6 food", "Build Barracks for 6 food, 4 timber and 1 luxury")
    gm.clicks_on("Muster Infantry for 6 food", "Hold a festival for 3 luxuries", "Close upkeep")
    assert gm.clicks <= 10
    assert table.state["step"] == "prepare"
    assert table.stronghold["units"] == {"militia": 10, "infantry": 1}
    assert table.stronghold["stability"] == 1


def test_a_basket_is_paid_for_at_once_and_unlocks_as_it_fills(table, served, arrives):
    table.upkeep(food="6,6,6,4,4", timber="4", luxuries="1")
    before = table.campaign.head
    gm = arrives("phone").opens(served.gm)
    gm.clicks_on(*(f"Add to the basket: {name}" for name in ("Feeding", "Barracks", "Infantry", "Militia", "Militia")))
    expect(gm.button("Add to the basket")).to_have_count(0)
    gm.clicks_on("Take out: Militia")
    expect(gm.button("Buy 4 things")).to_be_in_viewport(ratio=1)
    gm.clicks_on("Buy 4 things for 6+6+6+4 food, 4 timber and 1 luxury")
    assert table.campaign.head == before + 1
    assert table.stronghold["units"] == {"militia": 11, "infantry": 1}
    assert pool(table) == Pool.parse("food=4")


def test_the_picked_dice_are_the_ones_used_and_no_more_than_are_needed(table, served, gm):
    table.upkeep(food="6,5,4,1", timber="6,2,1", ore="2,1", luxuries="5,1")
    gm.opens(served.gm).clicks_on("Food 6", "Food 5", "Food 1", "Muster Militia for 5 food")
    assert pool(table) == Pool.parse("food=6,4,1 timber=6,2,1 ore=2,1 luxuries=5,1")

    gm.clicks_on("Timber 2", "Ore 2")
    expect(gm.button("Reroll")).to_have_count(0)
    gm.clicks_on("Timber 2", "Luxuries 5", "Reroll ore 2, giving up luxury 5")
    rerolled = table.event(DiceRerolled)
    assert (rerolled.before, rerolled.luxury) == (Pool.parse("ore=2"), 5)

    gm.clicks_on("Timber 6", "Timber 2", "Trade timber 6 and 2 to Crescent Hold for 1 ore die")
    assert table.event(Traded).gave == Pool.parse("timber=6,2")


def test_a_double_click_does_not_muster_and_then_build(table, served, gm):
    table.upkeep(food="6,4", timber="5", luxuries="2")
    before = table.campaign.head
    muster = gm.opens(served.gm).button("Muster Militia")
    muster.scroll_into_view_if_needed()
    box = muster.bounding_box()
    spot = box["x"] + 20, box["y"] + 10
    gm.page.evaluate("performance.now = () => window.later")
    gm.page.mouse.click(*spot)
    gm.rests().button("Build Barracks").evaluate(
        "(it, [x, y]) => Object.assign(it.style, {position: 'fixed', zIndex: 9, left: `${x - 20}px`, top: `${y - 10}px`})",
        spot,
    )
    gm.page.evaluate("window.later += 300")
    gm.page.mouse.click(*spot)
    gm.rests()
    assert table.campaign.head == before + 1
    assert table.stronghold["units"] == {"militia": 11}


def test_a_season_from_its_threats_to_the_autarchs_scheme(table, served, gm):
    table.with_heroes()("season start", "threat add echo-lake skirmish 3", "threat add gravewood diplomacy 4")
    gm.opens(served.gm).sees("No dice from it this season").clicks_on("Face it as the mission")
    gm.clicks_on("Roll the pool, ignoring 1 threat").sees("threats strike", gm.sheet)
    assert table.state["step"] == "threats"
    gm.sends()

    gm.clicks_on("Put it in your own words").fills(text="Cold Shoulders").sends()
    assert [each.name for each in table.world.aspects.in_slots] == ["Cold Shoulders"]

    table.set("step=prepare")
    gm.sees("Pick a hero for Ana").clicks_on("Wren", "Mira", "Set out with Wren and Mira", within=gm.main)
    assert [(seat.player, seat.hero) for seat in table.world.mission.seats.values()] == [("Ana", "wren"), ("Ben", "mira")]

    expect(way_on(gm)).to_have_text("Play the challenge phase")
    expect(gm.button("The mission ends", gm.panel)).to_have_count(0)
    gm.clicks_on("The mission ends in success")
    assert table.state["step"] == "mission"
    expect(gm.sheet.get_by_text("Spoils")).to_have_count(0)
    gm.sends().sees("success", gm.page.get_by_role("region", name="How it went"))

    gm.clicks_on("Declare Spy Network")
    assert table.world.autarch.plot.scheme.name == "Spy Network"
    expect(way_on(gm)).to_have_text("End the season, and draw for new threats")


def test_missions_are_compared_and_planned_and_passing_is_never_lit(table, served, gm):
    table.with_heroes().set("step=prepare")
    expect(way_on(gm.opens(served.gm))).to_have_count(0)
    gm.clicks_on("Details: Conquest of North Oaks", "Alliance (", "Details: Alliance with Gravewood")
    expect(gm.main.get_by_role("heading", name="Opposition")).to_have_count(2)
    gm.clicks_on("Plan: Alliance with Gravewood")
    assert str(table.world.campaign.plan) == "alliance gravewood"
    gm.clicks_on(way_on(gm))
    assert table.world.mission is None
    gm.sends()
    assert len(table.world.mission.seats) == 3


def test_nothing_that_is_lit_in_upkeep_is_refused_even_when_the_people_eat_first(table, served):
    table.upkeep(food="6,4,3", timber="5,2,1", ore="4", luxuries="3,2").set("stability=-4")
    head = table.campaign.head
    for picks in ("", "die=food-4-0&die=food-3-0", "die=gone-9-9&buy=feed.1&buy=militia.1"):
        posts = buttons(served.ask(f"{served.gm}season?{picks}").text, "act")
        purchases = [post for post in posts if post["words"] not in ("forecast", "mission plan")]
        assert purchases
        for post in purchases:
            edition = served.host.table.edition
            assert "told" in served.ask(f"{served.gm}act", {**post, "seen": head, "edition": edition}).json, post
            table("undo")


def test_a_basket_that_cannot_be_bought_says_why(table, served):
    table.upkeep(food="6")
    assert "cannot pay for all" in served.ask(f"{served.gm}season?buy=feed.1&buy=militia.1").text
    assert "Infantry need Barracks" in served.ask(f"{served.gm}season?buy=infantry.1").text


def test_a_new_campaign_is_guided_and_an_ended_one_says_how(table, served):
    assert "Add a hero" in served.ask(f"{served.gm}season").text
    table.with_heroes()("season start")
    assert "Add a hero" not in served.ask(f"{served.gm}season").text
    table.set("year=6", "season=winter", "step=prepare")("season pass")
    assert "wrath was not withstood" in served.ask(f"{served.gm}season").text


def test_onlookers_get_no_button_and_no_word_of_what_is_prepared(table, served):
    table.with_heroes()("mission plan conquest north-oaks")
    table.campaign.do(PrepareMission(file='map = "S . ."'))
    assert "are prepared" in served.ask(f"{served.gm}season").text
    page = served.ask(f"{served.players}season?look=conquest-north-oaks").text
    assert "North Oaks" in page
    assert "prepared" not in page.lower()
    assert buttons(page, "act") == buttons(page, "form") == []


def test_what_was_last_told_does_not_lie_on_the_basket(table, served, gm):
    table.with_heroes().upkeep(food="6,5,4", timber="6,6", luxuries="6")
    gm.opens(served.gm).clicks_on("Feed the people", "Add to the basket: Trade Guild")
    expect(gm.toast).to_be_hidden()


def test_another_page_leads_to_where_the_season_is_played(table, served, gm):
    table.with_heroes().upkeep(food="6,5,4")
    gm.opens(f"{served.gm}heroes").clicks_on(gm.panel.get_by_role("link", name="Go to the season"))
    gm.sees("What it can buy")


@pytest.mark.parametrize("plan", ["conquest north-oaks", "conquest maplewood", "heist lily", "alliance lily"])
def test_a_map_and_foes_are_prepared_from_an_example_for_the_conflict(table, served, plan):
    table.with_heroes()(f"mission plan {plan}")
    forms = Offered(served.ask(served.gm + "season").text).forms
    [example] = [form["fields"] for form in forms if form["words"] == "mission prepare" and "file" in form["fields"]]
    table.campaign.do(PrepareMission.read(example))
    assert [each.plan for each in table.world.campaign.prepared] == [table.world.campaign.plan]
