from tests.domain.encounters.battle.field import enemy
from tests.domain.encounters.battle.people import GARRICK, ODO, YSOLDE
from warlog.domain.encounters.battle.events.attacks import Attacked


def test_a_miss_ends_at_once_and_the_defender_spends_nothing(field):
    field.engaged(YSOLDE, GARRICK)
    field("battle attack garrick --dice 5,5,4")
    assert not field.event(Attacked).check.success
    assert (field.stage, field["garrick"]["guard"]) == ("turn", True)


def test_penalties_do_not_pile_up(field):
    field.engaged(ODO, enemy("Hob", "g5", "w"), cover="g5")
    field("battle attack hob --with sling --dice 3,4,4")
    check = field.event(Attacked).check
    assert check.modifiers.penalties == ("long range", "cover")
    assert (check.base, check.target, check.margin) == (12, 10, -1)


def test_reach_is_one_unless_the_weapon_lengthens_it_and_a_bow_shoots_at_any_distance(field):
    field.engaged(ODO, enemy("Hob", "e5"), enemy("Pell", "d5"), enemy("Nan", "c5"))
    field.refused("battle attack hob --with spear", "distance is 3, and the reach of the spear is 2")
    field.refused("battle attack pell --with unarmed", "out of reach")
    for attack, score, target in [
        ("pell --with spear", "fight", 10),
        ("nan --with bow", "operate", 12),
        ("hob --with bow", "operate", 12),
    ]:
        field(f"battle attack {attack}")
        attacked = field.event(Attacked)
        assert (attacked.check.score, attacked.check.target, attacked.attack.cover) == (score, target, False)
        field("undo")


def test_a_weapon_may_name_another_score(field):
    club = {"club": {"score": "strength", "dice": 2, "damage": [1, 2, 3]}}
    field.engaged(YSOLDE | {"weapons": ["club"]}, GARRICK, weapons=club)
    field("battle attack garrick --with club")
    check = field.event(Attacked).check
    assert (check.score, check.target) == ("strength", 10)


def test_nobody_attacks_through_a_wall_or_behind_their_back(field):
    field.engaged(ODO, enemy("Hob", "g5"), enemy("Pell", "a5"), walls="e5")
    field.refused("battle attack hob", "blocked by the wall at e5")
    assert "battle face w" in field.refused("battle attack pell", "wholly behind Odo")


def test_the_target_is_an_opponent_in_the_zone(field):
    field.engaged(YSOLDE, ODO, GARRICK, enemy("Hob", "i9"))
    field.refused("battle attack odo", "on Ysolde's own side")
    field("battle surrender hob")
    field.refused("battle attack hob", "Hob is not in the zone")


def test_a_charge_costs_the_guard_and_has_a_penalty(field):
    field.begun(YSOLDE | {"at": ["c5"]}, GARRICK | {"at": ["h5"]}, enemy("Hob", "i1"))
    field.refused("battle charge hob", "cannot get within reach")
    field("battle charge garrick --to g5")
    check = field.event(Attacked).check
    assert (check.target, check.modifiers.penalties) == (11, ("charging",))
    assert (field["ysolde"]["area"], field["ysolde"]["guard"]) == ("g5", False)


def test_a_charge_ends_in_a_legal_reach_attack(field):
    field.begun(ODO | {"at": ["c5"]}, GARRICK | {"at": ["h5"]})
    field.refused("battle charge garrick --with bow", "that weapon is ranged")
    field.refused("battle charge garrick --to e5", "out of reach")
    field("battle charge garrick --with unarmed")
    assert field["odo"]["area"] == "g5"
