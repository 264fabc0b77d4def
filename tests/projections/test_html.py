"""Blocks, charts and boards, as the macros draw them."""

from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from warlog.projections.html.boards import lay_out_map
from warlog.projections.html.boards.spaces import RADIUS
from warlog.projections.html.environment import new_environment
from warlog.projections.maps import Cell, Grid, Map, Token, zone_map
from warlog.projections.narration import Sentence
from warlog.projections.page import Bad, Boxes, Bullets, Chart, Facts, Heading, Paragraph, Passage, Quote, Table

MACROS = new_environment().get_template("blocks.html").module
MARKUP = '"><b>&'
MARKED_UP_CELL = Cell(0, 0, MARKUP, MARKUP, (MARKUP,), tokens=(Token(MARKUP, MARKUP, ours=True),))


def drawn(block, **options):
    return ElementTree.fromstring(MACROS.draw(block, **options))


@pytest.mark.parametrize(
    "block",
    [
        Heading(MARKUP),
        Paragraph(Bad(MARKUP)),
        Quote(MARKUP),
        Bullets([MARKUP]),
        Facts({MARKUP: MARKUP}),
        Table([MARKUP], [[MARKUP]]),
        Passage(1, [Sentence(MARKUP)]),
        Chart(MARKUP, [MARKUP], [1]),
        *(Map(grid, [MARKED_UP_CELL], []) for grid in Grid),
    ],
)
def test_text_stays_text(block):
    element = drawn(block)
    assert MARKUP in "".join(element.itertext())
    assert element.find(".//b") is None


@pytest.mark.parametrize("block", [Bullets([]), Facts({"Empty": ""}), Table(["Who"], []), zone_map([])])
def test_an_empty_block_is_not_drawn(block):
    assert MACROS.draw(block) == ""


def test_a_heading_is_pushed_down_inside_a_larger_page():
    assert drawn(Heading("Mira", 1), demote=1).tag == "h2"


def test_a_column_with_nothing_in_it_is_left_out():
    table = drawn(Table(["Who", "Hurt", "At"], [["Mira", "", "Ford"]]))
    assert [each.text for each in table.iter("th")] == ["Who", "At"]


def test_a_stress_track_is_boxes_with_no_space_between():
    track = drawn(Paragraph(Boxes.of(3, marked=[2])))
    assert "".join(track.itertext()) == "1x3"
    assert [box.get("class") for box in track] == ["box", "box marked", "box"]


def test_a_bar_rises_from_the_axis_or_hangs_below_it():
    chart = drawn(Chart("Stability", ["Y1 Sum", "Y1 Aut"], [1, -1]))
    axis = float(chart.find(".//line").get("y1"))
    above, below = chart.iter("rect")
    assert float(above.get("y")) + float(above.get("height")) == axis == float(below.get("y"))


def test_a_chart_names_the_year_under_its_first_bar_and_each_spring():
    chart = drawn(Chart("Army", ["Y1 Aut", "Y1 Win", "Y2 Spr", "Y2 Sum"], [5, 5, 5, 5]))
    assert [each.text for each in chart.iter("text") if each.text != "5"] == ["Y1", "Y2"]


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Ford", ["Ford"]),
        ("The Long and Winding Road", ["The Long and", "Winding Road"]),
        ("Windswept " * 9, ["Windswept", "Windswept", "Windswept\u2026"]),
    ],
)
def test_a_long_title_is_wrapped_and_then_cut_to_fit_its_zone(title, shown):
    lines = drawn(zone_map([Cell(0, 0, "ford", title)])).findall(".//text[@class='title']")
    assert [line.text for line in lines] == shown


@pytest.mark.parametrize("count", [3, 12])
def test_zones_are_of_one_size_and_tell_every_token_apart(count):
    names = [f"Captain of the {word} Gate" for word in ("North", "Northern", "South")]
    names += [f"Skeleton Warrior {number}" for number in range(8, 5 + count)]
    tokens = tuple(Token(name, name, ours=False) for name in names)
    board = drawn(zone_map([Cell(0, 0, "0,0", tokens=tokens), Cell(0, 1, "0,1")]))
    shown = {text.text for text in board.findall(".//g[@data-id]/text[@class='']")}
    assert len(shown) == count
    assert len({rect.get("height") for rect in board.findall(".//rect[@rx='4']")}) == 1


def test_a_lowered_column_of_hexes_sits_half_a_hex_down():
    board = drawn(Map(Grid.HEXES, [Cell(1, 1, "0101"), Cell(2, 1, "0201", lowered=True)], []))
    assert [each.get("transform") for each in board.find("svg")] == ["translate(0.0 0.0)", "translate(45.0 26.0)"]


@pytest.mark.parametrize("grid", [Grid.TILES, Grid.HEXES])
@pytest.mark.parametrize("count", range(1, 12))
@pytest.mark.parametrize("are_riders", [False, True])
def test_every_token_has_room_of_its_own_in_its_place(grid, count, are_riders):
    tokens = tuple(Token(str(n), "A", ours=True, minor=are_riders and n > 0) for n in range(count))
    [space] = lay_out_map(Map(grid, [Cell(0, 0, "a1", tokens=tokens)], [])).shapes
    assert [disc.token for disc in space.discs] == list(tokens)
    assert all(0 < disc.x < space.width and 0 < disc.y < space.height for disc in space.discs)
    for one, other in combinations(space.discs, 2):
        assert dist((one.x, one.y), (other.x, other.y)) > RADIUS * max(one.scale, other.scale)


def test_a_tile_shows_where_its_tokens_face():
    tokens = tuple(Token(id, id, ours=True, facing=(0, 1)) for id in "abcd")
    board = drawn(Map(Grid.TILES, [Cell(0, 0, "a1", tokens=tokens)], []))
    assert [arrow.get("transform") for arrow in board.iter("path")] == ["rotate(90)"] * 4
