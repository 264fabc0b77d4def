import pytest

from warlog.domain.fate.facts import Fact, Predicate


@pytest.mark.parametrize(
    ("stored", "fact"),
    [
        ("mira wounded ogre-2", Fact("mira", Predicate.WOUNDED, "ogre-2")),
        ("wren is concealed", Fact("wren", Predicate.CONCEALED)),
    ],
)
def test_a_fact_is_stored_as_the_first_release_wrote_it(stored, fact):
    assert (Fact.parse(stored), str(fact)) == (fact, stored)
