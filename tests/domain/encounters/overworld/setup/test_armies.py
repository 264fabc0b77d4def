import pytest

from tests.domain.encounters.overworld.field import INFANTRY, MILITIA, Field, mustered_table, setting_up
from tests.table import Table
from warlog.domain.encounters.overworld.pieces.sides import Side


def test_an_army_has_value_2_and_1_hp_and_range_1_unless_told():
    army = setting_up("army --at 0101 --for ben")["levy"]
    assert (army.value, army.hp, army.range, army.movement) == (2, 1, 1, 2)
    assert (army.controller, army.side) == ("ben", Side.PLAYERS)


def test_an_army_has_one_of_three_attributes_and_no_negative_value():
    field = setting_up()
    field.refused("army --at 0101 --for gm --attribute wise", "mighty, deft or smart", status=2)
    field.refused("army --at 0101 --for gm --value -1", "--value", status=2)


@pytest.mark.parametrize(
    ("unit", "figures"),
    [
        ("militia", ("mighty", 1, 1)),
        ("infantry", ("mighty", 2, 1)),
        ("archers", ("deft", 2, 1)),
        ("cavalry", ("deft", 3, 1)),
        ("catapults", ("smart", 1, 2)),
        ("cannons", ("smart", 2, 2)),
        ("battle-mages", ("smart", 4, 1)),
    ],
)
def test_each_kind_of_unit_as_an_army(unit, figures):
    army = setting_up(f"army Host --unit {unit} --count 2 --at 0101 --for gm")["host"]
    assert (army.attribute, army.value, army.range, army.hp) == (*figures, 2)


def test_an_armys_own_figures_overrule_its_kinds():
    table = mustered_table()
    field = Field(f"{INFANTRY} --attribute deft --value 0 --hp 6", MILITIA, table=table)
    assert field.attack("2 5", line="militia") == (2, 6)
    field("concede")
    assert table.stronghold["units"]["infantry"] == 4


@pytest.mark.parametrize("option", ["--count 2", "--lender gravewood"])
def test_a_count_and_a_lender_need_a_kind_of_unit(option):
    setting_up().refused(f"army --at 0101 --for ana {option}", "Name the unit too")


def test_no_more_units_are_committed_than_their_owner_has():
    field = setting_up(INFANTRY, start="--against empire", table=mustered_table())
    field.refused("army --unit infantry --count 2 --at 0101 --for ben", "Highmoor has 1 infantry to commit, not 2")
    field.refused("army --unit cannons --at 0101 --for gm", "The Empire has 0 cannons")


def test_lent_units_count_against_the_lender():
    table = mustered_table()
    lent = "army --unit archers --lender gravewood --at 0305 --for ana"
    field = setting_up(MILITIA, table=table)
    field.refused(lent, "lends no units")
    before = table.set("disposition.gravewood=5").world.factions["gravewood"].army["archers"]
    field.refused(f"{lent} --count 4", "at most 3")
    field(lent, "begin", "pass --to military")
    field.attack("2 5", line="militia")
    assert table.world.factions["gravewood"].army["archers"] == before - 1


def test_a_ruling_lends_past_the_limit_and_from_anyone_but_no_unit_that_the_lender_lacks():
    field = setting_up(MILITIA, table=mustered_table())
    lent = "army --unit archers --lender gravewood --at 0305 --for ana --why test"
    field.refused(f"{lent} --count 9", "Gravewood has")
    field(f"{lent} --count 4")
    troops = field.table.world.encounter.units["gravewood-archers"].troops
    assert (troops.owner, troops.count) == ("gravewood", 4)


def test_an_ally_lends_nothing_for_a_war_against_itself():
    table = mustered_table().set("disposition.gravewood=5")
    field = setting_up(start="--against gravewood", table=table)
    field.refused("army --unit archers --lender gravewood --at 0305 --for ana", "lends no units to the players")


def test_of_the_enemies_only_the_empire_borrows_units():
    table = Table().set("disposition.gravewood=-5")
    lent = "army --unit archers --lender gravewood --at 0405 --for gm"
    field = setting_up(start="--against sunriders", table=table)
    field.refused(lent, "lends no units to the GM")
    field("concede --truce", "start --against empire", lent)
    assert field.war.army_at("0405").troops.owner == "gravewood"
