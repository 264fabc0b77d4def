from tests.domain.encounters.overworld.field import duel, planning


def test_different_advantages_stack_and_each_counts_once_a_roll():
    field = duel("advantage Luck --side players --uses 2", "advantage Maps --side players")
    field.refused("attack riders --use luck --use luck", "only once")
    assert field.attack("2 3", "--use luck --use maps") == (9, 5)
    assert field.advantages == [("players", "+2", 1)]


def test_a_tied_advantage_needs_its_army_or_its_hex():
    ties = {"Banner": "pikes", "Hill": "0305", "Drums": "rearguard", "Wood": "0405"}
    field = duel(*(f"advantage {name} --side players --on {on}" for name, on in ties.items()))
    field.refused("attack riders --use drums", "tied to Rearguard")
    field.refused("attack riders --use wood", "tied to 0405")
    assert field.attack("2 3", "--use banner --use hill") == (9, 5)


def test_a_hostile_advantage_is_tied_to_an_enemy():
    field = planning()
    field.refused("strategy Lies --hostile --on pikes", "cannot be tied to Ash Pikes")
    field("strategy Lies --hostile --on riders --dice 5")
    assert field.war.advantages["lies"].army == "fen-riders"
