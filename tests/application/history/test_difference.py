"""What `amend` and `diff` say is different."""

import pytest

from tests.program import warlog
from tests.table import Table
from warlog.application import Campaign


@pytest.fixture
def missed(table):
    """Entry 7 is a blow that misses a troll, and entry 8 settles it."""
    table.with_heroes()("skirmish start --no-map", "skirmish foe Troll --tier leader --skills fighting=1")
    table("skirmish attack troll --as mira --dice 'mira=---- troll=++++'", "ok")
    return table


def figures(table, moments):
    return {each["figure"]: (each["before"], each["after"]) for each in table.json(f"diff {moments}")["changes"]}


@pytest.mark.parametrize(("ending", "path"), [((), "encounter"), (("skirmish end success",), "encounters.skirmish/y1-spring-1")])
def test_a_blow_that_now_lands_is_a_difference_whether_or_not_the_fight_is_over(missed, ending, path):
    missed("skirmish pass", *ending)
    old = missed.campaign.head
    assert "Troll's" in missed("amend 7 --dice 'mira=++++ troll=0000'").partition("The difference:")[2]
    assert any(figure.startswith(f"{path}.characters.troll.marked") for figure in figures(missed, old))


def test_an_amendment_that_changes_nothing_says_so(missed):
    missed("skirmish end success")
    assert "but not the outcome." in missed("amend 7 --dice 'mira=---- troll=++++'")


def test_an_encounter_between_two_moments_is_named_with_its_result(missed):
    missed("skirmish end failure")
    assert figures(missed, "4")["encounters.skirmish/y1-spring-1.result"] == ("not played", "lost")


def test_a_newcomer_is_named_once(missed):
    missed("skirmish foe Ogre")
    assert [each for each in figures(missed, "8") if "ogre" in each] == ["encounter.characters.ogre"]


def test_notes_are_compared_and_players_hear_of_no_secret_one(notes):
    notes("amend 3 -- note Dos", "note Plot --secret", "note Whisper", "hide 9")
    told = [(each["before"], each["after"]) for each in notes.json("diff 4")["changes"]]
    assert told == [("Two", None), (None, "Dos"), (None, "Plot"), (None, "Whisper")]
    assert [each["after"] for each in notes.json("diff 2 --for players")["changes"]] == ["Dos", "Three"]


def test_a_hit_that_now_waits_is_a_difference(missed):
    assert "Troll must absorb" in missed.json("amend 7 --dice 'mira=++++ troll=0000'")["text"]


def test_a_new_aspect_is_one_difference(missed):
    missed("skirmish pass", "skirmish advantage Smoke --skill wits --ok --dice ++++")
    assert missed("diff 8").count("Smoke") == 1


def test_a_war_names_each_move_once_and_counts_the_units_that_are_lost():
    warlog("demo demo.warlog")
    said = Table(campaign=Campaign.open("demo.warlog"))("diff 145 171")
    assert said.count("Galya's zone") == 1
    assert "Archers: now lost. (4 times)" in " ".join(said.split())


def test_a_hero_that_only_the_first_moment_has_is_gone(table):
    assert "Mira is gone." in table("hero add Mira", "diff 2 1")


def test_a_trade_partner_is_called_by_name(table):
    table.set("disposition.sunriders=3").upkeep(mana="2,1")("trade sunriders --rate 2:3 --give 2,1")
    assert "gained Sunriders" in table("diff 3")
