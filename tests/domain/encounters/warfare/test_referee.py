from tests.domain.encounters.warfare.field import armed, awaited, battle, ending, foe, force, war, who


def test_a_side_with_no_unit_to_field_loses_at_once_even_behind_a_rampart():
    table = armed()
    table.set(*(f"units.{kind}=0" for kind in table.stronghold["units"]))
    table.set("regions.echo-lake.rampart=castle")
    table("warfare start --role defender --in echo-lake")
    assert ending(table) == (False, "The defender has no unit to field")
    assert war(table) is None


def test_commanders_act_by_command_with_the_stronghold_first_on_ties_and_champions_beside_them():
    more = foe("Kell", "command=6") + force("kell", "militia=1", "0,0")
    table = battle("militia=1", "militia=1", voss="command=5", champions=["tam"], more=more)
    assert [war(table).actor, *war(table).waiting] == ["kell", "odile", "tam", "voss"]
    table.refused("warfare pass --as odile", "order of Command")
    table("warfare pass")
    table.refused("warfare pass --as voss", "order of Command")
    table("warfare pass --as tam")
    assert [war(table).actor, *war(table).waiting] == ["odile", "voss"]


def test_a_side_orders_its_own_ties():
    more = foe("Kell") + force("kell", "militia=1", "0,0")
    table = battle("militia=1", "militia=1", more=more)
    table("warfare pass", "warfare pass --as kell")
    assert war(table).actor == "voss"


def entered():
    table = battle("infantry=1", "infantry=1", voss_at="0,1", voss="command=1")
    table("warfare move 0,0")
    return table


def test_the_attacker_wins_only_as_an_exchange_begins():
    table = entered()
    assert war(table).actor == "voss"
    table("warfare move 0,2", "warfare pass")
    assert ending(table) == (True, "The attacker holds the strategic zone")


def test_a_defender_who_follows_in_denies_the_win_even_with_the_exchanges_last_step():
    table = entered()
    table("warfare focus")
    assert awaited(table) == [("last-word", "voss")]
    table("warfare move 0,0")
    assert war(table).exchange == 2
    assert war(table).actor == "odile"
    table("undo", "warfare continue")
    assert ending(table) == (True, "The attacker holds the strategic zone")


def test_a_side_that_marches_off_loses_with_its_units_intact():
    table = battle("infantry=3", "militia=1", voss_at="0,0", champions=["tam"])
    table("warfare withdraw")
    assert ending(table) == (False, "The attacker has no unit left on the field")
    assert table.stronghold["units"]["infantry"] == 5


def test_a_side_concedes_only_between_exchanges():
    table = battle("infantry=1", "infantry=1")
    table("warfare pass")
    table.refused("warfare concede autarch", "only between exchanges")
    table("warfare pass", "warfare concede autarch")
    assert ending(table) == (True, "The defender gives up")


def test_undo_goes_back_by_turn_and_by_exchange():
    table = battle("infantry=1", "infantry=1", road=5)
    table("warfare pass", "warfare pass", "warfare move 0,3", "warfare pass", "warfare move 0,1")
    table("undo turn")
    assert who(table, "voss").zone == "0,2"
    assert who(table, "odile").zone == "0,3"
    table("undo exchange")
    assert war(table).exchange == 2
    assert who(table, "odile").zone == "0,4"
