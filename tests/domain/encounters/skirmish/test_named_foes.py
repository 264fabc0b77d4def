import pytest

from tests.domain.encounters.skirmish.field import ROW, foes, turn
from tests.domain.fate.fights import aspects, who
from tests.table import Table
from warlog.domain.fate.events import Entered, Moved
from warlog.domain.model.missions.encounter import EncounterEnded
from warlog.projections.command_line import quoted


def pass_until(table, id):
    while turn(table) != id:
        table("skirmish pass")


def slay(table, target):
    pass_until(table, "mira")
    table(f'skirmish attack {target} --skill fighting --dice "+4 -4" --ok')


def mission(plan, *changes):
    table = Table().with_heroes().set("mira.skills.fighting=40", *changes).mission(plan, "mira tam")
    table("skirmish start --no-map")
    return table


def test_the_golems_stop_with_their_master_and_the_region_is_won_in_the_same_entry():
    table = mission("conquest north-oaks")
    assert {each.id: each.numb for each in foes(table)} == {"malthias": False, "bone-golem": True, "bone-golem-2": True}
    slay(table, "malthias")
    assert table.state["regions"]["north-oaks"]["owner"] == "stronghold"
    assert table.state["heroes"]["tam"]["waiting_advances"] == 1
    table("undo")
    assert table.state["regions"]["north-oaks"]["owner"] == "neutral"
    assert table.state["encounter"]["kind"] == "skirmish"


def test_the_shapeshifter_comes_back_as_a_lion():
    table = mission("conquest gray-forest")
    slay(table, "human")
    slay(table, "lion")
    assert table.event(EncounterEnded).won
    assert table.state["regions"]["gray-forest"]["owner"] == "stronghold"


def test_a_monster_that_fell_does_not_return_for_another_attempt():
    table = mission("conquest cantlands")
    slay(table, "alsu")
    table("mission end failure")
    table.set("season=summer").mission("conquest cantlands", "mira")("skirmish start")
    assert [each.id for each in foes(table)] == ["the-fate-of-erebrus"]


def test_the_swamp_does_not_slow_its_master():
    table = Table().with_heroes().mission("conquest fennel", "mira")
    table(
        "skirmish start",
        *(f"{line} --obstacle swamp" for line in ROW[:4]),
        *ROW[4:],
        "skirmish lay 0,1",
        "skirmish place ur 4,0",
    )
    table.refused("skirmish move 1,0 --as mira", "costs 4")
    table("skirmish move 0,0 --as ur")
    assert table.events(Moved)[-1].zone == "0,0"


def test_the_forest_has_a_double_and_a_vortex_for_each_hero():
    table = mission("quest forest", "quests.gauntlet_run=yes")
    assert [each.rank("fighting") for each in foes(table)] == [4, 40, 2]
    assert [each["invokes"] for each in table.state["encounter"]["aspects"].values()] == [2, 2]
    slay(table, "shadow")
    assert table.state["outcome"] == "victory"


def test_the_finale_is_won_by_felling_the_autarch():
    table = mission("finale", "year=6", "season=winter")
    assert who(table, "the-autarch")["mana"] == 24
    assert len(foes(table)) == 3
    assert aspects(table) == {}
    slay(table, "autarch")
    assert table.state["outcome"] == "victory"


def test_a_shapeshifter_who_lives_on_as_a_lion_is_back_for_another_attempt():
    table = mission("conquest gray-forest")
    slay(table, "human")
    assert table.event(Entered).character.block == "eight-ears-lion"
    table("mission end failure")
    assert not table.world.quests.slain


def test_the_lion_keeps_the_shapeshifters_mental_wounds():
    table = Table().with_heroes().set("mira.skills.fighting=40").mission("conquest gray-forest", "mira")
    file = quoted('map = "S ."')
    table(f"skirmish start --from {file}", "skirmish place")
    pass_until(table, "mira")
    table("skirmish move 1,0", "skirmish pass")
    pass_until(table, "eight-ears-human")
    table("skirmish move 0,0 --dice eight-ears-human=--00", "absorb --major Shaken")
    pass_until(table, "mira")
    table("skirmish move 0,0")
    slay(table, "human")
    lion = table.world.encounter.characters["eight-ears-lion"]
    assert lion.consequences == (("major", "Shaken"),)
    assert [each.name for each in table.world.encounter.aspects.values() if each.on == lion.id] == ["Shaken"]


@pytest.mark.parametrize("powers", ["off", "on"])
@pytest.mark.parametrize(
    "wounding",
    [
        ["harm eight 2 --mental --why Fright", "absorb --minor Rattled"],
        ["set eight-ears-human.consequences.mental-minor=Rattled --why Fright"],
    ],
)
def test_the_lion_keeps_a_mental_wound_that_was_in_a_bonus_slot(powers, wounding):
    table = Table(f"--option powers={powers}").with_heroes()
    table("skirmish start --no-map --foes gray-forest", *wounding)
    assert table.world.encounter.characters["eight-ears-human"].consequences == (("mental-minor", "Rattled"),)
    table("harm eight 40 --why Rockfall")
    lion = table.world.encounter.characters["eight-ears-lion"]
    assert lion.consequences == (("mental-minor", "Rattled"),)
    assert [each.name for each in table.world.encounter.aspects.values() if each.on == lion.id] == ["Rattled"]
