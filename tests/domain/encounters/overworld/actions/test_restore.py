from tests.domain.encounters.overworld.field import duel


def test_lost_hp_returns_only_by_the_gms_word():
    field = duel(riders="--hp 3")
    field.attack("4 3")
    field("pass --to military")
    field.refused("restore riders --hp 2", "have lost 1 HP, and cannot regain 2")
    field("restore riders")
    assert field["fen-riders"].hp == 3


def test_restoring_is_offered_only_for_an_army_that_is_hurt():
    field = duel(riders="--hp 3")
    assert field.offered("restore") == []
    field.attack("4 3")
    assert field.offered("restore") == ["fen-riders"]
