from tests.domain.encounters.skirmish.field import turn, two_a_side
from warlog.domain.model.missions.encounter import EncounterEnded


def test_order_is_by_survival_and_the_quicker_delayer_can_force_the_slower():
    table = two_a_side()
    order = []
    for action in ("delay", "delay", "pass", "pass", "pass", "pass"):
        order.append(turn(table))
        table(f"skirmish {action}")
    assert order == ["maren", "leader", "minion", "oswin", "leader", "maren"]
    assert turn(table) == "maren"
    assert table.state["encounter"]["exchange"] == 2


def test_a_delayer_steps_in_after_any_turn_and_nobody_acts_twice():
    table = two_a_side()
    table("skirmish delay", "skirmish pass", "skirmish pass --as maren")
    assert turn(table) == "minion"
    table.refused("skirmish pass --as leader", "no turn left")
    table("skirmish pass")
    table.refused("skirmish delay", "nobody slower")


def test_a_side_gives_up_only_between_exchanges():
    table = two_a_side()
    table("skirmish pass")
    table.refused("skirmish concede", "between exchanges")
    table(*["skirmish pass"] * 3, "skirmish concede autarch")
    assert table.event(EncounterEnded).won


def test_undo_goes_back_by_turn_exchange_and_encounter():
    table = two_a_side()
    start = table.snapshot()
    table(*["skirmish pass"] * 4)
    second = table.snapshot()
    table("skirmish pass")
    leaders_turn = table.snapshot()
    table("skirmish advantage Mud", "ok", "undo turn")
    assert table.snapshot() == leaders_turn
    assert table.json("show --at exchange:2")["entry"] == second[0]
    table("undo exchange")
    assert table.snapshot() == second
    table("undo exchange")
    assert table.snapshot() == start
    table("undo encounter")
    assert table.state["encounter"] is None
