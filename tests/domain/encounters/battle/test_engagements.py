import pytest

from tests.domain.encounters.battle.field import band, enemy

PLACES = ["bridge", "mill", "ford", "orchard", "gate"]
HOTSPOTS = [
    {"name": "Gate", "kind": "complication", "who": ["hob"]},
    {"name": "Mill", "who": ["pell", "nan"]},
    {"name": "Keep", "wave": 2},
]


@pytest.mark.parametrize(
    ("holders", "told"),
    [
        ("band band band enemy enemy", "The enemy withdraws for 1 day"),
        ("band band band band enemy", "The enemy withdraws for 2 days"),
        ("enemy enemy enemy enemy enemy", "The band withdraws for 3 days"),
        ("band band enemy nobody nobody", "The enemy withdraws for 1 day"),
        ("band band enemy enemy nobody", "Nobody has won"),
    ],
)
def test_each_hotspot_beyond_the_majority_adds_a_day(field, holders, told):
    field("battle start --hotspots 5")
    lines = [f"battle decree {at} {by}" for at, by in zip(PLACES, holders.split(), strict=True)]
    assert told in field(*lines)


@pytest.fixture
def siege(field):
    people = band("Wren"), band("Tam", strength=2, out_at=1), band("Nan", ally=True)
    return field.set_up(*people, enemy("Hob"), enemy("Pell"), hotspots=HOTSPOTS)


def test_an_individual_joins_one_hotspot_a_wave_and_carries_its_hurts_on(siege):
    siege.refused("battle hotspot keep", "waits for wave 2")
    siege("battle hotspot gate", "battle struggle --dice '4,4,5 4,4,4 3,3,3'", "battle concede")
    siege.refused("battle hotspot mill wren", "at another hotspot")
    siege("battle decree mill band")
    siege.refused("battle hotspot keep tam", "Tam is out, and stays away")
    assert "Wren and Nan face Hob and Pell" in siege("battle hotspot keep")
    assert (siege["wren"]["hits"], siege["wren"]["fate"]) == (7, None)


def test_a_hotspot_without_the_band_is_one_check_by_an_ally(siege):
    assert "one check" in siege("battle hotspot mill")
    assert "Mill is held by the band" in siege("battle check --dice nan=3,3,3")


def test_a_side_that_comes_alone_holds_the_hotspot(siege):
    assert "Gate is held by the band, unopposed" in siege("battle hotspot gate wren --without enemy")
    siege.refused("battle hotspot mill wren", "at another hotspot")


def test_an_engagements_losses_are_added_up_before_they_cost_stability(field):
    field.set("units.militia=2")("battle start --hotspots 2 --units militia=2 --enemies bandit=2")
    for hotspot in PLACES[:2]:
        field(f"battle hotspot {hotspot}", "battle check --dice 6,6,4")
    assert (field.stronghold["units"], field.stronghold["stability"]) == ({}, -1)
