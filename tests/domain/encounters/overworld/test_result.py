import pytest

from tests.domain.encounters.overworld.field import INFANTRY, MILITIA, MIRA, Field, duel, mustered_table, setting_up


def units_and_stability(table):
    return table.stronghold["units"], table.stronghold["stability"]


def test_three_infantry_under_a_hero_beat_one_militia_and_lose_a_unit():
    table = mustered_table()
    field = Field(INFANTRY, MIRA, MILITIA, start="--against empire", table=table)
    assert field.attack("2 6,2", "--skill fighting", line="militia") == (6, 9)
    field("pass --to military")
    assert field.attack("3 4", "--skill fighting", line="militia") == (7, 5)
    ours, theirs = field.result.accounts
    assert (field.result.winner, field.result.rounds) == ("players", 2)
    assert (ours.lost, theirs.lost) == ((("infantry", 1),), (("militia", 1),))
    assert theirs.withdrawal == 1
    assert units_and_stability(table) == ({"militia": 10, "infantry": 3}, 0)
    assert (table.world.empire.army["militia"], table.world.empire.stability) == (19, 0)


def test_a_wars_losses_are_added_up_before_they_cost_stability():
    table = mustered_table()
    levies = [f"army --unit militia --at {hex} --for ana" for hex in ("0305", "0404")]
    field = Field(*levies, MILITIA, table=table)
    field.attack("2 5", line="0405 --as 0305")
    assert units_and_stability(table) == ({"militia": 10, "infantry": 4}, 0)
    field.attack("2 5", line="0405 --as 0404")
    assert units_and_stability(table) == ({"militia": 8, "infantry": 4}, -1)


def test_an_army_that_changes_sides_is_lost_to_its_first():
    table = mustered_table()
    field = Field(INFANTRY, MILITIA, "army --at 0101 --for ben", phase="strategic", table=table)
    field("pass", "strategy Bribes", "swap bribes --army infantry", "concede gm")
    assert table.stronghold["units"]["infantry"] == 1


def test_a_correction_to_the_army_cannot_keep_the_war_from_ending():
    table = mustered_table()
    field = Field(INFANTRY, MILITIA, table=table)
    field.attack("2 5", line="militia")
    table.set("units.infantry=0")
    field("concede")
    assert units_and_stability(table) == ({"militia": 10}, 0)


@pytest.mark.parametrize("ending", ["players", "--truce"])
def test_a_hero_who_is_still_captive_is_imprisoned(ending):
    field = duel(MIRA, start="--against gravewood", table=mustered_table())
    field.attack("2 5")
    field("submit", f"concede {ending}")
    mira = field.table.world.heroes["mira"]
    assert (mira.status, mira.captivity.captor) == ("captive", "gravewood")


def test_a_captive_hero_goes_free_if_their_side_wins():
    field = duel(MIRA, start="--against gravewood", table=mustered_table())
    field.attack("2 5")
    field("submit", "concede gm")
    assert field.table.world.heroes["mira"].status == "free"


def test_conceding_does_not_save_a_cornered_hero():
    table = mustered_table()
    field = duel(MIRA, table=table)
    field.attack("2 5")
    field("concede")
    assert table.world.heroes["mira"].status == "captive"


def test_a_side_holds_a_region_if_it_alone_has_armies_there():
    regions = (
        "region echo 0301-0410",
        "region cantlands 0101-0110",
        "region boars-hollow 1001-1010",
    )
    field = duel(*regions)
    field("concede --truce")
    assert [each.regions for each in field.result.accounts] == [("cantlands",), ("boars-hollow",)]
    assert field.table.state["regions"]["cantlands"]["owner"] == "neutral"


@pytest.mark.parametrize(("ending", "owner"), [("gm", "stronghold"), ("players", "neutral"), ("--truce", "neutral")])
def test_a_war_stands_in_for_any_conflict_and_only_a_win_is_success(ending, owner):
    table = mustered_table()
    table.mission("conquest cantlands", "ana=mira")
    assert table.state["mission"]["conflict"] == "skirmish"
    field = setting_up(INFANTRY, MIRA, MILITIA, table=table)
    field.refused("commander tam --hero --at 0101 --for ben", "not on this mission")
    field("begin", f"concede {ending}")
    assert (table.state["mission"], table.state["regions"]["cantlands"]["owner"]) == (None, owner)
