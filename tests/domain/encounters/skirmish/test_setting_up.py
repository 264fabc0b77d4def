import pytest

from tests.domain.fate.fights import MAP_M, aspects, fight, who
from tests.player import Player
from tests.table import Table
from warlog.content.library import Library
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.projections.command_line import quoted

ROW = [f"skirmish lay {x},0" for x in range(10)]


@pytest.fixture
def four():
    table = Table(players="A,B,C,D").with_heroes()
    table("hero add Ulo")
    return table


def foes(table):
    return [each for each in table.world.encounter.characters.values() if not each.ours]


def test_a_lone_boss_is_two_above_the_difficulty_and_big_and_bad(four):
    four("skirmish start --difficulty 3", "skirmish oppose boss")
    [boss] = foes(four)
    assert (len(boss.skills.pairs), boss.rank("fighting"), boss.rank("physique")) == (10, 5, 4)
    assert (boss.physical, boss.slots) == (5, ("minor", "major", "severe"))


def test_a_group_has_a_minion_for_each_hero(four):
    four("skirmish start --difficulty 3", "skirmish oppose group")
    assert [(each.id, len(each.skills.pairs)) for each in foes(four)][:3] == [
        ("leader", 6),
        ("minion", 3),
        ("minion-2", 3),
    ]
    assert len(foes(four)) == 5


@pytest.mark.parametrize(
    ("tier", "slots"),
    [
        ("leader", ("minor", "major", "physical-minor")),
        ("lieutenant", ("minor", "physical-minor")),
        ("minion", ()),
    ],
)
def test_a_foes_slots_follow_from_its_tier(table, tier, slots):
    table("skirmish start", f"skirmish foe Brute --tier {tier} --skills fighting=7,physique=6,will=2")
    [foe] = foes(table)
    assert (foe.physical, foe.mental, foe.slots) == (4, 3, slots)


def test_a_foe_built_at_the_table_keeps_to_its_limits_unless_told_otherwise(table):
    table("skirmish start", "skirmish foe Titan --cap 10")
    assert min(rank for _, rank in foes(table)[0].skills) == 2
    table.refused("skirmish foe Thug --tier lieutenant --skills fighting=3,wits=3", "1 skill at each rank")
    table.refused("skirmish foe Bat --skills fighting=3 --stunt Flight", "1 stunt slot")
    table("skirmish foe Bat --skills fighting=3 --stunt Flight --as-given")


def test_ten_zones_are_laid_in_turn_and_then_hero_start(table):
    table.with_heroes()("skirmish start", "skirmish oppose boss")
    assert "spotlight player lays zone 2" in table(ROW[0])
    table.refused("skirmish lay 1,1", "share an edge")
    table.refused("skirmish lay 0,0")
    assert "Autarch player lays zone 3" in table(ROW[1])
    assert "spotlight player lays Hero Start" in table(*ROW[2:])
    table.refused("skirmish lay 0,1 --obstacle Mud")
    table("skirmish lay 0,1")
    table.refused("skirmish place boss 0,1")
    table.refused("skirmish place mira 3,0")
    table("skirmish place boss 0,0")
    assert (who(table)["zone"], table.state["encounter"]["exchange"]) == ("0,1", 1)


def test_four_cards_at_most_have_an_obstacle_and_all_must_be_laid(table):
    table("skirmish start")
    table.refused("skirmish obstacles A B C D E")
    table("skirmish obstacles Mud", *ROW[:9])
    table.refused(ROW[9], "Only cards with obstacles")
    table("undo encounter", "skirmish start", *(f"{line} --obstacle Mud" for line in ROW[:4]))
    table.refused(f"{ROW[4]} --obstacle Mud")


def test_burning_buys_a_zone_an_obstacle_or_a_place_before_the_first_turn():
    ours = 'aspects=[{"name": "Scouts", "side": "stronghold", "invokes": 3}, {"name": "Spies", "invokes": 1}]'
    table = fight(
        {"Mira": "survival=3"},
        {"Troll": {"skills": "fighting=1", "at": "0,1"}},
        map=MAP_M,
        changes=[ours],
    )
    for refused in ("scouts 5,2", "scouts 2,2", "spies 3,1"):
        table.refused(f"skirmish burn {refused}")
    table(
        "skirmish burn scouts 3,1",
        "skirmish burn scouts 1,1 --obstacle Stakes",
        "skirmish burn scouts 0,1 --hero mira",
    )
    assert table.state["encounter"]["zones"]["1,1"]["obstacles"] == ["Obstacle", "Stakes"]
    assert (who(table)["zone"], [each["name"] for each in table.state["aspects"]]) == (
        "0,1",
        ["Spies"],
    )
    table("undo", "skirmish pass")
    table.refused("skirmish burn scouts 3,2")


def test_every_mistake_in_a_file_is_reported_at_once(table):
    file = 'map = "S . _ ."\n[[foes]]\nname = "A"\nskills = "deceive=1"\n'
    message = table.refused(f"skirmish start --from {quoted(file)}", status=2)
    assert "map: The map's zone at 3,0 is cut off" in message
    assert "foes[1]: There is no skill" in message


def test_a_factions_own_leader_leads_with_their_own_figures(table):
    table("skirmish start --against lily")
    assert (foes(table)[0].id, foes(table)[0].rank("fighting")) == ("idris", 5)


def test_a_ready_made_set_shifts_to_the_difficulty(table):
    table("skirmish start --foes ogres --difficulty 7")
    assert max(rank for foe in foes(table) for _, rank in foe.skills) == 7


def slay(table, target):
    while table.state["encounter"]["turn"] != "mira":
        table("skirmish pass")
    return table(f'skirmish attack {target} --skill fighting --dice "+4 -4" --ok')


def mission(plan, *changes):
    table = Table().with_heroes().set("mira.skills.fighting=40", *changes).mission(plan, "mira tam")
    table("skirmish start --no-map")
    return table


def test_the_golems_stop_with_their_master_and_the_region_is_won_in_the_same_entry():
    table = mission("conquest north-oaks")
    assert [(each.id, each.numb) for each in foes(table)] == [
        ("malthias", False),
        ("bone-golem", True),
        ("bone-golem-2", True),
    ]
    slay(table, "malthias")
    assert (
        table.state["regions"]["north-oaks"]["owner"],
        table.state["heroes"]["tam"]["waiting_advances"],
    ) == ("stronghold", 1)
    table("undo")
    assert (table.state["regions"]["north-oaks"]["owner"], table.state["encounter"]["kind"]) == (
        "neutral",
        "skirmish",
    )


def test_the_shapeshifter_comes_back_as_a_lion():
    table = mission("conquest gray-forest")
    slay(table, "human")
    assert "success" in slay(table, "lion").splitlines()[3]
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
    table.refused("skirmish move 1,0 --as mira")
    table("skirmish move 0,0 --as ur")


def test_the_forest_has_a_double_and_a_vortex_for_each_hero():
    table = mission("quest forest", "quests.gauntlet_run=yes")
    assert [each.rank("fighting") for each in foes(table)] == [4, 40, 2]
    assert [each["invokes"] for each in table.state["encounter"]["aspects"].values()] == [2, 2]
    slay(table, "shadow")
    assert table.state["outcome"] == "victory"


def test_the_finale_is_won_by_felling_the_autarch():
    table = mission("finale", "year=6", "season=winter")
    assert (who(table, "the-autarch")["mana"], len(foes(table)), aspects(table)) == (24, 3, {})
    slay(table, "autarch")
    assert table.state["outcome"] == "victory"


def test_every_stat_block_loads_and_fights(table):
    table.set("year=1")
    for seed, id in enumerate(Library().all(StatBlock)):
        table("skirmish start --no-map", f"skirmish foe {id}")
        assert foes(table)[0].block == id
        player = Player(table, seed, sensible=0.8)
        for _ in range(12):
            if table.world.encounter:
                player.step()
        table.attempt("skirmish end success")
        assert table.world.encounter is None


def test_a_shapeshifter_who_lives_on_as_a_lion_is_back_for_another_attempt():
    table = mission("conquest gray-forest")
    assert "arrives to join the opposition" in slay(table, "human")
    table("mission end failure")
    assert not table.world.quests.slain


def test_the_rest_of_a_map_and_the_foes_places_can_be_made_up(four):
    four("skirmish start", "skirmish oppose group", "skirmish obstacles Mud", *ROW[:3])
    four.refused("skirmish place")
    four("skirmish lay", "skirmish place")
    zones = four.state["encounter"]["zones"].values()
    assert (len(zones), sum(zone["obstacles"] == ["Mud"] for zone in zones)) == (11, 1)
    assert four.state["encounter"]["exchange"] == 1


def test_a_file_places_a_foe_only_on_a_map_of_its_own(four):
    file = quoted('foes = [{name = "Troll", at = "1,0"}]')
    four.refused(f"skirmish start --from {file}", "only if the file has a map", status=2)


@pytest.mark.parametrize("start", ["--quick", "--quick --no-map"])
def test_an_assassin_is_concealed_without_being_placed_by_hand(four, start):
    four.set("wren.stunts=assassins-perch")(f"skirmish start {start}")
    assert aspects(four) == {"Concealed": ("stronghold", 1)}


def test_an_assassin_placed_twice_gains_one_boost_where_there_are_no_advantages():
    table = Table("--option conflict_advantages=focus_only").with_heroes()
    table.set("wren.stunts=assassins-perch")("skirmish start", "skirmish lay")
    table("skirmish place wren", "skirmish place wren start")
    assert who(table, "wren")["boosts"] == 1


def test_every_obstacle_at_sightrock_is_water():
    table = Table().with_heroes().mission("conquest sightrock", "mira")
    table("skirmish start --quick")
    assert {each for zone in table.world.encounter.zones.values() for each in zone.obstacles} == {"Water"}
