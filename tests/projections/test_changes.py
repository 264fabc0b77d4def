"""How `diff` words a change, and what `why` gives as its cause."""

import pytest


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ("units.militia=3", "Highmoor's militia: from 10 to 3."),
        ("mira.skills.lore=1", "Mira's lore: from 0 to +1."),
        ("owner.sightrock=stronghold", "Sightrock's owner: from Neutral to Highmoor."),
        ("developments=barracks", "Highmoor's developments: gained Barracks."),
        ("factions.lily.collapsed=yes", "collapsed: from no to yes."),
    ],
)
def test_a_change_is_one_sentence(table, change, sentence):
    before = table.with_heroes().campaign.head
    changes = table.set(change).json(f"diff {before}")["changes"]
    assert any(each["text"].endswith(sentence) for each in changes), changes


def test_a_figure_is_traced_from_the_set_up_through_each_event(table):
    table.upkeep(food="6")("muster militia")
    steps = table.json("why units.militia")["steps"]
    assert [step["change"] for step in steps] == [10, 1]
    assert [step["cause"] for step in steps] == ["The campaign's set-up", "Highmoor musters militia for 6 food"]
