"""How `diff` words a change, and what `why` gives as its cause."""

import pytest


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ("units.militia=3", "Highmoor's militia: from 10 to 3."),
        ("mira.skills.lore=1", "Mira's Lore: from 0 to +1."),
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


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ("mira.last_mission=2", "Mira's last mission: from none to Summer of year 1."),
        ("mira.lost_seasons=5", "Mira's lost seasons: gained Spring of year 2."),
        ("refreshed_in=2", "Highmoor's last renewal of cancels: from none to year 2."),
        ("schemes.pending=spy-network", "from none to Spy Network."),
    ],
)
def test_a_difference_is_not_told_as_it_is_stored(table, change, told):
    before = table.with_heroes().campaign.head
    assert told in table.set(change)(f"diff {before}")
