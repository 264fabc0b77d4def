import pytest

from tests.domain.encounters.battle.field import band, enemy
from warlog.domain.encounters.battle.events.endings import ResultFixed
from warlog.domain.encounters.battle.events.pursuit import ChaseRun
from warlog.domain.encounters.battle.events.setup import FightOpened

WREN = band("Wren", "a5", move=11)
TAM = band("Tam", "a1")
HOB = enemy("Hob", "i5")
PELL = enemy("Pell", "i9")

CAUGHT = "--dice '6,6,4 1,1,1 6,6,4 1,1,1'"


def test_a_fleer_followed_in_the_same_exchange_has_no_bonus(field):
    field.begun(WREN, HOB)
    field("battle leave")
    assert field.offered[:2] == ["battle release", "battle pursue wren"]
    field("battle pursue wren")
    assert field.offered[:2] == ["battle chase wren", "battle chase wren --clash"]
    field("battle chase --dice 'wren=3,3,3 hob=1,1,2 wren=3,3,3 hob=1,1,2'")
    chase = field.event(ChaseRun)
    assert (chase.checks[0].target, dict(chase.totals)) == (11, {"wren": 4, "hob": 12})
    assert field.fates() == {"wren": "captured"}


def test_a_fleer_followed_an_exchange_late_has_a_bonus_on_the_first_check(field):
    field.begun(WREN, TAM, HOB, PELL)
    field("battle leave")
    field.until("hob", exchange=2)
    field("battle leave --following wren", "battle surrender tam")
    field("battle chase --dice 'wren=1,2,2 hob=2,2,3 wren=1,3,3'")
    chase = field.event(ChaseRun)
    assert [check.target for check in chase.checks] == [13, 10, 11]
    assert dict(chase.totals) == {"wren": 12, "hob": 3}
    assert field.fates() == {"wren": "escaped"}


def test_a_fleer_not_followed_by_the_end_of_the_next_exchange_has_escaped(field):
    field.begun(WREN, TAM, HOB)
    field("battle leave")
    assert field.until("hob", exchange=2, round=5)["wren"]["fate"] is None
    field.until("hob", exchange=3).refused("battle leave --following wren", "already escaped")


@pytest.mark.parametrize(("exchange", "fates"), [(2, {}), (3, {"wren": "escaped"})])
def test_the_table_may_record_a_later_pursuit(field, exchange, fates):
    field.begun(WREN, HOB)
    field("battle leave", f"battle pursue wren --exchange {exchange}")
    assert field.fates() == fates


def test_only_winners_in_the_zone_set_off_and_no_sooner_than_the_fight_ended(field):
    field.begun(WREN, HOB, PELL).until("wren", exchange=2)
    field("battle surrender pell", "battle leave")
    field.refused("battle pursue wren --exchange 1", "went on until exchange 2")
    field.refused("battle pursue wren --as pell", "not one of the winners")


@pytest.mark.parametrize("stages", [1, 2])
def test_when_time_runs_out_a_tie_goes_to_the_fleer(field, stages):
    failures = "6,6,4 " * (10 * stages)
    field.begun(WREN, HOB)
    field("battle leave", "battle pursue wren", f"battle chase --stages {stages} --dice '{failures}'")
    chase = field.event(ChaseRun)
    assert (chase.goal, dict(chase.totals)) == (12 * stages, {"wren": 0, "hob": 0})
    assert field.fates() == {"wren": "escaped"}


def test_a_caught_fleer_may_be_brought_to_a_new_clash(field):
    field.begun(WREN, HOB, PELL)
    field("battle leave", "battle pursue wren --as pell", f"battle chase --clash {CAUGHT}")
    field.refused("battle place hob a1", "not in this fight")
    field("battle begin")
    assert [who.id for who in field.world.encounter.present()] == ["wren", "pell"]
    assert field.world.encounter.fight.members == ["wren", "pell"]
    field("battle surrender pell")
    assert field.event(ResultFixed).winner == "enemy"


def test_one_who_left_hidden_is_hunted_in_an_infiltration_and_escapes_by_leaving_it(field):
    field.begun(WREN, HOB, kind="ambush")
    field("battle leave", "battle pursue wren")
    assert field.offered[:2] == ["battle chase wren", "battle release"]
    field("battle chase", "battle terrain open a1 i9", "battle place hob i9", "battle place wren a1")
    field(f"battle begin --dice '{field.hands()}'", "battle round")
    assert (field.battle["type"], field.battle["unaware"]) == ("infiltration", "enemy")
    assert field.offered[0] == "battle leave"
    field("battle leave")
    assert (field.fates(), field.battle) == ({"wren": "escaped"}, None)


def test_all_of_a_side_who_left_hidden_are_hunted_in_one_infiltration(field):
    field.begun(WREN, TAM, HOB, PELL, kind="ambush")
    field("battle leave", "battle leave", "battle pursue wren --as hob", "battle pursue tam --as pell")
    field("battle chase wren", "battle chase tam")
    assert field.event(FightOpened).members == ("wren", "tam", "hob", "pell")


def test_the_table_may_choose_a_chase_for_one_who_left_hidden(field):
    field.begun(WREN, HOB, kind="ambush")
    field("battle leave", "battle pursue wren", "battle chase --way chase")
    assert field.event(ChaseRun).goal == 12


def test_a_chase_by_the_side_that_goes_on_to_lose_fails_or_is_reversed(field):
    field.begun(WREN, HOB, TAM)
    field("battle leave", "battle leave --following wren")
    assert field.offered[:2] == ["battle release", "battle reverse wren"]
    field.refused("battle chase", "has not lost")
    field("battle release")
    assert field.fates() == {"wren": "escaped"}
    field("undo", "battle reverse", f"battle chase {CAUGHT}")
    assert field.fates() == {"hob": "captured"}


def test_a_fleer_escapes_if_its_only_pursuer_was_lost_in_an_earlier_sequel(field):
    field.begun(WREN, HOB, PELL, TAM)
    field("battle leave", "battle leave --following wren", "battle leave --following wren", "battle reverse")
    field(f"battle chase hob --clash {CAUGHT}", f"battle chase pell --clash {CAUGHT}")
    field("battle begin", "battle surrender wren")
    assert field.fates() == {"wren": "surrendered", "pell": "escaped"}


def test_after_a_halt_nobody_wins_and_only_those_already_following_chase(field):
    field.begun(WREN, HOB, TAM, band("Odo", "a9"), PELL)
    field("battle leave", "battle leave --following wren", "battle leave", "battle end")
    assert field.fates() == {"tam": "escaped"}
    field.refused("battle pursue wren", "Only a winner")
    field.refused("battle end", "no fight to halt")
    field("battle chase")
    result = field.event(ResultFixed)
    assert (result.winner, result.days) == (None, 0)
