import html
import json
import random
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

STEPS = 6
SIDES = (("x", "width"), ("y", "height"))
UNDER_THE_POINTER = (
    "(it, [x, y]) => Object.assign(it.style, {position: 'fixed', zIndex: 9, left: `${x - 20}px`, top: `${y - 10}px`})"
)
HEROES = (
    "hero add Mira --skills fighting=4,athletics=3,physique=3",
    "hero add Tam --skills command=4,fighting=3,rapport=3",
    "hero add Wren --skills marksmanship=4,stealth=3",
)
PLACES = ("0,0", "1,0", "2,0", "3,0", "4,0", "0,1", "1,1", "2,1", "3,1", "4,1", "0,2")


@pytest.fixture
def skirmish(table):
    """It is Mira's turn in Hero Start, and the Troll is there too."""
    table(*HEROES, 'aspect add "Scouted Ground" --invokes 2', "skirmish start --heroes mira,tam")
    table("skirmish foe Troll --skills fighting=4,physique=3", *(f"skirmish lay {at}" for at in PLACES))
    table("skirmish place troll 0,1", "set troll.zone=0,2 --why test")
    return table


def fight(table):
    return table.world.encounter


def on_the_board(person, name):
    return person.button(name, person.page.get_by_role("group", name="The map", exact=True))


def card(person):
    return person.page.get_by_role("group", name="What can be done to it")


def corner(person, place):
    """Of a card, where no token lies."""
    zone = on_the_board(person, place)
    zone.click(position={"x": 10, "y": zone.bounding_box()["height"] - 10})
    person.clicks += 1
    return person.rests()


def is_on_the_screen(person, locator):
    box, screen = locator.bounding_box(), person.page.viewport_size
    is_across = box["x"] >= 0 and box["x"] + box["width"] <= screen["width"]
    return is_across and box["y"] >= 0 and box["y"] + box["height"] <= screen["height"]


def test_a_move_and_a_blow_take_two_clicks_each_and_the_rest_is_done_on_the_things(skirmish, served, gm):
    skirmish("set troll.zone=0,1 --why test")
    gm.opens(served.gm)
    expect(on_the_board(gm, "0,1")).to_contain_text("free")
    expect(on_the_board(gm, "Troll")).to_contain_text(re.compile(r"\d+%"))
    corner(gm, "0,1").clicks_on("Mira moves to 0,1, free")
    assert (gm.clicks, fight(skirmish).characters["mira"].zone) == (2, "0,1")
    gm.clicks_on(on_the_board(gm, "Troll"), "Mira attacks Troll with Fighting +4")
    assert (gm.clicks, fight(skirmish).check.opposition.who) == (4, "troll")
    for name in ("The open check", "Turn order", "Aspects"):
        assert is_on_the_screen(gm, gm.page.get_by_role("region", name=name))

    before = fight(skirmish).check.margin
    gm.clicks_on("Scouted Ground", "+2 for Mira: a free invoke")
    assert fight(skirmish).check.margin == before + 2

    skirmish("undo 2", "harm tam 1 --why test")
    gm.clicks_on("Tam takes it with physical box 2")
    assert fight(skirmish).characters["tam"].marked == (("physical", 2),)
    gm.clicks_on(on_the_board(gm, "Tam"), card(gm).get_by_text("Overrule"), "Harm")
    gm.fills(amount=3, why="A falling tree").sends()
    gm.clicks_on(gm.button("Tam takes it with physical box 1 and a minor consequence", gm.page.locator("#roster")))
    gm.fills(minor="Cracked Rib").sends()
    assert fight(skirmish).characters["tam"].consequences == (("minor", "Cracked Rib"),)


def test_a_double_click_attacks_and_does_not_then_settle(skirmish, served, gm):
    gm.opens(served.gm).clicks_on(on_the_board(gm, "Troll"))
    attack = gm.button("Mira attacks Troll")
    expect(attack).to_contain_text("%")
    box, head = attack.bounding_box(), skirmish.campaign.head
    spot = box["x"] + 20, box["y"] + 10
    gm.page.evaluate("window.later += 100000; performance.now = () => window.later")
    gm.page.mouse.click(*spot)
    gm.rests().button("Settle the check").evaluate(UNDER_THE_POINTER, spot)
    gm.page.evaluate("window.later += 450")
    gm.page.mouse.click(*spot)
    gm.rests().sees("open for invokes")
    assert skirmish.campaign.head == head + 1


def test_a_click_on_a_foe_fills_nothing_in_an_open_form(skirmish, served, gm):
    skirmish("set troll.zone=1,0 --why test")
    gm.opens(served.gm)
    corner(gm, "0,1").clicks_on("Adjust first: Mira moves").clicks_on(on_the_board(gm, "Troll")).sends()
    assert {id: fight(skirmish).characters[id].zone for id in ("mira", "troll")} == {"mira": "0,1", "troll": "1,0"}


def test_the_zoom_survives_others_play_and_a_drag_is_no_click(skirmish, served, gm):
    troll = on_the_board(gm.opens(served.gm), "Troll")
    fitted = troll.bounding_box()
    troll.hover()
    gm.page.mouse.wheel(0, -400)
    expect(gm.page.locator("html")).to_have_class("zoomed")
    gm.page.mouse.down()
    gm.page.mouse.move(fitted["x"] + fitted["width"] / 2 - 30, fitted["y"], steps=3)
    gm.page.mouse.up()
    zoomed = troll.bounding_box()
    assert zoomed["width"] == pytest.approx(2 * fitted["width"], rel=0.05)
    skirmish('note "The wind rises"')
    gm.sees("The wind rises")
    expect(card(gm)).to_have_count(0)
    assert troll.bounding_box()["x"] == pytest.approx(zoomed["x"], abs=2)
    gm.clicks_on("Fit the map")
    assert troll.bounding_box()["x"] == pytest.approx(fitted["x"], abs=2)


def test_on_a_phone_zones_are_laid_on_empty_places_and_the_card_stays_on_the_screen(table, served, arrives):
    table(*HEROES)
    phone = arrives("phone", has_touch=True).opens(f"{served.gm}encounter").clicks_on("Skirmish").sends()
    for place in ("0,0", "1,0", "2,0"):
        phone.clicks_on(on_the_board(phone, place))
        assert is_on_the_screen(phone, card(phone))
        phone.clicks_on(f"Lay a zone at {place}")
    assert list(fight(table).zones) == ["0,0", "1,0", "2,0"]
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    table("skirmish end failure")
    phone.sees("The Stronghold lost")


def test_groups_are_chosen_in_words_and_the_answer_to_a_clash_is_in_view(table, served):
    table(*HEROES, "set units.cavalry=2 --why test", "warfare start --quick")
    war = fight(table)
    foe = war.afield(war.characters["tam"].side.other)[0].commander
    table(f"set turn=tam {foe}.zone={war.characters['tam'].zone} --why test")

    def groups(*chosen):
        fields = {"target": foe, "groups": chosen}
        sheet = served.ask(f"{served.gm}form", {"words": "warfare clash", "fields": fields}).json["sheet"]
        assert 'aria-disabled="false"' in sheet
        return dict(re.findall(r'name="groups" value="([^"]+)" \w*> ([^<]+)<', sheet))

    first, words = next(iter(groups().items()))
    assert re.fullmatch(r"1 \w+ on the \w+", words)
    second = next(each for each in groups(first) if each != first)
    assert {first, second} <= groups(first, second).keys()

    table(f"warfare clash {foe} {first} --ok")
    page = served.ask(served.gm).text
    assert "tries to outflank" in page[page.index('id="onward"') : page.index('id="others"')]


def found(attribute, page):
    return [json.loads(html.unescape(each)) for each in re.findall(f'data-{attribute}="([^"]+)"', page)]


@pytest.mark.parametrize("kind", ["skirmish", "challenge", "diplomacy", "infiltration", "warfare"])
def test_nothing_that_is_lit_is_refused(table, served, kind):
    chance = random.Random(1)
    table(*HEROES, 'aspect add "Scouted Ground" --invokes 2', f"{kind} start" + " --quick" * (kind != "challenge"))
    on_things = 0
    for _ in range(STEPS):
        page = served.ask(f"{served.gm}encounter").text
        if lit := re.findall(r'data-lit=""[^>]*data-pick="(token|place|aspect)" data-value="([^"]+)"', page):
            page = served.ask(f"{served.gm}encounter?{'='.join(chance.choice(lit))}").text
        onward = found("act", page[page.index('id="onward"') : page.index('id="tools"')])
        on_the_card = found("act", page.partition('id="chosen"')[2])
        posts = chance.choice([each for each in (onward, on_the_card, on_the_card) if each])
        on_things += posts is on_the_card
        assert "told" in served.ask(f"{served.gm}act", chance.choice(posts) | {"seen": table.campaign.head}).json
        if fight(table) is None:
            break
    assert on_things
    players = served.ask(f"{served.players}encounter?token=mira").text
    assert "Turn order" in players
    assert not found("act", players) + found("form", players)


def test_the_opposition_can_be_played_only_when_it_has_a_move(skirmish, served):
    assert "Play the opposition" not in served.ask(f"{served.gm}encounter").text
    while fight(skirmish).actor != "troll":
        skirmish("skirmish pass")
    assert "Play the opposition" in served.ask(f"{served.gm}encounter").text


def test_the_pad_for_a_blow_needs_no_scrolling_when_the_table_rolls(skirmish, served, gm):
    skirmish.set("options.dice=table")
    gm.opens(served.gm).clicks_on(on_the_board(gm, "Troll"), "Mira attacks Troll")
    expect(gm.sheet.get_by_role("button", name="plus").first).to_be_in_viewport(ratio=1)


def test_a_click_that_has_only_details_to_tell_is_answered(skirmish, served, gm):
    skirmish("undo 2")
    gm.opens(served.gm).clicks_on("Place every foe")
    assert "Troll is at" in gm.toast.inner_text()


def test_on_a_phone_whoever_acts_is_on_the_first_screen_and_big_enough_to_tap(skirmish, served, arrives):
    gm = arrives("phone", has_touch=True).opens(served.gm)
    mira = on_the_board(gm, "Mira")
    expect(mira).to_be_in_viewport(ratio=1)
    assert mira.bounding_box()["height"] >= 16


def test_the_odds_in_a_crowded_zone_cover_no_name(skirmish, served, gm):
    for name in ("Gorrim", "Haldor", "Ulfgar"):
        skirmish(f"skirmish foe {name} --skills fighting=1", f"set {name.lower()}.zone=0,2 --why test")
    gm.opens(served.gm)
    expect(on_the_board(gm, "Ulfgar")).to_contain_text("%")
    boxes = [each.bounding_box() for each in gm.page.locator(".token.half text").all()]
    assert not any(overlap(one, other) for one, other in combinations(boxes, 2))


def overlap(one, other):
    return all(one[at] < other[at] + other[size] and other[at] < one[at] + one[size] for at, size in SIDES)


def test_a_fighters_card_breaks_no_word_of_a_stunts_name(table, served, gm):
    table.with_heroes().mission("conquest north-oaks", "mira tam wren")("skirmish start --quick")
    gm.opens(served.gm).clicks_on(gm.main.get_by_role("button", name="Malthias", exact=True).last)
    gm.page.locator(".chosen details", has_text="Second Flesh").evaluate("figures => figures.open = true")
    name = gm.page.locator(".chosen td", has_text="Second Flesh")
    lines_of_the_first_word = """cell => {
        const text = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT).nextNode();
        const word = new Range();
        word.setStart(text, 0);
        word.setEnd(text, "Second".length);
        return word.getClientRects().length;
    }"""
    assert name.evaluate(lines_of_the_first_word) == 1
