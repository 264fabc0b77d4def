"""The realm: its tiles and cards, and tracing and correcting its figures."""

import html
import json
import re

from playwright.sync_api import expect

from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.rules.figures.paths import places
from warlog.domain.rules.figures.set_figure import SetFigures
from warlog.projections.changes import snapshot
from warlog.web.forms.controls import Entries
from warlog.web.forms.corrections import Corrections


def world_of(table):
    with table.campaign.visit():
        return table.campaign.history().world


def card(person, name):
    return person.main.locator(f'article[aria-label="{name}"]')


def test_a_figure_is_traced_and_corrected_with_a_control_that_fits_it(table, served, gm):
    gm.opens(served.gm + "realm").clicks_on(re.compile("'s stability: "))
    gm.sees("stability is", gm.sheet).clicks_on("Correct it")
    before = world_of(table).stronghold.stability
    gm.clicks_on(re.compile("one less$")).fills(why="The flood").sends()
    assert world_of(table).stronghold.stability == before - 1

    gm.clicks_on("Echo Lake's owner", "Correct it").chooses("Gravewood").fills(why="Ceded").sends()
    gm.sees("Gravewood", card(gm, "Echo Lake"))

    gm.clicks_on(re.compile("'s developments: "), "Correct it").chooses("Barracks").fills(why="A gift").sends()
    gm.sees("built", card(gm, "Barracks"))

    gm.clicks_on("Word the rule aspect").fills(text="Seven Voices").sends().sees("Seven Voices", gm.main)
    gm.clicks_on("Write an aspect").fills(text="Smoke, and 2.5 Bells").sends()
    gm.clicks_on(re.compile("invokes.*Why"), "Correct it", re.compile("one more$")).fills(why="Earned").sends()
    gm.sees("1 free invoke", gm.main)

    gm.clicks_on("Add a pack")
    pack = {"name": "house.toml", "mimeType": "text/plain", "buffer": b"[units.militia]\nfighting = 7\n"}
    gm.sheet.locator("[type=file]").set_input_files(pack)
    gm.sends().sees("Fighting 7", card(gm, "Militia"))


def test_a_card_builds_with_the_dice_that_it_names_and_a_tile_plans(table, served, gm):
    table.with_heroes()("set step=upkeep pool.food=6,6,6 pool.timber=6,4,1 pool.luxuries=3,6 --why test")
    table("feed")
    gm.opens(served.gm + "realm")
    build = gm.button("Build Barracks with")
    expect(build).to_have_text("Build with food 6; timber 4; luxuries 3")
    gm.clicks_on(build).sees("built", card(gm, "Barracks"))
    assert sorted(world_of(table).treasury.pool[Resource.TIMBER]) == [1, 6]

    gm.clicks_on("Plan:", within=card(gm, "North Oaks")).sees("Conquest planned", card(gm, "North Oaks"))
    assert world_of(table).campaign.plan.target == "north-oaks"


def test_every_figure_of_a_form_that_is_left_alone_stays_as_it_is(table):
    table.with_heroes()
    [parameter, *_] = SetFigures.parameters()
    with table.campaign.visit():
        game = table.campaign.history().game()
        figures = snapshot(game.world, places(game.world))
        keys = [key for key, (_, value) in figures.items() if value is not None and key != "factions.empire.collapsed"]
        entries = []
        for at, row in enumerate(Corrections(parameter, keys, game=game).rows[:-1]):
            assert row.title, row.key
            name = f"changes:{at}:each" if row.is_a_list else f"changes:{at}"
            entries += [("changes-key", row.key), *((name, each) for each in row.values or [""])]
    before = {key: value for key, (_, value) in figures.items()}
    table.campaign.do(SetFigures(changes=Corrections.read(parameter, Entries(entries)), why="No change"))
    assert {key: value for key, (_, value) in snapshot(world_of(table)).items()} == before


def test_the_past_and_the_players_have_nothing_to_play(table, served):
    table.with_heroes()
    for address in (served.gm + "realm?at=1", served.players + "realm"):
        page = served.ask(address).text
        main = page[page.index("<main") :]
        posts = re.findall(r'data-(?:act|form)="([^"]*)"', main)
        assert "Echo Lake" in main
        assert {json.loads(html.unescape(each))["words"] for each in posts} <= {"why"}
