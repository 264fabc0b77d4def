import pytest

from tests.domain.encounters.battle.field import band, enemy


@pytest.mark.parametrize(("terms", "reason"), [("--escape c", "lies on an edge"), ("--limit 3", "1 or 2 exchanges")])
def test_a_massacre_has_its_escape_on_an_edge_and_at_most_two_exchanges(field, terms, reason):
    field.refused(f"battle start --kind massacre {terms}", reason, status=2)


def test_changing_one_term_keeps_the_others_and_lifts_nobody_needlessly(field):
    field.set_up(enemy("Hob", "a1"), band("Wren"), kind="massacre", doom="killed")
    field.refused("battle terms", "Name a term", status=2)
    field("battle terms --limit 1")
    terms = field.world.encounter.terms
    assert (terms.kind, terms.doom, terms.limit) == ("massacre", "killed", 1)
    assert field["hob"]["area"] == "a1"


def test_a_stunt_that_is_listed_again_replaces_the_first(field):
    field("battle start", "battle prop Cart", "battle prop Mud --effect-dice 0")
    field.refused("battle prop cart --damage 1,2", "three numbers", status=2)
    field("battle prop cart --damage 2,3,4")
    stunts = [(each.name, each.dice, each.damage) for each in field.world.encounter.terms.stunts]
    assert stunts == [("Mud", 0, (1, 2, 3)), ("cart", 2, (2, 3, 4))]
