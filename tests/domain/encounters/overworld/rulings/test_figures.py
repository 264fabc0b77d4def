import pytest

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
    planning,
    setting_up,
)
from tests.overruler import assert_figures_match_the_json, figure_at
from warlog.domain.model.missions.encounter import EncounterEnded

FURNISHED = (MAREN, "attache Odo --at 0305", "cache Armory --at 0101", "peril Bog --at 0102", "advantage Omen --side gm")


def refused(field, change, reason):
    field.table.refused(f"set {change} --why test", reason)


@pytest.mark.parametrize(
    ("change", "path", "value"),
    [
        ("exchange=4", "exchange", 4),
        ("turn=gm", "turn", "gm"),
        ("side=gm", "side", "gm"),
        ("phase=movement", "phase", "movement"),
        ("round_limit=3", "round_limit", 3),
        ("military_actions=per_unit", "military_actions", "per_unit"),
        ("orders.ana=1", "orders.ana", 1),
        ("setbacks.ben=2", "setbacks.ben", 2),
        ("objectives.gm+=0101", "objectives.gm", ["0101"]),
        ("pikes.name=Old Guard", "units.ash-pikes.name", "Old Guard"),
        ("pikes.controller=ben", "units.ash-pikes.controller", "ben"),
        ("riders.side=players", "units.fen-riders.controller", "ana"),
        ("pikes.movement=5", "units.ash-pikes.movement", 5),
        ("pikes.acted=yes", "units.maren.acted", True),
        ("pikes.attribute=smart", "units.ash-pikes.attribute", "smart"),
        ("pikes.value-=1", "units.ash-pikes.value", 2),
        ("pikes.range=3", "units.ash-pikes.range", 3),
        ("pikes.hp=3", "units.ash-pikes.full_hp", 3),
        ("pikes.full_hp=3", "units.ash-pikes.hp", 1),
        ("maren.smart=-1", "units.maren.smart", -1),
        ("maren.skills-=influence", "units.maren.skills", [["Nature", "smart"]]),
        ("maren.skills=Falconry:deft", "units.maren.skills", [["Falconry", "deft"]]),
        ("maren.tags-=old wound", "units.maren.tags", ["Never yields"]),
        ("maren.class=none", "units.maren.class", ""),
        ("maren.kit=Scout", "units.maren.kit", "Scout"),
        ("odo.host=rearguard", "units.odo.at", "0110"),
        ("odo.host=none", "units.odo.host", ""),
        ("odo.ability.bonus+=2", "units.odo.ability.bonus", 3),
        ("odo.ability.only=attack", "units.odo.ability.only", "attack"),
        ("armory.effect=advantage", "caches.0101.effect", "advantage"),
        ("armory.uses=0", "caches", {}),
        ("perils.0102.number=9", "perils.0102.number", 9),
        ("bog.damage=0", "perils", {}),
        ("omen.side=players", "advantages.omen.side", "players"),
        ("omen.army=riders", "advantages.omen.army", "fen-riders"),
        ("omen.hex=0405", "advantages.omen.hex", "0405"),
        ("omen.uses=0", "advantages", {}),
    ],
)
def test_a_figure_is_set(change, path, value):
    table = duel(*FURNISHED).table.set(change)
    assert figure_at(table.state["encounter"], path) == value
    assert_figures_match_the_json(table)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("pikes.at=0405", "taken by Fen Riders"),
        ("pikes.at=1111", "off the map"),
        ("maren.host=riders", "are the enemy"),
        ("aide.host=pikes", "already host Odo"),
        ("maren.controller=ben", "already has Bryn"),
        ("pikes.acted=yes maren.acted=no", "Set ash-pikes.acted=no"),
        ("pikes.hp=0 pikes.hp=2", "Set ash-pikes.at=HEX first"),
        ("pikes.hp=0 pikes.side=gm", "Set ash-pikes.at=HEX first"),
    ],
)
def test_what_has_no_meaning_is_refused(change, reason):
    refused(duel(*FURNISHED, "attache Aide --at 0110", "commander Bryn --at 0110"), change, reason)


def test_the_set_up_has_no_turns_and_no_captives():
    field = setting_up(PIKES, RIDERS, MAREN)
    refused(field, "turn=gm", "no turns until")
    refused(field, "maren.at=none", "overworld dismiss maren")
    refused(field, "maren.at=0405", "cannot start in 0405")


def test_an_army_given_to_the_other_side_in_the_set_up_is_no_loss():
    field = setting_up(PIKES, RIDERS, *RESERVES)
    field.table.set("riders.controller=ben")
    field("begin", "concede --truce")
    assert [account.lost for account in field.result.accounts] == [(), ()]


def test_a_mustered_army_cannot_start_on_the_other_side():
    field = setting_up(INFANTRY, MIRA, table=mustered_table())
    refused(field, "infantry.side=gm", "were mustered for the players")
    refused(field, "mira.controller=gm", "commands for a player")


def test_an_army_that_is_put_carries_its_riders_and_meets_nothing():
    field = duel(MAREN, "cache Armory --at 0101", "peril Bog --at 0101")
    field.table.set("pikes.at=0101")
    assert (field["maren"].at, field["maren"].host) == ("0101", "ash-pikes")
    assert (len(field.war.caches), len(field.war.perils)) == (1, 1)
    assert not field.war.acted


def test_an_army_that_is_put_on_a_lone_enemy_corners_them():
    field = duel("commander Maren --at 0808 --for ana")
    field.table.set("riders.at=0808")
    assert field.war.cornered == {"maren": "fen-riders"}


def test_an_army_that_changes_sides_turns_on_its_riders_unless_they_go_too():
    field = duel(MAREN, "attache Odo --at 0305")
    field.table.set("pikes.side=gm", "maren.side=gm")
    assert field["maren"].host == "ash-pikes"
    assert field.war.captives == [field["odo"]]
    assert field["odo"].host == ""


def test_a_hex_brings_back_the_destroyed_and_the_captive():
    field = overrun()
    field("submit")
    field.table.set("pikes.at=0305", "maren.at=0305")
    assert (field["ash-pikes"].hp, field["maren"].host) == (1, "ash-pikes")
    assert field.war.opening is None


@pytest.mark.parametrize("change", ["maren.at=0101", "riders.at=0909", "riders.hp=0", "riders.side=players", "pikes.at=0305"])
def test_a_ruling_can_overtake_a_cornering(change):
    field = overrun()
    field.table.set(change)
    assert not field.war.cornered
    assert field["maren"].at


def test_a_cornered_commander_who_is_left_no_way_out_can_still_submit():
    field = overrun()
    field.table.set("maren.movement=0")
    assert field.offered("escape") == []
    field.refused("escape", "nowhere left to run")
    field("submit")
    assert field.war.captives == [field["maren"]]


def test_an_army_that_may_act_again_has_its_order_back():
    field = duel()
    field.attack("3 4")
    field.table.set("pikes.acted=no")
    assert field.attack("3 4") == (6, 6)


def test_more_orders_than_are_allowed_leave_none():
    field = planning()
    field.table.set("orders.ana=5")
    field.refused("council Talk --as ana", "no strategic action left")


def test_a_limit_that_has_passed_ends_the_war_with_the_round():
    field = duel()
    field.table.set("exchange=5", "round_limit=2")
    field("pass --to strategic")
    assert field.result.rounds == 5


def test_a_side_with_no_objectives_left_does_not_win_by_them():
    field = duel("objective gm 0101")
    field.table.set("objectives.gm=none")
    field("pass --to strategic")
    assert field.war.exchange == 2


def test_a_ruling_that_leaves_no_army_is_a_draw():
    table = Field(PIKES, RIDERS).table.set("pikes.hp=0", "riders.at=none")
    assert table.event(EncounterEnded).won is None


def test_harm_costs_hp_and_units_and_can_end_the_war():
    field = Field(INFANTRY, MILITIA, table=mustered_table())
    field.table("harm infantry 2 --why test")
    assert field["infantry"].hp == 1
    field.table("harm 0405 9 --why test")
    assert field.table.event(EncounterEnded).won is True
    assert field.table.stronghold["units"]["infantry"] == 2


def test_only_an_army_is_harmed_and_only_in_hp():
    table = duel(MAREN).table
    table.refused("harm maren 1 --why test", "Only an army has HP")
    table.refused("harm pikes 1 --mental --why test", "no mental damage")


def test_a_commander_follows_what_changes_on_the_sheet_and_keeps_the_rest():
    field = Field(INFANTRY, MILITIA, f"{MIRA} --deft 5 --skills Falconry:deft", table=mustered_table())
    field.table.set("mira.skills.physique=1", "mira.skills.lore=2")
    mira = field["mira"]
    assert (mira.mighty, mira.deft, mira.smart) == (1, 5, 2)
    assert {"Falconry", "Lore", "Physique"} & set(dict(mira.skills)) == {"Falconry", "Lore"}


def test_a_heros_skill_is_taken_away_by_its_name():
    field = Field(INFANTRY, MILITIA, MIRA, table=mustered_table())
    for skill, _ in field["mira"].skills:
        field.table.set(f"encounter.units.mira.skills-={skill}")
    assert field["mira"].skills == ()


@pytest.mark.parametrize("status", ["dead", "captive"])
def test_a_hero_who_is_lost_leaves_and_is_not_freed_by_victory(status):
    field = Field(INFANTRY, MILITIA, MIRA, table=mustered_table())
    field.table.set(f"mira.status={status}")
    assert field.war.leader(field["infantry"]) is None
    refused(field, "mira.at=0305", "can come only after")
    field("concede gm")
    assert field.result.accounts[0].freed == ()
    assert field.table.world.heroes["mira"].status == status


def test_a_hero_who_is_taken_by_a_ruling_is_imprisoned_by_a_defeat():
    field = Field(INFANTRY, MILITIA, MIRA, table=mustered_table())
    field.table.set("mira.at=none")
    field("concede players")
    assert field.table.world.heroes["mira"].status == "captive"


def test_why_traces_a_figure_through_play_and_rulings():
    field = duel(riders="--hp 3")
    field.attack("5 2")
    field.table("harm riders 1 --why Fever")
    traced = field.table("why riders.hp")
    assert "HP is 1" in traced
    assert "Fever" in traced
    assert "Fever" not in field.table("why riders.hp --for players")


def test_why_gives_each_skill_with_its_attribute():
    assert "Influence (mighty) and Nature (smart)" in duel(MAREN).table("why maren.skills")
