from tests.domain.encounters.battle.field import band, enemy
from warlog.domain.encounters.battle.events.endings import FightEnded
from warlog.domain.encounters.battle.events.unmapped import Felled, Struggled

WREN = band("Wren")
TAM = band("Tam")
HOB = enemy("Hob")
PELL = enemy("Pell")


def test_a_complication_pools_margins_and_a_failure_hurts(field):
    field.set_up(WREN, TAM, HOB, PELL, kind="complication", stronger="enemy")
    field("battle struggle --dice '1,2,2 4,4,4'")
    assert (field.battle["pool"], field["tam"]["hits"]) == (3, 6)
    assert field.offered[:2] == ["battle struggle", "battle concede"]
    field("battle concede")
    assert field.fates() == {"wren": "escaped", "tam": "escaped"}
    field("undo", "battle struggle --dice '1,1,1 1,1,2'")
    assert field.events(Struggled)[-1].pool == 12
    assert (field.event(Felled).who, field.fates()) == (("pell",), {"hob": "escaped"})


def test_a_complication_is_lost_when_all_the_band_are_out(field):
    field.set_up(band("Wren", strength=2, out_at=1), HOB, kind="complication")
    field("battle struggle --dice '4,4,4 3,3,3'")
    assert field.event(FightEnded).winner == "enemy"


def test_a_failed_single_check_loses_the_battle(field):
    field.set_up(WREN, TAM, HOB, kind="check")
    field.refused("battle check hob", "not with the band")
    field("battle check tam --out 2 --dice 3,4,4")
    assert (field.event(FightEnded).winner, field.event(Felled).who) == ("enemy", ("wren", "tam"))


def test_neither_is_rolled_until_both_sides_have_someone(field):
    field.set_up(WREN, kind="check")
    assert field.offered[0].startswith("battle add")
    field.refused("battle check", "The enemy has nobody yet")
    field("battle terms --kind complication")
    assert field.offered[0].startswith("battle add")
    field.refused("battle struggle", "The enemy has nobody yet")
