import pytest

from tests.overruler import Overruler, assert_figures_match_the_json
from tests.player import assert_replays
from tests.table import Table

STARTS = ("--quick", "", "--quick --no-map", "--quick --foes ogres")


def comings_and_goings(overruler):
    yield "skirmish foe Ogre --cap 2"
    yield "skirmish foe Rat --count 2 --cap 1 --at 1,0"
    yield f"skirmish dismiss {overruler.anyone()}"
    yield f"skirmish enter {overruler.random.choice(['mira', 'tam', 'wren'])}"


@pytest.mark.parametrize("seed", range(24))
def test_no_ruling_wedges_a_skirmish(seed):
    table = Table(seed=seed).with_heroes()
    if seed % 3:
        table(f"skirmish start {STARTS[seed % 4]} --heroes mira,tam")
    else:
        table.mission("conquest sightrock", "mira tam")("skirmish start --quick")
    assert_figures_match_the_json(table)
    Overruler(table, seed, lines=comings_and_goings, sensible=0.7).play_out()
    if seed < 4:
        assert_replays(table)
