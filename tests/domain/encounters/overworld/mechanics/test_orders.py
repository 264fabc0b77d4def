from tests.domain.encounters.overworld.field import MAREN, duel, planning

SCOUTS = "army Scouts --at 0101 --for ana"


HORDE = [f"army Horde --at 090{row} --for gm" for row in (1, 3, 5)]


def test_a_side_waits_for_its_turn():
    duel().refused("attack pikes --as riders", "It is the players' turn, not the GM's")


def test_each_player_has_one_military_action_and_they_go_in_any_order():
    field = duel(SCOUTS)
    field("move 0109 --as rearguard", "move 0304 --as pikes")
    field.refused("move 0102 --as scouts", "Ana has no military action left")


def test_the_gm_has_as_many_military_actions_as_the_players_together():
    field = duel(*HORDE)
    field("pass", "move 0801 --as 0901", "move 0803 --as 0903")
    field.refused("move 0805 --as 0905", "The GM has no military action left")


def test_per_unit_every_unit_has_a_military_action():
    field = duel(SCOUTS, start="--military-actions per_unit")
    field("move 0304 --as pikes", "move 0102 --as scouts")
    assert field["scouts"].at == "0102"


def test_strategic_actions_are_one_for_each_player_even_per_unit():
    field = duel(start="--military-actions per_unit", phase="strategic")
    field("strategy Feint --as ana")
    field.refused("strategy Ruse --as ana", "Ana has no strategic action left")
    field("pass", "strategy Spies", "strategy Bribes")
    field.refused("strategy Lies", "The GM has no strategic action left")


def test_only_units_that_have_not_acted_move_in_the_last_phase():
    field = duel(SCOUTS, "army Sappers --at 0701 --for ana")
    field.attack("2 3")
    field("pass --to movement", "move 0102 --as scouts", "move 0702 --as sappers")
    field.refused("move 0304 --as pikes", "cannot act twice")
    field("pass --to movement", "move 0304 --as pikes")
    assert (field.war.exchange, field["ash-pikes"].at) == (2, "0304")


def test_a_hosted_unit_has_acted_once_its_host_has():
    field = duel(MAREN)
    field("move 0304 --as pikes", "pass --to movement")
    field.refused("move 0303 --as maren", "Maren cannot act twice")


def test_defending_is_not_acting():
    field = duel()
    field.attack("2 3")
    field("pass", "move 0505 --as riders")
    assert field["fen-riders"].at == "0505"


def test_being_boarded_is_not_acting():
    field = duel("attache Odo --at 0304 --for ana", phase="movement")
    field("move 0305 --as odo", "move 0205 --as pikes")
    assert field["odo"].at == "0205"


def test_a_strategic_action_is_not_a_units_act():
    field = planning()
    field("strategy Speech --dice 5", "pass --to military", "move 0303 --as maren")
    assert field["maren"].at == "0303"
