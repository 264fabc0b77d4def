import pytest

from tests.overruler import Overruler, assert_figures_match_the_json
from tests.player import Player, assert_replays
from tests.table import Table


def rulings_of_the_phase(overruler):
    pick = overruler.random.choice
    hero = pick(["mira", "tam", "wren"])
    scene = pick([*overruler.table.world.encounter.scenes, "none"])
    yield f"challenge dismiss {hero}"
    yield f"challenge enter {hero}"
    yield f"challenge enter {hero} --at {scene}"
    yield "challenge setback Mud"
    yield f"set {hero}.zone={scene} --why test"
    yield f"set {scene}.skills+=lore {scene}.difficulty={pick(['2', 'none'])} --why test"
    yield f"set {scene}.ending={pick(['completed', 'failed', 'dropped', 'done'])} --why test"


def everyone_is_in_one_scene_at_most(table):
    challenge = table.world.encounter
    if challenge is None:
        return
    assert_figures_match_the_json(table)
    for who in challenge.characters.values():
        assert not who.zone or (who.zone in challenge.scenes and not who.out)
    assert challenge.busy or all(map(challenge.in_zone, challenge.scenes))


def overruled(seed):
    table = Table(seed=seed).with_heroes()
    if seed % 2:
        table("challenge start --heroes mira,tam")
    else:
        table.mission("conquest sightrock", "mira tam")("challenge start")
    check = everyone_is_in_one_scene_at_most
    overruler = Overruler(table, seed, lines=rulings_of_the_phase, check=check, sensible=0.7)
    overruler.play_out(share=0.6)
    if table.world.encounter is None and table.world.mission and not table.world.mission.result:
        table("skirmish start --quick")
        if table.world.encounter:
            Player(table, seed).step()
    return overruler


@pytest.mark.parametrize("seed", range(16))
def test_no_ruling_wedges_the_challenge_phase(seed):
    table = overruled(seed).table
    if seed < 3:
        assert_replays(table)
