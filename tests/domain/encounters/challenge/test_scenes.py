import pytest

from tests.domain.fate.fights import aspects, challenge, totals, who
from tests.player import Player, assert_replays
from tests.table import Table

FOUR = {
    "Odile": "tactics=4",
    "Tam": "engineering=2,survival=4",
    "Wren": "rapport=3",
    "Ulo": "will=1",
}
EASY = ('challenge scene --dice "---- 0000"', "challenge resolve --dice +4 --ok")


def scene(table):
    return next(iter(table.state["encounter"]["scenes"].values()))


def test_a_scene_with_suns_moons_and_a_complication():
    table = challenge(FOUR, "conquest blue-rock")
    table('challenge scene Ford --with tam --dice "+-00 +--0"')
    assert scene(table) == {
        "title": "Ford",
        "difficulty": 5,
        "skills": ["command", "engineering", "tactics"],
        "suns": 1,
        "moons": 2,
    }
    table("challenge complicate odile --dice +-00")
    table.refused("challenge complicate tam")
    assert (
        who(table, "odile")["fate_points"],
        table.state["encounter"]["autarch_fate_points"],
    ) == (3, 1)
    table.refused("challenge resolve --as tam --skill survival")
    table("challenge resolve --as tam --dice ++00")
    assert totals(table) == (4, 3)
    table(
        "absorb",
        "absorb --mental",
        "challenge resolve --dice +000",
        "ok",
        "absorb",
        "absorb --dice 0000",
    )
    assert table.state["encounter"]["completed"] == 1
    assert who(table, "odile")["marked"] == {"physical": [2], "mental": [1]}
    assert who(table, "tam")["marked"]["physical"] == [1, 2]
    assert [each["advances"] for each in table.state["heroes"].values()][:2] == [
        {"tactics": 1},
        {"engineering": 1},
    ]


def test_a_failed_scene_gives_the_autarch_a_mission_aspect():
    table = challenge({"Wren": "rapport=3"}, "alliance crescent")
    table('challenge scene Parley --dice "--++ 0000"', "challenge resolve --dice -000 --ok")
    assert aspects(table) == {"Setback at Parley": ("autarch", 2)}
    assert table.state["heroes"]["wren"]["advances"] == {}
    table("challenge remove setback --dice +1 --ok")
    assert aspects(table) == {}


def test_refusing_a_complication_costs_both_sides_a_point():
    table = challenge(FOUR, changes=["stability=-3"])
    table("challenge scene", "challenge complicate odile --refuse")
    assert (
        who(table, "odile")["fate_points"],
        table.state["encounter"]["autarch_fate_points"],
    ) == (0, 1)
    table = challenge(FOUR, changes=["stability=-6"])
    table("challenge scene")
    table.refused("challenge complicate odile --refuse")


def test_aspects_of_each_scope():
    table = challenge({"Tam": "survival=4"}, "conquest cantlands")
    table("challenge advantage Trails --dice +000 --ok")
    assert (who(table, "tam")["boosts"], aspects(table)) == (1, {})
    table("challenge advantage Maps --scope campaign --dice ++00 --ok")
    assert [(each["side"], each["invokes"]) for each in table.state["unworded_aspects"]] == [("autarch", 1)]
    table("challenge scene")
    table.refused("challenge advantage Maps --scope mission")
    table("challenge advantage Cover --dice ++00")
    assert totals(table) == (6, 3)
    assert "2 free invokes" in table("ok")
    assert table.state["heroes"]["tam"]["advances"] == {"survival": 2}
    assert (table.state["encounter"], table.world.mission.aspects) == (None, ())


def test_an_aspect_can_be_topped_up_and_a_campaign_aspect_needs_a_slot():
    table = challenge({"Tam": "survival=4"})
    table(
        "challenge advantage Maps --scope campaign --dice +3 --ok",
        "challenge advantage Maps --bonus 1 --why test --dice +4 --ok",
    )
    assert [each["invokes"] for each in table.state["aspects"]] == [3]
    table(*(f"aspect add Rumour{n}" for n in range(8)))
    table.refused("challenge advantage More --scope campaign", "All 9")


def test_a_scene_aspect_and_a_boost_are_only_for_those_in_the_scene():
    table = challenge(FOUR)
    table(
        'challenge scene --dice "0000 0000"',
        "challenge advantage Cover --dice +1 --ok",
        "challenge advantage Trails --dice 0",
    )
    table.refused("invoke cover", "only for those in its scene")
    table("ok", "challenge advantage Song --dice 0")
    table.refused("boost")


def test_a_challenge_holds_its_heroes_and_an_advantage_scene_does_not():
    table = challenge(FOUR)
    table("challenge scene Ford", "challenge scene Camp --advantage --as tam --with wren")
    table.refused("challenge scene --as odile")
    table.refused("challenge leave odile")
    table("challenge leave wren", "challenge join ford --as tam")
    assert list(table.state["encounter"]["scenes"]) == ["ford"]


def test_each_hero_acts_once_in_each_of_three_exchanges():
    table = challenge({"Odile": "will=1", "Tam": "will=1"})
    table("challenge pass --as tam")
    table.refused("challenge pass --as tam")
    table(*["challenge pass"] * 5)
    assert (table.state["encounter"], table.state["mission"]["challenges_completed"]) == (None, 0)
    table.refused("challenge start")


@pytest.mark.parametrize(("heroes", "completed", "pool"), [(4, 1, 16), (4, 5, 4), (2, 0, 6)])
def test_missed_challenges_arm_the_autarch(heroes, completed, pool):
    table = challenge(dict(list(FOUR.items())[:heroes]))
    table(*EASY * completed, "challenge scene", "challenge end", "skirmish start --quick")
    assert table.state["encounter"]["autarch_fate_points"] == pool


def test_stress_boosts_and_mission_aspects_carry_into_the_conflict():
    table = challenge({"Mira": "survival=4", "Tam": "survival=4"})
    table(
        "challenge advantage Trails --dice 0",
        "push",
        "ok --dice +000",
        "absorb",
        "challenge advantage Luck --dice 0 --ok",
    )
    table("challenge end", "skirmish start --quick")
    assert (who(table)["marked"]["physical"], who(table, "tam")["boosts"]) == ([1], 1)
    assert aspects(table) == {"Trails": ("stronghold", 1)}


@pytest.mark.parametrize(
    "ending",
    [
        ["challenge concede"],
        ['challenge scene --dice "0000 +000"', "challenge resolve --dice +4", "absorb --out"],
    ],
)
def test_giving_up_or_losing_every_hero_fails_the_mission(ending):
    table = challenge({"Mira": "will=1"})
    assert "Conquest of Sightrock: failure" in table(*ending)
    assert table.state["step"] == "aftermath"


def test_the_djinns_host_brings_an_aspect():
    table = challenge({"Mira": "will=1"}, changes=["quests.host=mira"])
    assert aspects(table) == {"The Djinn's Counsel": ("stronghold", 2)}


def test_the_test_player_finishes_forty_challenge_phases():
    table = Table().with_heroes()
    for seed in range(40):
        table(f"challenge start --difficulty {seed % 7}")
        Player(table, seed).finish_encounter(careful=0.05)
    assert_replays(table)
