import pytest

from tests.domain.encounters.warfare.field import (
    EVEN,
    advantages,
    armed,
    awaited,
    battle,
    cards_taken,
    foe,
    force,
    latest_check,
    risen,
    siege,
    totals,
    units,
    war,
    who,
)
from warlog.domain.fate.events import Struck


@pytest.mark.parametrize(
    ("roll", "left", "gained"),
    [
        ("+4", 1, ["Odile's Momentum"]),
        ("+3", 1, ["Odile's Momentum"]),
        ("+2", 1, []),
        ("+1", 1, []),
        ("-2", 2, []),
        ("-3", 2, ["Voss' Firm Line"]),
    ],
)
def test_the_margin_of_a_strike_removes_one_unit_at_most_and_never_the_strikers(roll, left, gained):
    table = battle("infantry=2", "infantry=2")
    table(f'warfare clash voss all:infantry --ok --dice "odile={roll} voss=0"')
    assert units(table, "voss").total() == left
    assert units(table, "odile").total() == 2
    assert list(advantages(table)) == gained
    assert who(table, "odile").boosts == who(table, "voss").boosts == 0


def test_a_tie_may_be_let_go_or_bought_with_an_advantage_for_the_enemy():
    table = battle("infantry=2", "infantry=2")
    table(f"warfare clash voss all:infantry {EVEN}")
    table.refused("warfare continue", "has tied")
    table("ok --fail")
    assert units(table, "voss") == {"infantry": 2}
    table.refused("warfare overreach", "none is open")
    table("undo", "warfare overreach")
    assert cards_taken(table) == 0
    assert units(table, "voss") == {"infantry": 1}
    assert advantages(table) == {"Voss' Opening": 1}


def test_an_advantage_serves_the_very_next_group_and_units_have_aspects_to_invoke():
    table = battle("infantry=2", "militia=3")
    table('warfare clash voss infantry:militia infantry:militia --dice "odile=+3 voss=0"')
    table(f"ok {EVEN}", "invoke momentum", "invoke 'Drilled Daily' --as odile")
    table("invoke 'Fighting for Home' --as voss")
    assert totals(table) == (6, 4)
    assert who(table, "odile").fate_points == 1
    assert war(table).autarch_points == 0


def test_great_barracks_redraws_a_clash_and_superb_barracks_keeps_the_better_of_two():
    table = armed().set("built.barracks=yes", "built.great-barracks=yes")
    battle("infantry=1,cannons=1", "infantry=2", table=table)
    table(f"warfare volley {EVEN}")
    table.refused("redraw", "no free redraw")
    table("undo", f"warfare clash voss all:infantry {EVEN}", "redraw --dice odile=+3")
    assert totals(table) == (5, 4)
    table("undo 2")
    table.set("built.superb-barracks=yes")
    table('warfare clash voss all:infantry --dice "odile=-1 odile=+1 voss=0"')
    assert latest_check(table).actor.drawn_by == "Superb Barracks"
    assert totals(table) == (3, 4)


def test_cannons_bring_down_a_keep_in_two_volleys():
    table = siege("cannons=3")
    table('warfare volley keep --dice "odile=++00 keep=-000"')
    assert totals(table) == (9, 5)
    table("absorb")
    assert who(table, "keep").marked == (("physical", 2),)
    assert who(table, "keep").consequences == (("minor", "Cracked Wall"),)
    table("warfare pass", 'warfare volley keep --ok --dice "odile=+++0 keep=0000"')
    assert totals(table) == (10, 6)
    assert war(table).rampart is None
    table("warfare pass", "warfare move 0,0", "warfare end failure")
    assert table.world.regions["upper-reach"].rampart is None


def test_stress_on_a_rampart_is_capped_at_the_summed_siege_and_one_left_standing_is_whole_again():
    table = siege("catapults=2", road=2)
    table('warfare volley --ok --dice "odile=++++ keep=----"')
    assert table.event(Struck).stress == 2
    assert totals(table) == (5, 2)
    table("warfare end failure")
    siege("catapults=2", table=table)
    assert who(table, "keep").marked == ()


def test_a_tie_against_a_rampart_gives_a_boost():
    table = siege("cannons=3")
    table('warfare volley keep --ok --dice "odile=-1 keep=0"')
    assert who(table, "odile").boosts == 1
    assert who(table, "keep").marked == ()


def test_a_spent_advantage_is_renewed_and_not_made_again():
    table = battle("infantry=2", "militia=3")
    table('warfare clash voss infantry:militia infantry:militia --dice "odile=+3 voss=0"')
    table('ok --dice "odile=+3 voss=0"', "invoke momentum", "ok")
    assert [(each.name, each.invokes) for each in war(table).aspects.values()] == [("Odile's Momentum", 1)]


def test_a_group_whose_units_have_fallen_meanwhile_does_not_strike():
    table = risen()
    table("warfare pass", "warfare clash voss cavalry:infantry undead:infantry --dice 'odile=+2 voss=0'")
    table("ok --dice odile=+000", "absorb --out")
    assert units(table, "voss") == {"infantry": 1}
    assert awaited(table) == [("outflank", "voss")]


def test_a_later_group_may_bring_down_the_rampart():
    more = foe("Kell") + force("kell", "militia=2", "0,1")
    table = siege("archers=2,cannons=3", more=more)
    table("warfare volley kell 2archers:militia 3cannons:keep --ok --dice 'odile=0 kell=0 odile=+4 keep=-4'")
    assert war(table).rampart is None
