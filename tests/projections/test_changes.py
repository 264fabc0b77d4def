"""How `diff` words a change, and what `why` gives as its cause."""

import pytest

from warlog.domain.rules.figures.paths import GROUPS, places
from warlog.projections.changes import snapshot, title
from warlog.projections.figure_titles import FLAGS, TITLES


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ("units.militia=3", "Highmoor's militia: from 10 to 3."),
        ("mira.skills.lore=1", "Mira's Lore: from 0 to +1."),
        ("owner.sightrock=stronghold", "Sightrock's owner: from Neutral to Highmoor."),
        ("developments=barracks", "Highmoor's developments: gained Barracks."),
        ("factions.lily.collapsed=yes", "Lily Manor has collapsed."),
        ("schemes.tracks.warfare=2", "The level of the Autarch's warfare track: from 0 to 2."),
        ("stronghold.unspent=2", "The number of dice that Highmoor left unspent: from 0 to 2."),
        ("factions.empire.ratings.warfare=6", "The Empire's rating in warfare: from 4 to 6."),
        ("mira.stunts+=eagle-eye", "Mira's stunts: gained Eagle Eye."),
        ("quests.host=mira", "The Djinn's host: from none to Mira."),
        ("options.powers=on", "The powers option: from off to on."),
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


def test_every_lasting_figure_has_a_title_that_reads_as_english(table):
    table.with_heroes()("npc add Odo", "thread add Why")
    world = table.world
    for place, value in snapshot(world).values():
        told = title(place, world)
        assert "(" not in told, told
        assert not told.startswith(("Schemes", "Quests")), told
        assert told.startswith("Whether") == isinstance(value, bool), told
    assert all(title(place, world) for place in places(world))


def test_each_title_is_that_of_a_figure():
    figures = {(group.name, name) for group in GROUPS for name in group.by_name}
    assert TITLES.keys() | FLAGS.keys() <= figures


def test_a_spreadsheet_keeps_the_ids_that_a_sentence_gives_by_name(table):
    table.with_heroes().set("quests.host=mira")
    assert "quests.host,none,mira,The Djinn's host: from none to Mira." in table("export --format csv")


def test_a_challenge_phase_is_played_and_not_left_undecided(table):
    before = table.with_heroes().campaign.head
    assert "From not played to played." in table("challenge start", "challenge end", f"diff {before}")
