import pytest

from tests.domain.encounters.infiltration.test_seeded import STARTS
from tests.domain.fate.stunts.test_seeded import with_random_stunts
from tests.overruler import Overruler, assert_figures_match_the_json
from tests.player import assert_replays
from tests.table import Table


def rulings_of_the_house(overruler):
    pick = overruler.random.choice
    hero = pick(["mira", "tam", "wren"])
    zone = pick(list(overruler.table.world.encounter.zones))
    someone = overruler.anyone()
    yield "infiltration foe Hound --cap 2"
    yield f"infiltration foe Rat --count 2 --cap 1 --at={zone}"
    yield f"infiltration dismiss {someone}"
    yield f"infiltration enter {hero}"
    yield f"infiltration enter {hero} --at={zone}"
    for change in (
        f"{someone}.state={pick(['unaware', 'suspicious', 'alerted'])}",
        f"{someone}.facing={pick('nesw')}",
        f"{someone}.zone={zone}",
        f"security.{zone}.skill={pick(['lore', 'none'])}",
        f"security.{zone}.done=yes",
        f"alarms{pick('+-')}={zone}",
        f"access.{hero}{pick('+-')}={zone}",
        f"scried.{someone}={pick([zone, 'none'])}",
        f"{pick(['captured', 'escaped'])}{pick('+-')}={hero}",
    ):
        yield f"set {change} --why test"


def everyone_is_in_one_place(table):
    fight = table.world.encounter
    if fight is None:
        return
    gone = fight.captured + fight.escaped
    assert len(gone) == len(set(gone))
    assert set(fight.excused) <= set(fight.captured)
    assert all(fight.characters[id].out for id in gone)
    for who in fight.characters.values():
        if who.out:
            assert not who.zone
            assert not fight.is_alerted(who)
            assert who.id not in fight.waiting
        elif not fight.setting_up:
            assert who.zone in fight.zones
            assert who.ours or who.id in fight.facings


def overruled(seed):
    table = Table(seed=seed).with_heroes()
    if seed % 4 == 1:
        table.set("built.map-hall=yes", "built.shadow-hall=yes")
    if seed % 7 == 2:
        with_random_stunts(table, seed)
    if seed % 3:
        table(f"infiltration start {STARTS[seed % 5]} --heroes mira,tam --difficulty 2")
    else:
        table.mission("sabotage gravewood", "mira tam")("infiltration start --quick")
    assert_figures_match_the_json(table)
    overruler = Overruler(table, seed, lines=rulings_of_the_house, check=everyone_is_in_one_place, sensible=0.7)
    overruler.play_out(share=0.4)
    return overruler


@pytest.mark.parametrize("seed", range(12))
def test_no_ruling_wedges_an_infiltration(seed):
    table = overruled(seed).table
    if seed < 3:
        assert_replays(table)
