"""The table overruling a fight. The skirmish stands for all five kinds."""

import pytest

from tests.domain.fate.fights import aspects, challenge, duel, fight, open_check, stress_dealt, totals, who
from tests.table import Table

HIT = 'skirmish attack troll --dice "0 0"'


def pair(**more):
    foes = {"Troll": {"skills": "fighting=2", "at": "2,0"}, "Rat": {"skills": "will=1", "at": "1,0"}}
    return fight({"Mira": "fighting=3,survival=2", "Tam": "survival=1"}, foes, map="S . . .", **more)


def encounter(table):
    return table.state["encounter"]


@pytest.mark.parametrize(
    ("change", "figure", "value"),
    [
        ("encounter.characters.troll.skills.lore=3", "skills", {"lore": 3, "fighting": 2}),
        ("troll.skills.fighting+=2", "skills", {"fighting": 4}),
        ("troll.boxes.mental=5", "boxes", {"physical": 2, "mental": 5}),
        ("troll.marked.physical=1,2", "marked", {"physical": [1, 2], "mental": []}),
        ("troll.consequences.major=Singed", "consequences", {"major": "Singed"}),
        ("troll.boosts=2", "boosts", 2),
        ("troll.mana+=4", "mana", 4),
        ("troll.zone=3,0", "zone", "3,0"),
        ("troll.stunts+=Quick", "stunts", ["Quick"]),
        ("troll.tier=minion", "tier", "minion"),
        ("troll.name=Old Grey", "name", "Old Grey"),
        ("troll.out=yes", "out", True),
    ],
)
def test_a_characters_figure_is_set_in_one_entry_that_can_be_undone(change, figure, value):
    table = pair()
    before = table.snapshot()
    table.set(change)
    assert who(table, "troll")[figure] == value
    table("undo")
    assert table.snapshot() == before


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("troll.fate_points=1", "autarch_fate_points"),
        ("troll.marked.physical=3", "go up to 2"),
        ("troll.zone=9,9", "no zone at 9,9"),
        ("troll.tier=hero", "stays a hero"),
        ("troll.colour=red", "no figure of troll"),
        ("troll.boosts.more=1", "nothing called 'more'"),
        ("troll=1", "no single figure"),
        ("encounter.characters=1", "Name one of them"),
        ("encounter.check.total=3", "no encounter.check now"),
        ("mission.difficulty=3", "No mission is running"),
        ("nobody.boosts=1", "no figure called 'nobody'"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(change, reason):
    pair().refused(f"set {change} --why test", reason)


def test_a_key_of_a_heros_sheet_still_sets_it_and_the_fight_follows_at_once():
    table = duel().set("mira.skills.lore=3", "mira.fate_points+=1")
    assert table.state["heroes"]["mira"]["skills"]["lore"] == 3
    assert (who(table)["skills"]["lore"], who(table)["fate_points"]) == (3, 3)


def test_a_heros_figure_that_is_ruled_for_the_fight_outlasts_a_change_to_the_sheet():
    table = duel().set("encounter.characters.mira.skills.lore=5", "mira.boxes.physical=6")
    table.set("mira.skills.will=1")
    assert who(table)["skills"] == {"fighting": 3, "will": 1, "lore": 5}
    assert who(table)["boxes"]["physical"] == 6
    assert "lore" not in table.state["heroes"]["mira"]["skills"]


def test_a_consequence_brings_its_aspect_and_clearing_one_heals_the_sheet_too():
    table = duel(changes=['mira.consequences=[{"slot": "major", "text": "Lamed"}]'])
    table.set("mira.consequences.minor=Limp", "mira.consequences.major=none")
    assert aspects(table) == {"Limp": ("autarch", 1)}
    table.refused("set encounter.aspects-=Limp --why test", "is a consequence")
    table("skirmish end success")
    assert [each["text"] for each in table.state["heroes"]["mira"]["consequences"]] == ["Limp"]


def test_an_aspect_is_made_given_invokes_and_struck_out():
    table = pair().set("encounter.aspects+=Smoke", "smoke.invokes=2", "smoke.side=autarch", "smoke.on=1,0")
    assert aspects(table) == {"Smoke": ("autarch", 2)}
    assert encounter(table)["aspects"]["smoke"]["on"] == "1,0"
    assert aspects(table.set("encounter.aspects-=smoke")) == {}


def test_the_turn_can_be_given_to_anyone_and_whoever_is_cut_short_comes_next():
    table = pair().set("turn=rat")
    assert (encounter(table)["turn"], encounter(table)["waiting"]) == ("rat", ["mira", "tam", "troll"])
    table.set("waiting=troll,mira")("skirmish pass")
    assert encounter(table)["turn"] == "troll"


def test_nobody_is_given_a_turn_in_the_set_up():
    table = Table().with_heroes()
    table("skirmish start")
    table.refused("set turn=mira --why test", "nobody's turn yet")
    table.refused("set exchange=2 --why test", "when the set-up is complete")


def test_the_open_check_can_be_set():
    table = duel()
    table(HIT)
    assert totals(table.set("check.total+=2", "check.against=1")) == (5, 1)


def test_harm_is_absorbed_as_usual_and_takes_no_turn():
    table = pair()
    table("harm tam 3 --mental --why test")
    assert stress_dealt(table) == [("tam", 3, "mental")]
    table("absorb")
    assert (who(table, "tam")["marked"]["mental"], list(who(table, "tam")["consequences"])) == ([1], ["minor"])
    assert encounter(table)["turn"] == "mira"


def test_harm_that_takes_out_the_last_foe_ends_the_fight():
    table = duel()
    table("harm troll 30 --why test")
    assert table.world.encounter is None


def test_harm_leaves_an_open_check_open():
    table = duel()
    table(HIT, "harm mira 1 --why test")
    assert open_check(table) is not None
    table("ok", "absorb", "absorb")
    assert who(table)["marked"]["physical"] == [1]


def test_harm_needs_an_encounter():
    Table().with_heroes().refused("harm mira 2 --why test", "hero hurt")


def test_a_foe_who_arrives_late_comes_far_from_the_heroes_and_acts_last():
    table = pair()
    table("skirmish pass", "skirmish foe Ogre", "skirmish foe Bat --at 0,0")
    assert (who(table, "ogre")["zone"], who(table, "bat")["zone"]) == ("3,0", "0,0")
    assert encounter(table)["waiting"][-2:] == ["ogre", "bat"]


def test_one_who_is_sent_away_in_mid_action_is_not_taken_out():
    table = pair()
    table("skirmish pass", "harm troll 2 --why test", "skirmish dismiss troll")
    assert who(table, "troll")["marked"]["physical"] == []
    assert (table.world.encounter.fallen, table.world.encounter.busy) == ([], False)


def test_a_hero_can_leave_and_come_back_with_their_harm():
    table = pair().set("mira.marked.physical=2")
    table("skirmish pass", "skirmish dismiss mira", "skirmish enter mira")
    assert (who(table)["out"], who(table)["zone"], who(table)["marked"]["physical"]) == (False, "0,0", [2])
    table.refused("skirmish enter mira", "already")


def test_a_hero_who_comes_late_joins_the_missions_party():
    table = Table().with_heroes().mission("conquest sightrock", "mira")
    table("skirmish start --quick", "skirmish pass", "skirmish enter wren --player cai")
    assert table.state["mission"]["party"]["wren"]["player"] == "Cai"
    assert (who(table, "wren")["zone"], table.world.encounter.party) == (who(table)["zone"], 1)


@pytest.mark.parametrize("status", ["dead", "captive"])
def test_a_hero_who_is_set_dead_or_captive_leaves_the_fight(status):
    table = pair().set(f"mira.status={status}")
    assert (who(table)["out"], encounter(table)["turn"]) == (True, "tam")
    table.refused("skirmish enter mira", "status=free")
    table.refused("set mira.out=no --why test", "status=free")
    assert table.set(f"tam.status={status}").world.encounter is None


def test_a_hero_who_dies_before_the_conflict_takes_no_part_in_it():
    table = Table().with_heroes().mission("conquest sightrock", "mira tam").set("tam.status=dead")
    table("skirmish start --quick")
    assert who(table, "tam")["out"]


def test_what_is_ruled_between_the_challenge_and_the_conflict_reaches_the_conflict():
    table = challenge({"Mira": "wits=3"})
    table("challenge advantage Maps --scope mission --dice +4 --ok", "challenge end")
    table.set("mira.fate_points=7", "maps.invokes=3", "mission.difficulty=2", "mission.challenges_completed=1")
    table("skirmish start --quick")
    assert (who(table)["fate_points"], aspects(table)["Maps"]) == (7, ("stronghold", 3))
    assert (encounter(table)["difficulty"], encounter(table)["autarch_fate_points"]) == (2, 1)
    table.refused("set mission.party.mira.fate_points=1 --why test", "Set mira.fate_points")


def test_why_traces_a_figure_through_this_fight_alone_and_keeps_the_reason_from_players():
    table = duel()
    table.set("troll.boosts=5")("skirmish end success", "skirmish start --no-map", "skirmish foe Troll")
    table('set troll.boosts+=2 --why "A slip"')
    [step] = table.json("why troll.boosts")["steps"]
    assert (step["change"], step["cause"], step["why"]) == (2, "Set by hand", "A slip")
    assert "A slip" not in table("why troll.boosts --for players") + table("log --for players")


def test_a_retired_hero_must_return_before_entering():
    table = Table().with_heroes()
    table("hero retire wren", "skirmish start --quick")
    table.refused("skirmish enter wren", "hero return wren")


def test_dismissing_a_bystander_leaves_anothers_hit_for_its_player_to_absorb(table):
    table.with_heroes()("skirmish start --quick", "harm mira 2 --why test", "skirmish dismiss wren")
    assert table.offered[0] == "absorb"
    assert table.world.encounter.characters["wren"].out


def test_a_stunt_is_given_and_taken_by_any_spelling():
    table = pair().set("troll.stunts+=ray-of-rot", "troll.stunts+=Hums to Itself")
    assert who(table, "troll")["stunts"] == ["Ray of Rot", "Hums to Itself"]
    table.set("troll.stunts-=ray-of-rot")
    assert who(table, "troll")["stunts"] == ["Hums to Itself"]


def test_a_misspelt_name_is_answered_with_those_in_the_fight():
    table = pair()
    table.refused("set trull.skills.lore=3 --why Typo", "troll")
    table.refused("set owner.nowhere=empire --why Typo", "no region")


def test_a_foe_dismissed_in_the_set_up_takes_its_waiting_hit_with_it():
    table = pair()
    table("harm troll 2 --why Rockfall", "skirmish dismiss troll")
    assert "troll" not in encounter(table)["characters"]
    assert table.world.encounter.agenda == ()


def test_one_ruling_can_complete_the_set_up_and_give_the_turn():
    table = pair()
    table("skirmish foe Ogre")
    table.set("ogre.zone=3,0", "turn=ogre")
    assert encounter(table)["turn"] == "ogre"


def test_the_board_and_the_log_tell_arriving_and_leaving_from_joining_and_falling():
    table = pair()
    table("hero add Wren")
    assert "Wren joins the party." in table("skirmish enter wren")
    table("skirmish dismiss tam", "set rat.out=yes --why Trodden")
    rows = [line.split() for line in table("show encounter").splitlines()]
    assert ["Tam", "gone"] in rows
    assert ["Rat", "out"] in rows


def test_a_foe_who_is_dismissed_is_not_said_to_have_fallen():
    assert "No foe is left" in pair().set("rat.out=yes")("skirmish pass", "skirmish dismiss troll")
    assert "The last foe has fallen" in pair()("set rat.out=yes troll.out=yes --why Rockfall")


def test_whoever_has_the_turn_can_be_given_it_afresh_in_mid_action():
    table = pair()
    table("skirmish attack troll --dice 'mira=---- troll=0000'")
    table.set("turn=mira")
    assert table.world.encounter.turn.fresh
    assert encounter(table)["turn"] == "mira"


def test_a_foe_who_is_nearly_a_named_one_is_pointed_out():
    assert "The Dark Gleamer" in pair().json('skirmish foe "Dark Gleamer"')["warnings"][0]
