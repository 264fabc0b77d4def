"""Whole seasons and each kind of encounter, played by clicking whatever is lit."""

import pytest

from tests.web.clicker import Clicker
from warlog.domain.encounters import KINDS

MOST_CLICKS = 150
CLICKS_IN_A_FIGHT = 24


@pytest.mark.parametrize("dice", ["auto", "table"])
def test_a_season(table, served, gm, dice):
    table.with_heroes().set(f"options.dice={dice}")
    clicker = Clicker(gm.opens(served.gm + "season"), table, seed=1)
    for _ in range(MOST_CLICKS):
        if table.world.encounter:
            table("auto encounter --side both")
            gm.opens(served.gm + "season")
        clicker.clicks()
        if table.world.campaign.date.number > 1:
            break
    assert table.world.campaign.date.number == 2
    assert {"season start", "gather", "upkeep end"} < set(clicker.played)


@pytest.mark.parametrize("kind", KINDS)
def test_an_encounter(table, served, gm, kind):
    table.with_heroes()(f"{kind} start --quick")
    clicker = Clicker(gm.opens(served.gm + "encounter"), table, seed=1)
    for _ in range(CLICKS_IN_A_FIGHT):
        if table.world.encounter:
            clicker.clicks()
    assert len(set(clicker.played)) > 1
