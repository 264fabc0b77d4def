import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.table import quoted
from warlog.projections.boards import board_of
from warlog.projections.html.environment import new_environment

EXAMPLES = Path(__file__).parents[2] / "examples"
DUEL = (
    "battle start",
    "battle add Ysolde --side band --weapons sword",
    "battle add Garrick --weapons sword",
    "battle place garrick e3",
    "battle place ysolde e8",
    "battle begin --dice 'ysolde=13,12,11,10,9 garrick=5,4,3,2,1'",
)
WAR = (
    "overworld start --size 6x4",
    "overworld army Pikes --at 0201 --for ana",
    "overworld army Wardens --at 0202 --for ben",
    "overworld army Riders --at 0302 --for gm",
)


def thing(person, id):
    return person.main.locator(f'.board [data-id="{id}"]')


def test_a_battle_is_played_with_two_clicks_for_a_move_and_two_for_a_blow(table, served, gm):
    table(*DUEL)
    gm.opens(served.gm)
    gm.clicks_on("9", within=gm.main.get_by_role("group", name="The hand of Ysolde"))
    gm.clicks_on("Show the cards: Ysolde plays the 9")
    assert table.world.encounter.roster["ysolde"].card == 9

    gm.clicks = 0
    gm.clicks_on(thing(gm, "e5"), "Ysolde moves to e5")
    assert (gm.clicks, str(table.world.encounter.roster["ysolde"].area)) == (2, "e5")

    gm.clicks_on("Snap: face W").clicks = 0
    assert table.world.encounter.roster["ysolde"].facing == "w"
    gm.clicks_on(thing(gm, "ysolde"))
    expect(gm.main.get_by_role("button", name=re.compile("surrender"))).to_have_count(0)
    gm.clicks_on("Garrick charges Ysolde")
    assert gm.clicks == 2
    assert any(type(event).__name__ == "Attacked" for event in table.events())


def test_a_blow_that_waits_shows_its_dice_and_every_answer(table, served):
    table(*DUEL, "battle round", "battle move e4", "battle pass", "battle attack ysolde --dice 1,2,4")
    blow = served.ask(served.gm).text.partition('id="blow"')[2].partition("</section>")[0]
    assert re.findall(r'class="die">(\d)', blow) == ["1", "2", "4"]
    assert all(answer in blow for answer in ("Parry", "Dodge", "Counter", "Contest it no further"))


def test_a_click_on_a_decoy_reveals_that_decoy(table, served, gm):
    table.with_heroes()(
        f"battle start --from {quoted(str(EXAMPLES / 'battle-road.toml'))}",
        "battle begin --dice 'mira=11,9,6,4,2 wren=13,10,7,5,2 garrick=8,7,6,3,1 hob=9,7,5,3,1'",
        "battle round",
    )
    gm.opens(served.gm).clicks_on(thing(gm, "wren@h8"), "Reveal Wren at h8")
    assert str(table.world.encounter.roster["wren"].area) == "h8"


def test_a_battle_is_set_up_on_the_board_and_a_square_shows_everyone_in_it(table, served, gm):
    names = ("Ash", "Birch", "Cedar", "Damson", "Elm")
    table("battle start", *(f"battle add {name}" for name in (*names, "Fir")))
    table(*(f"battle place {name} e2" for name in names))
    gm.opens(served.gm).clicks_on(thing(gm, "d2"), "Place Fir at d2")
    gm.clicks_on("Lay walls", thing(gm, "a1"), thing(gm, "a2")).sends()
    assert [row[0] for row in table.world.encounter.zone.rows[:3]] == ["#", "#", "."]
    for name in names:
        thing(gm, name.lower()).click(trial=True)


def test_a_click_on_an_army_and_then_a_hex_moves_that_army(table, served, gm):
    table(*WAR, "overworld begin", "overworld pass --to military")
    gm.opens(served.gm).clicks_on(thing(gm, "wardens"), thing(gm, "0102"))
    units = table.world.encounter.units
    assert (gm.clicks, units["wardens"].at, units["pikes"].at) == (2, "0102", "0201")

    table("overworld army Hounds --at 0301 --for gm")
    gm.clicks_on(thing(gm, "hounds"), "Pikes attack Hounds")
    assert gm.clicks == 4
    assert any(type(event).__name__ == "Attacked" for event in table.events())


def test_a_war_is_set_up_on_the_board_which_draws_caches_perils_and_objectives(table, served, gm):
    table(*WAR, "overworld peril Sinkhole --at 0503")
    gm.opens(served.gm).clicks_on(thing(gm, "0402"), "Place a cache").sends()
    gm.clicks_on("Objectives for the GM", thing(gm, "0103")).sends()
    for hex, sign in {"0402": "cache", "0503": "peril", "0103": "their-objective"}.items():
        expect(thing(gm, hex).locator(f".{sign}")).to_be_visible()
    key = gm.main.get_by_role("list", name="Key")
    expect(key).to_have_text(re.compile(r"Cache\s+Peril\s+Objective for the GM"))


@pytest.mark.parametrize("kind", ["battle", "overworld"])
def test_the_players_see_the_board_with_nothing_to_click(table, served, kind):
    table.with_heroes()(f"{kind} start --quick")
    page = served.ask(served.players).text
    assert 'class="map-key"' in page
    assert not re.search("data-(act|lit|form)", page)


def test_a_war_that_is_drawn_as_a_picture_has_only_the_pictures_key(table):
    table(*WAR)
    blocks = list(board_of("overworld").blocks(table.world.encounter, table.world))
    drawn = new_environment().get_template("board.html").render(blocks=blocks)
    assert "The players" in drawn
    assert "@ players" not in drawn
