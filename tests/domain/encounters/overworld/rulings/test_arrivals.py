from tests.domain.encounters.overworld.field import (
    INFANTRY,
    MAREN,
    MILITIA,
    MIRA,
    PIKES,
    RESERVES,
    RIDERS,
    Field,
    duel,
    mustered_table,
    overrun,
    setting_up,
)
from warlog.domain.encounters.overworld.mechanics.features import first_vacant_hex
from warlog.domain.model.campaign.campaign import ReasonGiven


def test_an_army_arrives_in_mid_war_and_may_act_but_is_not_offered():
    field = duel()
    assert field.offered("army") == []
    field("army Levy --at 0404 --for ben --why Reinforced")
    assert field.table.event(ReasonGiven).why == "Reinforced"
    assert field.attack("3 3", line="riders --as levy") == (5, 5)


def test_an_arrival_in_a_cleared_hex_saves_the_commander_and_shuts_the_victor_out():
    field = overrun()
    field("army Levy --at 0305 --for ana")
    assert (field.war.cornered, field.war.opening) == ({}, None)
    assert field["maren"].host == "levy"


def test_fallen_units_cannot_be_fielded_again():
    field = Field(INFANTRY, MILITIA, *RESERVES, table=mustered_table())
    field.table("harm infantry 3 --why test")
    field.refused("army --unit infantry --count 2 --at 0101 --for ana", "1 infantry to commit")


def test_a_dismissed_army_keeps_its_losses_and_frees_its_survivors():
    field = Field(INFANTRY, MILITIA, MIRA, *RESERVES, table=mustered_table())
    field.table("harm infantry 1 --why test")
    field("dismiss infantry")
    assert (field["mira"].at, field["mira"].host) == ("0305", "")
    field("army Second --unit infantry --count 3 --at 0101 --for ana")
    field.table.refused("set infantry.at=0202 --why test", "to commit, not 2")
    field("concede --truce")
    assert field.table.stronghold["units"]["infantry"] == 3


def test_dismissing_a_sides_last_army_ends_the_war_only_once_it_has_begun():
    field = setting_up(PIKES, RIDERS)
    field("dismiss riders")
    field.refused("begin", "none for the GM")
    field("army Host --at 0405 --for gm", "begin", "dismiss host")
    assert field.result.winner == "players"
    assert field.result.accounts[1].lost == ()


def test_only_one_who_is_still_in_the_war_is_dismissed():
    field = overrun()
    field.refused("dismiss pikes", "have been destroyed")
    field("dismiss maren")
    assert not field.war.cornered
    field.refused("dismiss maren", "has left the war")


def test_a_captive_commander_must_be_dismissed_before_another_comes():
    field = overrun()
    field("submit", "stay")
    field.refused("commander Bryn --at 0101 --for ana", "overworld dismiss maren")
    field("dismiss maren", "commander Bryn --at 0101 --for ana")
    assert field.war.captives == []
    field.table.refused("set maren.at=0202 --why test", "already has Bryn")


def test_a_dismissed_hero_can_take_command_again():
    field = Field(INFANTRY, MILITIA, MIRA, table=mustered_table())
    field.refused(MIRA, "already in this war")
    field("dismiss mira", MIRA)
    assert field.war.leader(field["infantry"]).id == "mira"


def test_a_hero_who_comes_late_joins_the_missions_party():
    table = mustered_table().mission("conquest cantlands", "mira tam")
    field = Field(PIKES, RIDERS, table=table)
    field("commander wren --at 0305")
    assert table.world.mission.seats["wren"].player == "Ana"


def test_the_ground_and_what_lies_on_it_change_in_mid_war():
    field = duel(MAREN)
    field("cache Armory --at 0101", "peril Bog --at 0102", "advantage Omen --side gm", "terrain rough 0103")
    assert (list(field.war.caches), list(field.war.perils)) == (["0101"], ["0102"])
    assert field.advantages == [("gm", "+2", 1)]
    assert field.war.map.costs["0103"] == 2


def test_the_chronicle_tells_of_an_arrival_in_mid_war_but_not_of_the_set_up():
    field = Field(start="--quick", phase=None)
    field(f"army Ogres --at {first_vacant_hex(field.war)} --for gm")
    chronicle = field.table("export --format md")
    assert chronicle.count("joined the war") == 1
    assert "Ogres joined the war" in chronicle
