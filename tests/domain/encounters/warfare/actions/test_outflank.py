from tests.domain.encounters.warfare.field import (
    EVEN,
    advantages,
    battle,
    cards_taken,
    latest_check,
    totals,
    units,
    war,
    who,
)
from warlog.domain.encounters.warfare.events import AssaultDeclared


def test_a_charge_then_a_bought_tie_then_an_outflank():
    table = battle("cavalry=3", "infantry=1,militia=2", road=4)
    table("warfare move 0,2")
    table('warfare clash voss 2cavalry:infantry cavalry:militia --dice "odile=+000 voss=0000"')
    assert totals(table) == (7, 4)
    table('ok --dice "odile=-000 voss=0000"')
    assert totals(table) == (2, 2)
    assert advantages(table) == {"Odile's Momentum": 1}
    table("ok --dice odile=+-00", "absorb", "absorb")
    assert who(table, "odile").marked == (("physical", 1), ("mental", 1))
    assert units(table, "voss") == {"militia": 1}
    table('warfare outflank --dice "voss=+000 odile=0000"')
    assert totals(table) == (4, 2)
    table('ok --dice "voss=+++0 odile=-000"')
    assert latest_check(table).actor.modifiers == (("Homeland Defense", 1),)
    assert totals(table) == (5, 4)
    table("ok")
    assert units(table, "odile") == {"cavalry": 2}
    assert war(table).actor == "voss"
    assert war(table).decisions == ()


def test_cavalry_do_not_charge_in_an_outflank_which_may_be_bought_on_a_tie():
    table = battle("cavalry=1", "cavalry=1", road=4)
    table("warfare move 0,2", f"warfare clash --ok {EVEN}")
    table('warfare outflank --dice "voss=-1 odile=0"', 'ok --dice "voss=0 odile=0"')
    assert totals(table) == (2, 5)
    table("ok --dice voss=0000")
    assert cards_taken(table) == 1
    assert war(table).decisions == ()


def test_an_outflank_with_style_gives_a_boost_and_one_that_fails_gives_no_clash():
    table = battle("infantry=1", "infantry=1")
    table(f"warfare clash --ok {EVEN}")
    table.refused("warfare pass", "may try to outflank")
    table('warfare outflank --ok --dice "voss=+2 odile=0 voss=0 odile=0"')
    assert who(table, "voss").boosts == 1
    table("undo", 'warfare outflank --ok --dice "voss=-2 odile=0"')
    assert table.events(AssaultDeclared) == []


def test_only_the_force_that_was_just_struck_may_outflank():
    table = battle("infantry=1", "infantry=1")
    table.refused("warfare outflank", "Only a force just struck")
    table(f"warfare clash --ok {EVEN}")
    table.refused("warfare outflank --as odile", "Voss may try to outflank")


def test_there_is_no_going_on_when_nothing_is_on_offer():
    battle("infantry=1", "infantry=1").refused("warfare continue", "Nothing is on offer")
