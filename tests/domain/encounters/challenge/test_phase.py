import pytest

from tests.domain.encounters.challenge.party import FOUR
from tests.domain.fate.fights import aspects, challenge, who
from tests.table import Table
from warlog.domain.model.missions.mission import ConflictDecided

EASY = ('challenge scene --dice "---- 0000"', "challenge resolve --dice +4 --ok")


def test_each_hero_acts_once_in_each_of_three_exchanges():
    table = challenge({"Odile": "will=1", "Tam": "will=1"})
    table("challenge pass --as tam")
    table.refused("challenge pass --as tam", "no turn left")
    table(*["challenge pass"] * 5)
    assert (table.state["encounter"], table.state["mission"]["challenges_completed"]) == (None, 0)
    table.refused("challenge start", "has been played")


@pytest.mark.parametrize(("heroes", "completed", "pool"), [(4, 1, 16), (4, 5, 4), (2, 0, 6)])
def test_missed_challenges_arm_the_autarch(heroes, completed, pool):
    table = challenge(dict(list(FOUR.items())[:heroes]))
    table(*EASY * completed, "challenge scene", "challenge end", "skirmish start --quick")
    assert table.state["encounter"]["autarch_fate_points"] == pool


def test_stress_boosts_and_mission_aspects_carry_into_the_conflict():
    table = challenge({"Mira": "survival=4", "Tam": "survival=4"})
    table("challenge advantage Trails --dice 0", "push", "ok --dice +000", "absorb")
    table("challenge advantage Luck --dice 0 --ok")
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
    table(*ending)
    assert table.event(ConflictDecided).result.success is False
    assert table.state["step"] == "aftermath"


def test_the_djinns_host_brings_an_aspect():
    table = challenge({"Mira": "will=1"}, changes=["quests.host=mira"])
    assert aspects(table) == {"The Djinn's Counsel": ("stronghold", 2)}


def test_only_a_phase_that_stands_alone_is_given_its_party_and_conflict():
    table = Table().with_heroes()
    table("challenge start --heroes tam --before warfare")
    assert (list(table.world.encounter.characters), table.world.encounter.stakes.conflict) == (["tam"], "warfare")
    table("challenge end")
    table.mission("conquest sightrock", "tam").refused("challenge start --before warfare", "gives the party")


def test_a_check_with_a_hindering_aspect_earns_an_advance():
    table = Table(players="A,B")
    table("hero add Tam --veteran --skills survival=4", "hero add Ulo --veteran --skills will=1")
    table("hero relate tam hindering ulo survival Rivals")
    table.mission("conquest sightrock", "tam ulo")("challenge start", "challenge scene --advantage --with ulo")
    table("challenge advantage Cover --scope scene --skill survival --hindering --ok")
    assert table.state["heroes"]["tam"]["advances"] == {"survival": 1}


def test_a_phase_that_stands_alone_earns_no_advance():
    table = Table().with_heroes()
    table("challenge start --difficulty 6", "challenge advantage Trails --ok")
    assert table.state["heroes"]["mira"]["advances"] == {}
