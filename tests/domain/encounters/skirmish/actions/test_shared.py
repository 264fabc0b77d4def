from tests.domain.encounters.skirmish.field import on_the_map, turn, two_a_side
from tests.domain.fate.fights import MAP_M, aspects, duel, fight, totals, who
from warlog.domain.fate.events import Absorbed, CardsTaken, CheckRolled, Moved, Struck
from warlog.domain.model.missions.encounter import EncounterEnded


def test_a_shot_needs_a_line_of_zones_and_distance_helps_the_defence():
    table = on_the_map("marksmanship=4", "2,0", "2,1", "2,2")
    # With the free move spent, no attack can step into a line.
    start = table.world.encounter.characters["mira"].zone
    table("skirmish move 0,1")
    table.set(f"mira.zone={start}")
    for target in ("foe2", "foe3"):
        table.refused(f"skirmish attack {target}", "no shot")
    table.refused("skirmish attack foe1 --skill fighting", "Fighting reaches only")
    table.refused("skirmish attack foe1 --defend fighting", "is met with Athletics")
    table('skirmish attack foe1 --dice "++00 0-00"')
    assert totals(table) == (6, 3)
    table("ok --boost")
    assert table.event(Struck).stress == 2


def test_a_minion_absorbs_by_itself_until_it_cannot():
    table = fight(
        {"Oswin": "fighting=2,survival=9"},
        {"Thug": {"no_skill": True}},
        difficulty=3,
        changes=["oswin.stunts=powerful-attack"],
    )
    table('skirmish attack thug --dice "+++0 --00"')
    assert totals(table) == (7, 1)
    table("ok")
    assert table.event(Absorbed).boxes == (("physical", 2),)
    table("skirmish pass", 'skirmish attack thug --dice "+++0 --00" --ok')
    assert table.event(EncounterEnded).won


def test_the_defender_uses_the_better_skill_and_style_earns_a_boost():
    table = duel("athletics=3,fighting=1", "fighting=3")
    table("skirmish pass", 'skirmish attack mira --dice "-0-0 +000" --ok')
    defence = table.event(CheckRolled).check.opposition
    assert (defence.skill, defence.rank) == ("athletics", 3)
    assert who(table)["boosts"] == 1


def test_only_an_enemy_can_be_attacked_and_only_with_a_weapon_skill():
    table = two_a_side()
    table.refused("skirmish attack oswin", "own side")
    table.refused("skirmish attack leader --skill will", "needs a spell")


def test_a_long_move_is_the_action_and_leaving_enemies_costs_a_card_each():
    table = on_the_map("athletics=3,physique=3", "0,1", "0,1")
    table.refused("skirmish move 0,1 1,1 2,1", "costs 4")
    table('skirmish move 1,1 --dice "+0-0 ++00"')
    assert [(each.track, each.stress) for each in table.events(Struck)] == [("physical", 3), ("mental", 1)]
    assert who(table)["zone"] == "0,1"
    table("absorb", "absorb")
    assert who(table)["zone"] == "1,1"
    assert turn(table) == "foe1"


def test_a_mover_who_is_taken_out_goes_no_further():
    table = on_the_map("athletics=3", "0,1")
    table("skirmish move 1,1 --dice +000")
    table("absorb --out")
    assert table.events(Moved) == []
    assert table.event(EncounterEnded).won is False


def test_one_zone_is_always_affordable_and_free_before_or_after_the_action():
    table = fight(
        {"Mira": "athletics=1,survival=1"},
        {"Troll": {"skills": "will=1", "at": "3,0"}},
        map="S . # .",
    )
    table.refused("skirmish move 2,0", "costs 3")
    table("skirmish move 1,0")
    table.refused("skirmish move 2,0", "already moved")
    table.refused("skirmish delay", "can no longer delay")
    table("skirmish focus", "skirmish pass", "skirmish pass", "skirmish move 2,0 --as mira")
    assert who(table)["zone"] == "2,0"
    assert turn(table) == "troll"
    table.refused("skirmish move 1,0 --as mira", "no turn left")


def test_enemies_may_waive_the_cards():
    table = on_the_map("athletics=3", "0,1")
    table("skirmish move 1,1 --unopposed")
    assert table.events(CardsTaken) == []


def test_the_greaves_lengthen_the_free_move():
    table = fight(
        {"Mira": "survival=1"},
        {"Troll": {"skills": "will=1", "at": "3,0"}},
        map="S . . .",
        changes=["built.kinetic-greaves=yes"],
    )
    table("skirmish move 2,0")
    assert turn(table) == "mira"


def test_whoever_keeps_an_advantage_up_defends_it_with_its_invokes():
    table = duel("stealth=3", "wits=4", difficulty=5)
    table(
        "skirmish advantage Hidden --dice +++0 --ok",
        'skirmish remove hidden --skill wits --defend stealth --dice "++00 0000"',
    )
    table("invoke hidden", "invoke hidden")
    assert totals(table) == (6, 7)
    table("ok")
    assert aspects(table) == {"Hidden": ("stronghold", 0)}


def test_an_advantage_that_nobody_keeps_up_is_removed_against_the_difficulty_less_two():
    table = duel("will=2", "will=4", difficulty=5)
    table(
        "skirmish pass",
        "skirmish advantage Smoke --kept-by nobody --dice 0 --ok",
        "skirmish remove smoke --dice +000",
    )
    assert totals(table) == (3, 3)
    table("ok --dice -000")
    struck = table.event(Struck)
    assert (struck.who, struck.track, struck.stress) == ("mira", "mental", 1)
    table("undo", "invoke smoke")
    assert totals(table) == (3, 5)


def test_an_advantage_aimed_at_an_enemy_is_defended_and_only_a_heros_failure_backfires():
    table = duel("will=2", "will=4")
    table('skirmish advantage Dazed --on troll --skill will --dice "0 0"')
    assert totals(table) == (2, 4)
    table("ok", "skirmish advantage Smoke --dice -4 --ok")
    assert aspects(table) == {"Dazed Gone Wrong": ("autarch", 1)}


def test_an_obstacle_can_be_invoked_but_not_removed():
    table = on_the_map("marksmanship=4", "2,0")
    table.refused("skirmish remove obstacle", "Only a minor advantage")
    table('skirmish attack foe1 --dice "0 0"', "invoke obstacle --as foe1")
    assert totals(table) == (4, 6)


def test_a_skill_placed_in_mid_fight_counts_at_once(table):
    table(
        "hero add Mira",
        "skirmish start --no-map",
        "skirmish foe Rat --cap 0",
        "hero skills mira fighting=4",
    )
    table('skirmish attack rat --dice "0 0"')
    assert totals(table) == (4, 0)


def test_an_advantage_is_on_a_character_or_in_a_zone():
    table = fight({"Mira": "fighting=3"}, {"Troll": {"skills": "will=1", "at": "0,0"}}, map=MAP_M)
    table.refused("skirmish advantage Smoke --on troll --in 0,0", "not both")
