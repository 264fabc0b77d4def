"""The campaign's sentences read as English."""

import re

import pytest

from tests.table import Table
from warlog.domain.catalogue import every_event
from warlog.domain.model.stronghold.units import counted_units
from warlog.projections.narration import wording_of


def test_every_event_has_its_wording():
    assert len(every_event()) > 150
    assert all(callable(wording_of(event)) for event in every_event().values())


@pytest.mark.parametrize(
    ("number", "unit", "said"),
    [
        (1, "archers", "1 archer"),
        (2, "archers", "2 archers"),
        (1, "battle-mages", "1 battle mage"),
        (1, "militia", "1 militia"),
        (1, "pikemen", "1 pikeman"),
        (1, "colossus", "1 colossus"),
    ],
)
def test_one_unit_is_singular(number, unit, said):
    assert counted_units(number, unit) == said


def test_one_luxury_is_singular(table):
    assert "2 ore, 1 luxury" in table("show echo-lake")
    assert "and 1 luxury." in table.upkeep(food="6", timber="4", luxuries="1")("build barracks")


def test_a_faction_may_have_a_plural_name(table):
    told = table.upkeep(mana="2,1")("trade sunriders --dice food=6")
    assert "Highmoor gives mana 2, 1 to Sunriders for food 6." in told
    assert "Sunriders' army loses 1 archer," in table("set sunriders.units.archers-=1 --why test")


@pytest.mark.parametrize(("target", "cost"), [("echo-lake", "no dice from it this"), ("lily", "no trade this")])
def test_an_ignored_threat_withholds_dice_or_trade_by_its_target(table, target, cost):
    assert cost in table(f"threat add {target} skirmish 3", "show threats")


def test_one_fate_point_is_singular():
    assert re.search(r"\b1 fate point\b", Table(players="Ana").with_heroes()("skirmish start --quick", "show encounter"))


def test_a_choice_that_is_refused_is_quoted_as_a_word(table):
    table.with_heroes().mission("heist lily", "wren")
    table.refused("mission end success --steal mana", "called 'mana'.")
