import pytest

from tests.domain.encounters.battle.field import band, enemy, start_from


def test_an_individual_has_tens_speed_four_sight_three_and_bare_hands(field):
    field("battle start", "battle add Hob")
    hob = field["hob"]
    assert list(hob["scores"].values()) == [10] * 6
    assert (hob["speed"], hob["sight"], hob["hits"], hob["weapons"]) == (4, 3, 10, ["unarmed"])
    assert field.offered[0] == "battle add --side band --figure veteran"
    field.refused("battle begin", "The band has nobody yet")


def test_hits_are_full_at_the_start_and_one_marker_has_healed_for_each_day(field):
    field.refused(start_from(enemy=[{"name": "Hob", "markers": 2}]), "still out", status=2)
    field.set_up(enemy("Hob", markers=2), band("Wren", markers=1), days_rested=1)
    assert [(field[id]["hits"], field[id]["markers"]) for id in field.order] == [(10, 1), (10, 0)]


def test_a_heros_scores_are_ten_and_a_skill(field):
    field.with_heroes()
    field("battle start --heroes mira,wren")
    assert list(field["mira"]["scores"].values()) == [14, 11, 13, 13, 11, 11]
    assert list(field["wren"]["scores"].values()) == [10, 13, 12, 10, 14, 12]
    assert field["mira"]["weapons"] == ["sword", "bow", "unarmed"]
    field.refused("battle add --hero mira", "already in the battle")
    field.refused("battle start --heroes mira", "not the time")


def test_a_hero_fights_for_the_band_and_only_while_free(field):
    field.with_heroes().set("tam.status=captive")
    field("battle start")
    field.refused("battle add --hero mira --side enemy", "fights for the band")
    field.refused("battle add --hero tam", "Tam is in prison")


@pytest.mark.parametrize(
    ("unit", "scores", "speed", "weapons"),
    [
        ("militia", [9, 8, 9, 8], 4, "spear"),
        ("infantry", [11, 8, 10, 11], 4, "sword"),
        ("archers", [8, 11, 10, 9], 4, "bow knife"),
        ("cavalry", [12, 8, 11, 12], 6, "lance"),
        ("catapults", [6, 10, 6, 10], 1, "engine"),
        ("cannons", [6, 12, 6, 11], 1, "engine"),
        ("battle-mages", [8, 13, 10, 8], 4, "spell"),
        ("pelakhar", [10, 10, 10, 10], 4, ""),
    ],
)
def test_a_unit_is_one_individual_that_goes_out_at_one_marker(field, unit, scores, speed, weapons):
    field(f"battle start --enemies {unit}=1")
    profile = field.world.encounter.roster[unit].profile
    assert [profile.fight, profile.operate, profile.move, profile.strength] == scores
    assert (profile.speed, profile.out_at) == (speed, 1)
    assert field[unit]["weapons"] == [*weapons.split(), "unarmed"]


def test_figures_can_be_overridden_for_one_individual(field):
    field("battle start", "battle add --figure militia --scores fight=12,out-at=3 --weapons bow")
    assert (field["militia"]["scores"]["fight"], field["militia"]["scores"]["move"]) == (12, 9)
    assert field["militia"]["weapons"] == ["bow", "unarmed"]


def test_no_more_units_are_committed_than_the_army_has(field):
    field.set("units.militia=2")
    field.refused("battle start --units militia=3", "only 2 militia")
    field.refused("battle start --against gravewood --enemies cannons=1", "no cannons")


def test_a_foe_of_no_faction_may_come_more_than_once(field):
    field("battle start --enemies tough-guard=2")
    assert list(field.battle["individuals"]) == ["tough-guard", "tough-guard-2"]


def test_a_full_roster_takes_nobody_more(field):
    field("battle start --enemies bandit=200")
    assert not any(line.startswith("battle add") for line in field.offered)
    field.refused("battle add Wren", "limit on individuals", status=2)


def test_a_heros_or_a_figures_whole_name_means_that_one(field):
    field.with_heroes()
    field("battle start", "battle add Mira", "battle add bandit", "battle add Mir")
    assert (field["mira"]["side"], field["mira"]["scores"]["fight"]) == ("band", 14)
    assert field["bandit"]["weapons"] == ["spear", "unarmed"]
    assert (field["mir"]["side"], field["mir"]["scores"]["fight"]) == ("enemy", 10)
