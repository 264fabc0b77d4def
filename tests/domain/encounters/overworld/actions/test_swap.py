from tests.domain.encounters.overworld.field import Field, planning
from warlog.domain.encounters.overworld.pieces.effects import Effect
from warlog.domain.encounters.overworld.pieces.features import Cache, Peril


def with_a_scheme(*set_up):
    field = planning(*set_up)
    field("strategy Scheme --skill influence --dice 5")
    return field


def test_a_new_advantage_can_be_swapped_for_a_cache():
    field = with_a_scheme()
    field("swap scheme --cache 0606")
    assert (field.war.caches, field.advantages) == ({"0606": Cache(name="Scheme", effect=Effect(2))}, [])


def test_a_new_advantage_can_be_swapped_for_a_peril():
    field = with_a_scheme()
    field("swap scheme --peril 0606")
    assert (field.war.perils, field.advantages) == ({"0606": Peril(name="Scheme", number=7, damage=1)}, [])


def test_only_this_turns_own_success_can_be_swapped():
    field = planning()
    field("strategy Scheme --skill influence --gm-tag Spies --dice 2")
    field.refused("swap spies --cache 0606", "own strategic action")
    field.refused("swap scheme --cache 0606 --peril 0607", "one thing")
    field("pass --to strategic")
    field.refused("swap scheme --cache 0606", "this turn")


def test_an_army_that_is_won_over_turns_on_those_it_carried():
    field = planning("commander Vask --at 0405", "attache Odo --at 0405")
    field("strategy Parley --skill influence --dice 5", "swap parley --army riders --for ben")
    assert (field["fen-riders"].controller, field["odo"].at) == ("ben", None)
    assert field.war.cornered == {"vask": "fen-riders"}


def test_only_an_enemy_is_won_over_and_only_to_ones_own_side():
    field = with_a_scheme()
    field.refused("swap scheme --army pikes", "already fight for the players")
    field.refused("swap scheme --army riders --for gm", "joins the players")


def test_nobody_takes_a_cache():
    with_a_scheme().refused("swap scheme --cache 0606 --for ben", "caches and perils are nobody's")


def test_the_swaps_offered_are_for_an_empty_hex_and_the_weakest_enemy():
    field = with_a_scheme("army Rabble --at 0901 --for gm --value 1")
    assert field.offered("swap") == ["scheme --cache 0505", "scheme --peril 0505", "scheme --army rabble"]


def test_on_a_full_map_only_an_army_is_offered():
    field = Field("army --at 0101 --for ana", "army --at 0201 --for gm", start="--size 2x1", phase="strategic")
    field("pass", "strategy Bribes")
    assert field.offered("swap") == ["bribes --army levy"]
