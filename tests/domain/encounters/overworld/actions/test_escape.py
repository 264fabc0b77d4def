from tests.domain.encounters.overworld.field import overrun
from warlog.domain.encounters.overworld.events.capture import EscapeTried


def escape(field, dice, to=""):
    field(f'escape {to} --dice "{dice}"')
    tried = field.table.event(EscapeTried)
    return tried.flight.total, tried.pursuit.total


def test_the_attache_is_taken_and_the_commander_escapes_before_the_hex_is_occupied():
    field = overrun("attache Odo --at 0305")
    assert field["odo"].at is None
    field.refused("occupy", "may escape or submit")
    assert escape(field, "4 4", "0303") == (7, 6)
    field("occupy")
    assert (field["maren"].at, field["fen-riders"].at) == ("0303", "0305")


def test_the_captor_wins_a_tie():
    field = overrun()
    assert escape(field, "3 4") == (6, 6)
    assert field["maren"].at is None


def test_a_captor_that_is_not_deft_adds_nothing():
    assert escape(overrun(riders="--attribute smart"), "2 4") == (5, 4)


def test_only_the_ground_and_the_dice_change_an_escape():
    field = overrun("terrain perilous 0305", "attache Odo --at 0405 --bonus 3", dice="5 2,2")
    assert escape(field, "6,6,2 1,1,1") == (11, None)


def test_an_escape_is_a_legal_move_to_another_hex():
    field = overrun()
    field.refused("escape 0305", "must leave 0305")
    field.refused("escape 0405", "Fen Riders hold 0405")
    field.refused("escape 0302", "costs 3")


def test_a_commander_runs_to_a_friendly_army_and_has_not_acted():
    field = overrun("army Friends --at 0303 --for ben")
    escape(field, "5 2")
    assert (field["maren"].host, field.war.has_acted(field["maren"])) == ("friends", False)


def test_a_commander_who_escapes_may_keep_apart():
    field = overrun("army Friends --at 0303 --for ben")
    escape(field, "5 2", "0303 --apart")
    assert (field["maren"].at, field["maren"].host) == ("0303", "")


def test_an_escape_that_ends_on_a_cache_recovers_it():
    field = overrun("cache Gold --at 0303")
    escape(field, "5 2", "0303")
    assert field.war.advantages["gold"].side == "players"


def test_a_commander_may_submit():
    field = overrun()
    field("submit")
    assert field["maren"].at is None


def test_a_cornered_commander_is_offered_the_refuge_and_then_surrender():
    field = overrun("army Friends --at 0303 --for ben")
    assert field.table.offered[:2] == ["overworld escape 0303", "overworld submit"]
