import pytest

from tests.domain.encounters.battle.field import band, enemy
from warlog.domain.encounters.battle.events.endings import HotspotSettled
from warlog.domain.encounters.battle.events.setup import FightOpened

HOTSPOTS = [
    {"name": "Gate", "kind": "complication", "who": ["hob"]},
    {"name": "Mill", "who": ["pell", "nan"]},
    {"name": "Keep", "wave": 2},
]


@pytest.fixture
def siege(field):
    people = band("Wren"), band("Tam", strength=2, out_at=1), band("Nan", ally=True)
    return field.set_up(*people, enemy("Hob"), enemy("Pell"), hotspots=HOTSPOTS)


def test_only_the_unsettled_hotspots_of_the_earliest_wave_are_due(siege):
    assert siege.offered[:3] == ["battle hotspot gate", "battle hotspot mill", "battle decree gate band"]
    siege.refused("battle hotspot keep", "waits for wave 2")
    siege("battle decree gate nobody")
    siege.refused("battle hotspot gate", "is settled")


def test_an_individual_joins_one_hotspot_a_wave_and_carries_its_hurts_on(siege):
    siege("battle hotspot gate", "battle struggle --dice '4,4,5 4,4,4 3,3,3'", "battle concede")
    siege.refused("battle hotspot mill wren", "at another hotspot")
    siege("battle decree mill band")
    siege.refused("battle hotspot keep tam", "Tam is out, and stays away")
    siege("battle hotspot keep")
    assert siege.event(FightOpened).members == ("wren", "nan", "hob", "pell")
    assert (siege["wren"]["hits"], siege["wren"]["fate"]) == (7, None)


def test_one_who_is_added_between_fights_has_joined_no_wave(siege):
    siege("battle add Odo --side band", "battle hotspot gate odo")
    assert siege.event(FightOpened).members == ("hob", "odo")


def test_a_hotspot_without_the_band_is_one_check_by_an_ally(siege):
    siege("battle hotspot mill")
    assert siege.battle["type"] == "check"
    siege("battle check --dice nan=3,3,3")
    assert siege.battle["hotspots"]["mill"]["holder"] == "band"


def test_a_side_that_comes_alone_holds_the_hotspot(siege):
    siege.refused("battle hotspot gate hob --without enemy", "which stays away")
    siege("battle hotspot gate wren --without enemy")
    assert siege.event(HotspotSettled) == HotspotSettled(hotspot="gate", holder="band", unopposed=("wren",))
    siege.refused("battle hotspot mill wren", "at another hotspot")
