from tests.domain.encounters.overworld.field import duel, march


def test_an_advance_moves_every_army_that_has_no_target_and_stops_at_its_range():
    field = duel("army Guns --at 0402 --for ben --range 2", phase="movement")
    field("advance")
    assert (field["ash-pikes"].at, field["guns"].at) == ("0305", "0403")
    assert field.war.map.distance(field["rearguard"].at, field["fen-riders"].at) == 4
    field.refused("advance", "No army that is ready")


def test_an_advance_keeps_to_the_military_actions_that_are_left():
    field = duel("army Guns --at 0402 --for ben")
    field("advance")
    assert field.war.acted == ["guns"]
    field.refused("advance pikes", "in range")


def test_armies_that_are_named_advance_once_each_and_no_others():
    field = march()
    field("advance pikes pikes")
    assert field.war.acted == ["ash-pikes"]


def test_an_advance_halts_when_a_commander_is_cornered():
    field = march("army Foes --at 0303 --for gm", "commander Spy --at 0304 --for gm")
    field("advance")
    assert (field.war.cornered, field.war.acted) == ({"spy": "ash-pikes"}, ["ash-pikes"])


def test_an_advance_does_not_end_on_a_peril_if_it_can_gain_ground_elsewhere():
    field = march("army Foes --at 0302 --for gm", "peril Pit --at 0303")
    field("advance pikes")
    assert field["ash-pikes"].at not in ("0305", "0303")
