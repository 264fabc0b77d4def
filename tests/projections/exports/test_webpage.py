"""The chronicle as a page: its contents, its record, and its encounters step by step."""

import json
import re

import pytest

from tests.program import ROOT
from tests.scripted import lines_of
from tests.table import Table, command
from warlog.application import Campaign
from warlog.domain.encounters import KINDS
from warlog.projections.audience import Audience
from warlog.projections.boards import board_of
from warlog.projections.html.environment import new_environment

BOARD = new_environment().get_template("board.html")
NOTE = "</script><b>They hold the wood."


def replays_in(html):
    return [json.loads(each) for each in re.findall(r'<script type="application/json">(.*?)</script>', html)]


def boards_of(replay):
    board = []
    for entry, _, _, edits in replay["steps"]:
        for start, stop, lines in reversed(edits):
            board[start:stop] = lines
        yield entry, [replay["lines"][line] for line in board]


@pytest.fixture(scope="module")
def fought():
    table = Table().with_heroes()
    table("skirmish start --quick", "skirmish foe '</script><b>Rat' --cap 0", f"note '{NOTE}'")
    table("auto exchange --side both", "auto exchange --side both")
    return table


@pytest.mark.parametrize("kind", KINDS)
def test_each_step_is_the_board_that_the_players_saw_then(kind):
    new, *lines = lines_of(ROOT / f"tests/scripts/{kind}.txt")
    table = Table(campaign=Campaign.create(None, command(new)))
    for line in lines[:30]:
        table(line)
    history = table.campaign.history()
    compared = 0
    for replay in replays_in(table("export --format html")):
        assert len(set(replay["lines"])) == len(replay["lines"])
        for entry, lines in boards_of(replay):
            world = history.game(entry, Audience.PLAYERS).world
            if world.encounter:
                drawn = BOARD.render(blocks=list(board_of(world.encounter.kind).blocks(world.encounter, world)))
                assert lines == [line.strip() for line in drawn.split("\n")]
                compared += world.encounter.kind == kind
    assert compared > 3


@pytest.mark.parametrize("detail", ["story", "full"])
def test_buttons_the_slider_and_keys_step_through_an_encounter(fought, opened, detail):
    html = fought(f"export --format html --detail {detail}")
    [replay] = replays_in(html)
    steps = replay["steps"]
    page = opened(html)
    page.get_by_text("Step through the skirmish").click()
    slider = page.get_by_role("slider")
    slider.fill("0")
    first_board = page.locator(".position").inner_html()
    page.get_by_label("Next entry").click()
    assert slider.input_value() == "1"
    page.keyboard.press("ArrowRight")
    assert NOTE in page.locator(".told").inner_text()
    turn_ends = [index for index, (_, _, ends_turn, _) in enumerate(steps) if ends_turn and index > 2]
    page.get_by_label("Next turn").click()
    page.keyboard.press("Shift+ArrowRight")
    assert slider.input_value() == str(turn_ends[1])
    page.keyboard.press("End")
    assert page.locator(".told .passage").last.text_content() == page.locator(f'[data-entry="{steps[-1][0]}"]').text_content()
    assert page.locator(".position").inner_html() != first_board
    assert page.locator("b").count() == 0
    page.keyboard.press("Home")
    assert page.locator(".position").inner_html() == first_board


def test_without_scripts_the_record_unfolds_and_nothing_is_dead(fought, opened):
    page = opened(fought("export --format html"), java_script_enabled=False, viewport={"width": 360, "height": 700})
    assert not page.locator(".replay").is_visible()
    assert not page.locator(".passage").first.is_visible()
    page.get_by_text("The record, with its dice").click()
    assert "rolled" in page.locator(".record").inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_folded_record_has_every_entry_of_the_full_one(fought):
    story, full, recap = (
        re.findall(r'data-entry="(\d+)"', fought(f"export --format html --detail {detail}"))
        for detail in ("story", "full", "recap")
    )
    assert story == full != []
    assert recap == []


@pytest.mark.parametrize("detail", ["story", "full"])
def test_the_contents_lead_to_each_season(table, detail):
    assert "<nav" not in table(f"export --format html --detail {detail}")
    table("note Thaw")
    table.set("year=2", "season=summer")("note Heat")
    html = table(f"export --format html --detail {detail}")
    lines = re.findall(r'<a href="#(part-\d+)"><span>(.*?)</span>', html)
    assert {"Spring, year 1", "Summer, year 2"} <= {text for _, text in lines}
    assert all(f'id="{id}">{text}</h' in html for id, text in lines)
