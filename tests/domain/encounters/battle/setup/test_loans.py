"""Units that a faction lends to a side."""

import pytest

from tests.domain.encounters.battle.field import start_from


@pytest.fixture
def allied(field):
    return field.set("disposition.gravewood=5", "gravewood.units.archers=5")


def test_the_loss_of_a_lent_unit_is_the_lenders(allied):
    own = allied.stronghold["units"]
    allied("battle start --quick --units gravewood.archers=2", "harm archers 40 --why test", "battle end success")
    assert allied.world.factions["gravewood"].army["archers"] == 4
    assert allied.stronghold["units"] == own


def test_a_faction_lends_three_units_in_all(allied):
    allied(start_from("--units gravewood.archers=1", band=[{"figure": "archers", "lender": "gravewood"}]))
    allied("battle add archers --side band --lender gravewood")
    allied.refused("battle add archers --side band --lender gravewood", "lends at most 3 units")


def test_a_ruling_lends_past_the_limit_and_from_anyone_but_no_unit_that_the_lender_lacks(allied):
    allied("battle start --units gravewood.archers=3")
    for lender in ("gravewood", "sunriders"):
        allied(f"battle add archers --side band --lender {lender} --why test")
    owners = [each.profile.owner for each in allied.world.encounter.roster.values() if each.profile.unit]
    assert owners == ["gravewood"] * 4 + ["sunriders"]
    allied.refused("battle add cannons --side band --lender gravewood --why test", "Gravewood has no")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--units sunriders.cavalry=1", "lends no units to the band"),
        ("--units gravewood.archers=1 --against gravewood", "lends no units to the band"),
        ("--enemies gravewood.archers=1 --against empire", "lends no units to the enemy"),
        ("--units gravewood.catapults=1", "has no catapults to commit"),
        ("--units gravewood.bandit=1", "Only units are lent"),
    ],
)
def test_a_loan_that_is_not_on_offer_is_refused(allied, options, reason):
    allied.refused(f"battle start {options}", reason)


def test_a_bitter_enemy_lends_to_the_empire_alone(field):
    field.set("disposition.gravewood=-4")
    field.refused("battle start --enemies gravewood.archers=1 --against sunriders", "lends no units")
    field("battle start --enemies gravewood.archers=1 --against empire")
    assert field.world.encounter.roster["archers"].profile.owner == "gravewood"


def test_pledged_units_come_to_the_gauntlet(field):
    field.with_heroes().set('quests.pledged=[{"owner": "gravewood", "unit": "archers", "count": 4}]')
    field.mission("quest run-the-gauntlet", "mira")("battle start --units gravewood.archers=4")
    field.refused("battle add archers --side band --lender gravewood", "lends no more units")
