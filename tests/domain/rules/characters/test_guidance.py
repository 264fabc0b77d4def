"""What a new campaign lacks, and the choices of a stunt pick."""

import re

from tests.table import Table
from warlog.cli.tools.prompt_completion import Completions

FIGHTING = ["Powerful Attack", "I'm on a Roll!", "No Quarter Given", "Whirling Attack", "Legendary Champion"]


def test_typing_each_suggested_line_leaves_nothing_missing():
    table = Table(players="Ana")
    assert "aspect stronghold wrath" in " ".join(table("next").split())
    typed = 0
    while missing := table.json("next")["missing"]:
        table(re.findall("`(.*?)`", missing[0])[0])
        typed += 1
    themes, heroes, more_skills, traits = 5, 1, 9, 3
    assert typed == themes + heroes + more_skills + traits


def test_the_guidance_is_no_action():
    assert not [line for line in Table().offered if line.startswith(("hero", "aspect"))]


def test_the_books_word_for_a_legacy_is_taken():
    table = Table().with_heroes()
    table('hero aspect mira Stronghold "Of the Wall"')
    assert table.state["heroes"]["mira"]["aspects"] == {"legacy": "Of the Wall"}


def test_a_stunt_pick_lists_all_its_choices():
    table = Table().with_heroes()
    [offer] = [each for each in table.json("next")["actions"] if each["command"].startswith("hero stunt mira")]
    unknown = table.refused("hero stunt mira zzz", "no stunt called")
    unfit = table.refused("hero stunt mira lockpicker", "no Thievery stunt to pick")
    for text in (offer["summary"], unknown, unfit):
        assert all(name in " ".join(text.split()) for name in FIGHTING)


def test_a_word_that_fits_one_choice_means_that_one():
    table = Table().with_heroes()
    table("hero stunt mira p")
    assert table.state["heroes"]["mira"]["stunts"] == ["powerful-attack"]


def test_tab_completes_only_the_choices():
    table = Table().with_heroes()
    completions = Completions(table.campaign)
    choices = completions.candidates(["hero", "stunt", "mira"], "")
    assert len(choices) == len(FIGHTING)
    for choice in choices:
        table(f"hero stunt mira {choice} --dry-run")
    table("hero stunt mira powerful-attack")
    assert completions.candidates(["hero", "stunt", "mira"], "") == []
    assert completions.candidates(["hero", "stunt", "nobody"], "") == []
