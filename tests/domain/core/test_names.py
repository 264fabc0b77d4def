"""Different names are different in every script, and each finds its own bearer."""

import io
from pathlib import Path

import pytest

from tests.player import Player, assert_replays
from tests.program import warlog
from tests.table import HEROES, Table
from warlog.cli.console.terminal import Terminal
from warlog.cli.runner import CommandRunner
from warlog.domain import encounters
from warlog.domain.core.names import slug
from warlog.domain.model.characters.hero import HeroRenamed

PAIRS = [("राम", "रीमा"), ("カイ", "ガイ"), ("Йорик", "Иорик"), ("Zoë", "Zoe"), ("कमल", "कमला"), ("น้ำ", "นำ")]
EITHER_ORDER = [*PAIRS, *(pair[::-1] for pair in PAIRS)]
lookalikes = pytest.mark.parametrize(("first", "second"), EITHER_ORDER)


def with_both(first, second):
    table = Table()
    table(f"hero add {first} --skills {HEROES['Mira']}", f"hero add {second} --skills {HEROES['Tam']}")
    return table


def wounds(state):
    return {hero["name"]: [each["text"] for each in hero["consequences"]] for hero in state["heroes"].values()}


@lookalikes
def test_the_first_keeps_the_usual_id_and_the_second_is_numbered(first, second):
    heroes = with_both(first, second).state["heroes"]
    assert {id: hero["name"] for id, hero in heroes.items()} == {slug(first): first, f"{slug(first)}-2": second}


@pytest.mark.parametrize(("first", "second"), [pair for pair in EITHER_ORDER if pair[1] != slug(pair[0])])
def test_each_name_finds_its_own_hero_in_play_in_history_and_in_exports(first, second):
    table = with_both(first, second)
    table(f"hero hurt {first} --minor Rib", f"hero hurt {second} --minor Knee", f"set {first}.skills.lore=1 --why x")
    table(f"hero relate {second} helpful {first} wits Friends")
    assert wounds(table.state) == {first: ["Rib"], second: ["Knee"]}
    assert table.json(f"why {first}.skills.lore")["value"] == 1
    assert "Knee" not in table(f"show {first}")
    assert "Rib" not in table(f"log --about {second}") or first.startswith(second)
    table("export --format script --for gm -o script.txt", "export --format setup --for gm -o setup.toml")
    warlog("-c script.db run script.txt", "new setup.db --from setup.toml")
    for copy in ("script.db", "setup.db"):
        assert warlog(f"-c {copy} show --json").json["heroes"] == table.state["heroes"]
    assert_replays(table)


@pytest.mark.parametrize(("first", "second", "word"), [("ガイ", "カイ", "カイ"), ("Zoë", "Zoe", "zoe")])
def test_one_heros_id_that_is_anothers_name_is_refused_at_a_terminal_and_warned_of_elsewhere(first, second, word):
    table, err = with_both(first, second), io.StringIO()
    at_a_terminal = CommandRunner(Terminal(io.StringIO(), err, interactive=True), table.campaign)
    assert at_a_terminal.execute(["hero", "hurt", word, "--minor", "Rib"]) == 1
    assert f"Type {first} for the one, and {word}-2 for the other." in err.getvalue()
    assert at_a_terminal.execute(["hero", "hurt", f"{word}-2", "--minor", word]) == 0
    assert f"the id of {first}" in table.json(f"hero hurt {word} --minor Rib")["warnings"][0]
    assert wounds(table.state) == {first: ["Rib"], second: [word]}


def test_a_list_of_choices_gives_the_names_that_their_ids_hide():
    with_both("राम", "रीमा").refused("hero hurt Tam --minor Rib", "र-म (राम) or र-म-2 (रीमा)")


@pytest.mark.parametrize(
    ("line", "reason", "status"),
    [("hero add '?!'", "needs a letter or a digit", 2), ("hero hurt mira --minor Rib", "none to choose from", 1)],
)
def test_a_name_that_cannot_be_used_says_why(table, line, reason, status):
    table.refused(line, reason, status=status)


def test_a_name_that_fits_several_or_nearly_one_gives_the_choices(table):
    table.upkeep().refused("build great", "could be")
    table.refused("build baracks", "Did you mean barracks")


@pytest.mark.parametrize("kind", encounters.KINDS)
def test_lookalikes_play_through_an_encounter(kind):
    table = with_both("राम", "रीमा")
    table(f"{kind} start --quick")
    Player(table, 1, encounters=True).finish_encounter()
    assert_replays(table)


@pytest.mark.parametrize(("known", "typed"), [("राम", "रीमा"), ("カイ", "ガイ"), ("Иорик", "Йорик")])
def test_a_name_with_other_letters_finds_nobody(table, known, typed):
    table(f"hero add {known}")
    table.refused(f"hero hurt {typed} --minor Rib", "no hero called")


@pytest.mark.parametrize(
    ("known", "typed"), [("Zoë", "ZOE"), ("Zoe", "Zoë"), ("Пётр", "петр"), ("Νίκος", "νικ"), ("김철수", "김처"), ("रीमा", "री")]
)
def test_accents_are_ignored_in_finding_one(table, known, typed):
    table(f"hero add {known}", f"hero hurt {typed} --minor Rib")
    assert wounds(table.state) == {known: ["Rib"]}


@pytest.mark.parametrize("name", ["MIRA", "mira!", '"Echo Lake"'])
def test_the_same_name_is_taken_whatever_its_case_or_punctuation(table, name):
    table.with_heroes().refused(f"hero add {name}", "is taken")


def test_a_renamed_hero_holds_the_new_name_and_frees_the_old(table):
    table.with_heroes().set("heroes.mira.name=Katrin")
    assert table.event(HeroRenamed) == HeroRenamed(was="Mira", name="Katrin")
    assert "Katrin" in table("log --for players")
    table.refused("hero add katrin", "is taken")
    table.refused("set heroes.tam.name=Katrin --why test", "is taken")
    assert "mira-2" in table("hero add Mira")
    table("hero hurt Mira --minor Rib", "hero hurt mira --minor Knee")
    assert wounds(table.state) == {"Katrin": ["Knee"], "Tam": [], "Wren": [], "Mira": ["Rib"]}


def test_two_heroes_may_swap_names(table):
    table.with_heroes().set("heroes.mira.name=Tam", "heroes.wren.name=Mira", "heroes.tam.name=Wren")
    assert [hero["name"] for hero in table.state["heroes"].values()] == ["Tam", "Wren", "Mira"]


def test_players_marks_and_rosters_tell_lookalikes_apart():
    table = Table(players="राम,रीमा")
    table("season start --spotlight रीमा")
    assert table.state["spotlight"] == "रीमा"
    table("mark राम", "note Between", "mark रीमा")
    assert [table.json(f"show --at {mark}")["entry"] for mark in ("राम", "रीमा")] == [2, 4]
    assert table.json("lines")["marks"] == {"र-म": 2, "र-म-2": 4}
    Path("roster.csv").write_text("Name,Lore\nराम,1\nरीमा,2\n", "utf-8")
    table("hero import roster.csv", "hero import roster.csv")
    assert [hero["skills"] for hero in table.state["heroes"].values()] == [{"lore": 1}, {"lore": 2}]


def test_a_mark_that_was_stored_as_its_id_is_still_found_by_name(table):
    table("mark र-म", "note Later")
    assert table.json("show --at राम")["entry"] == 1


def test_in_a_fight_a_lookalike_keeps_its_name_its_dice_and_its_aspects():
    table = Table()
    table("hero add राम --skills fighting=4 --concept カイ", "hero aspect राम trouble ガイ")
    table("skirmish start --no-map", "skirmish foe रीमा --cap 1", "skirmish foe रीमा --cap 1")
    assert list(table.world.encounter.names().values()) == ["राम", "रीमा", "रीमा 3"]
    rolls = table.json("skirmish attack रीमा --dice 'रीमा=+2 राम=+1'")["rolls"]
    assert {roll["label"]: roll["faces"] for roll in rolls} == {"र-म": "+1", "र-म-2": "+2"}
    assert "ガイ" in table("invoke ガイ")
