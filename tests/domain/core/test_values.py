"""The short written forms of values, and the text that is refused."""

import pytest

from warlog.domain.core.documents import read_toml
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import tidy_text
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.stronghold.units import counted_units


@pytest.mark.parametrize(
    ("read", "text", "reason"),
    [
        (Tally.parse, "militia", "Write NAME=NUMBER"),
        (Date.parse, "spring", "is not a season"),
        (Date.parse, "y7-spring", "to year 6"),
        (tidy_text, "Zo\udceb", "not Unicode"),
    ],
)
def test_text_that_cannot_be_read_says_what_is_wanted(read, text, reason):
    with pytest.raises(Unreadable, match=reason):
        read(text)


def test_lists_nested_past_pythons_own_limit_are_refused():
    with pytest.raises(Unreadable, match="limit on nesting"):
        read_toml("deep = " + "[" * 5000, "the pack")


@pytest.mark.parametrize(("unit", "one"), [("archers", "1 archer"), ("pikemen", "1 pikeman"), ("colossus", "1 colossus")])
def test_one_unit_is_named_in_the_singular(unit, one):
    assert counted_units(1, unit) == one
