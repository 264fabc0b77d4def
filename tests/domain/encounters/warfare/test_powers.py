"""What the named foes of warfare have by themselves, and Aim outside a volley."""

import pytest

from tests.domain.encounters.warfare.field import (
    BOTH,
    armed,
    awaited,
    battle,
    cards_taken,
    force,
    latest_check,
    opened,
    totals,
    war,
    who,
    wins,
)
from warlog.domain.fate.events import CardsTaken
from warlog.projections.command_line import quoted

ON = "--option powers=on"


def against_po(new=ON):
    """Odile, with three cavalry and Tam as her champion, is about to act next to Po."""
    table = armed(new)
    written = 'map = "S\\n.\\n."\n[[foes]]\nname = "po"\nat = "0,1"\n' + force("odile", "cavalry=3", "0,2", ["tam"])
    return opened(f"--heroes odile,tam --from {quoted(written)}", table)


def fortunes(effort):
    return [amount for name, amount in effort.modifiers if name.startswith("fortune from giant size")]


def test_three_charging_cavalry_meet_armor_hide_and_po_marks_box_3():
    table = against_po()
    table("warfare move 0,1", "warfare clash po --dice 'odile=-000 po=0000 fortune=+0-'")
    assert totals(table) == (8, 5)
    table("ok", "absorb")
    assert who(table, "po").marked == (("physical", 3),)


def test_mental_stress_goes_on_a_giants_one_track():
    table = against_po().set("po.marked.physical+=3")
    table("harm po 3 --mental --why test", "absorb")
    assert who(table, "po").marked == (("physical", 3), ("physical", 4))


def test_a_giant_strikes_a_hero_who_leads_units_only_by_a_ruling_and_with_no_fortune_for_size():
    table = against_po()
    table("warfare pass", "warfare pass")
    table.refused("warfare attack odile", "--why overrules that")
    table("warfare attack odile --why test")
    check = latest_check(table)
    assert (check.opposition.who, fortunes(check.actor)) == ("odile", [])


def test_a_giants_stunt_reaches_its_volley_and_its_own_shot_alike():
    table = against_po()
    table("warfare pass", "warfare pass")
    for line in ("warfare volley odile", "warfare attack tam"):
        table(line)
        assert "throw-rocks" in latest_check(table).actor.stunts
        table("undo")


def test_a_giant_has_major_fortune_against_a_lone_hero_but_not_against_units():
    table = against_po()
    throw_rocks = "fortune=000 fortune=000"
    table("warfare pass", "warfare pass", f"warfare attack tam --dice 'po=0 tam=0 {throw_rocks} fortune=++0 fortune=+--'")
    assert fortunes(latest_check(table).actor) == [2, 1]
    table("undo", "warfare volley odile")
    assert fortunes(latest_check(table).actor) == []


@pytest.mark.parametrize(("new", "sources"), [(ON, 2), ("", 0)])
def test_with_powers_on_a_giant_has_major_fortune_against_a_heros_own_attack(new, sources):
    table = against_po(new)
    table("warfare attack po")
    check = latest_check(table)
    assert (len(fortunes(check.actor)), len(fortunes(check.opposition))) == (0, sources)


def among_demons(new=ON, ours="infantry=2", **more):
    table = armed(new).set("factions.crescent-hold.units.rock-demons=3")
    return battle(ours, "rock-demons=3", table=table, **more)


@pytest.mark.stunt("eyes-of-fire-and-blood")
def test_a_clash_among_rock_demons_costs_one_card_afterwards_however_many_groups():
    table = among_demons()
    table("warfare clash voss infantry:rock infantry:rock --dice 'odile=-4 voss=0'")
    assert cards_taken(table) == 0
    table("ok --dice 'odile=-4 voss=0'")
    assert cards_taken(table) == 0
    table("ok --dice odile=0000")
    assert (table.event(CardsTaken).who, cards_taken(table)) == ("odile", 1)
    assert awaited(table) == [("outflank", "voss")]


def test_the_card_is_owed_even_if_the_last_demon_falls():
    table = among_demons(ours="cavalry=5")
    table(f"warfare clash voss 2cavalry:rock 2cavalry:rock cavalry:rock {wins('odile', 'voss', 3)}")
    assert cards_taken(table) == 1


def test_an_outflank_among_rock_demons_costs_a_card_and_the_demons_own_commander_pays_none():
    table = among_demons()
    table("warfare pass", f"warfare clash odile all:infantry {wins('odile', 'voss')}")
    assert cards_taken(table) == 0
    table(f"warfare outflank all:rock {wins('odile', 'voss', 2)}")
    assert [each.who for each in table.events(CardsTaken)] == ["odile"]


@pytest.mark.parametrize(
    ("new", "line", "road"),
    [("", "clash voss all:rock", 3), (ON, "attack voss", 3), (ON, "volley voss all:rock", 4)],
)
def test_the_eyes_need_the_option_an_attack_by_units_and_the_same_zone(new, line, road):
    table = among_demons(new, "archers=2", road=road)
    table(f"warfare {line} {wins('voss', 'odile')}")
    assert cards_taken(table) == 0


def test_a_commander_who_is_given_the_eyes_has_them_too():
    table = battle("infantry=1", "infantry=1", table=armed(ON), voss_stunts=["Eyes of Fire and Blood"])
    table(f"warfare clash {wins('voss', 'odile')}")
    assert cards_taken(table) == 1


def test_with_powers_off_the_eyes_can_be_given_to_a_commander_and_asked_for():
    table = among_demons("").set("voss.stunts+=eyes-of-fire-and-blood")
    table("stunt eyes-of-fire-and-blood", f"warfare clash {wins('voss', 'odile')}")
    assert cards_taken(table) == 1


@pytest.mark.parametrize(("new", "runner"), [(ON, ("Ben", "tam")), ("", ("Ana", "odile"))])
def test_with_powers_on_the_spotlight_player_runs_pelakhar(new, runner):
    table = opened(BOTH, armed(new).set("units.pelakhar=1")).set("spotlight=Ben")
    table("warfare assign pelakhar")
    assert (who(table, "pelakhar").player, who(table, "pelakhar").purse) == runner


STORM = "warfare advantage Storm --unit archers --in 0,0 --dice odile=0000"


def archers(new=ON, **more):
    return battle("archers=4", "infantry=1", table=armed(new), voss_at="0,0", **{"road": 5} | more)


def test_four_unmoved_archers_aim_an_advantage_four_zones_away_and_then_cannot_move():
    table = archers()
    table(f"{STORM} --ok")
    assert totals(table) == (5, 4)
    assert war(table).aspects["storm"].invokes == 1
    table.refused("warfare move 0,3 --as odile", "taken aim")


def test_archers_who_have_moved_tie_and_gain_only_a_boost():
    table = archers(road=6)
    table("warfare move 0,4")
    table.refused(f"{STORM} --aim", "only before it moves")
    table(f"{STORM} --ok")
    assert totals(table) == (4, 4)
    assert (who(table, "odile").boosts, "storm" in war(table).aspects) == (1, False)


@pytest.mark.parametrize(("new", "flag"), [(ON, "--no-aim"), ("", "")])
def test_without_aim_the_force_keeps_its_move(new, flag):
    table = archers(new)
    table(f"{STORM} --ok {flag}")
    assert totals(table) == (4, 4)
    table("warfare move 0,3 --as odile")


def test_aim_that_is_asked_for_works_with_powers_off():
    table = archers("")
    table.refused(f"{STORM} --aim --no-aim", "not both", status=2)
    table(f"{STORM} --aim")
    assert totals(table) == (5, 4)
