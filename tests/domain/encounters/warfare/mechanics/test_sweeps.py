from tests.domain.encounters.warfare.field import armed, foe, force, having, siege, totals, units
from warlog.domain.fate.events import CheckRolled


def test_an_earthquake_strikes_each_unit_in_the_zone_with_the_same_roll():
    table = having("earthquake", "militia=1", "militia=1,infantry=1,cavalry=1", voss_at="0,0")
    table("warfare attack voss --stunt earthquake --dice 'odile=-2 voss=+4'", "push")
    table("ok --dice odile=0000", "ok --dice voss=0")
    assert totals(table) == (4, 2)
    table("ok --dice voss=0", "ok --dice voss=-2", "ok")
    assert units(table, "voss") == {"infantry": 1}


def test_a_dragons_breath_burns_units_and_its_siege_cracks_walls():
    more = foe("Kell") + force("kell", "militia=1,cannons=1", "0,1")
    table = siege("militia=1", table=armed(stunts="heart-of-the-dragon"), more=more)
    table("cast dragon --dice odile=+4", "ok", "warfare pass", "warfare pass")
    dice = "--dice 'odile=0 kell=+4 kell=0 kell=0'"
    table(f"warfare attack kell --stunt fiery-breath --ok {dice}")
    assert units(table, "kell") == {"cannons": 1}
    table("undo", "warfare move 0,1", "warfare breach --dice 'odile=0 keep=0'")
    assert totals(table) == (6, 6)


def test_a_giant_in_a_swept_zone_is_struck_once_as_a_character():
    more = '[[foes]]\nname = "po"\nat = "0,0"\n'
    table = having("earthquake", "militia=1", "militia=1", voss_at="0,0", more=more)
    table("warfare attack voss --stunt earthquake --ok")
    checks = [each.check for each in table.events(CheckRolled)]
    assert [check.purpose for check in checks if check.opposition.who == "po"] == ["attack"]
