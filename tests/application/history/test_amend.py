"""Mending an old entry."""

import pytest

from tests.application.log_texts import texts
from tests.program import warlog
from tests.table import Table


def test_an_amendment_runs_the_rest_again_with_the_same_dice_author_and_session(table):
    table(
        "session start",
        "season start",
        "gather --dice food=6,5,4 --by Ana",
        "muster militia --pay food=6",
        "session end",
    )
    pool = table.stronghold["pool"]
    assert "The spotlight: from Ana to Cai." in table("amend 3 -- season start --spotlight Cai")
    assert table.stronghold["pool"] == pool
    assert table.stronghold["units"] == {"militia": 11}
    gather = table.json("log --session 1")["entries"][1]
    assert gather["by"] == "Ana"
    assert gather["rolls"][0] == {"label": "food", "faces": "6,5,4", "typed": True}
    table("note Afterwards")
    assert table.json("log -n 1")["entries"][0]["session"] is None


def test_an_amendment_says_what_it_is_to_do(table):
    table("season start", "gather --dice food=6,5,4", "muster militia --pay food=6")
    assert "militia: from 11 to 10" in table("amend 4 --drop --dry-run")
    table.refused("amend 4", "either --drop", status=2)
    table.refused("amend 4 --drop --dice 1", "either --drop", status=2)
    table.refused("amend 4 --after", "the command that was forgotten", status=2)
    table.refused("amend 4 --dice 1", "rolled no dice")
    table.refused("amend 1 --drop", "another `new`")
    assert table.campaign.history().tip.number == 4


def test_only_an_action_of_the_present_line_is_amended(notes):
    notes("undo")
    notes.refused("amend 4 --drop", "not an action of the present line")
    notes.refused("amend 99 --drop", "no entry 99")


@pytest.mark.parametrize(("option", "seed"), [("", 1), ("--seed 5", 5)])
def test_an_amended_founding_keeps_its_seed_unless_it_gives_another(notes, option, seed):
    notes(f"amend 1 -- new --name Lowmoor --players Ana {option}")
    assert notes.world.stronghold.name == "Lowmoor"
    assert notes.world.campaign.seed == seed


def test_an_entry_that_needs_other_dice_is_pointed_out(table):
    table("note Before", "season start", "gather")
    assert "Entry 4 needed other dice" in table("amend 2 -- set owner.green-vale=stronghold --why test")


def test_a_forgotten_entry_joins_the_evening_that_it_belongs_to(table):
    table("session start", "note One", "session end", "session start", "note Two", "session end")
    table("amend 3 --after --by Ben -- note Forgotten")
    assert texts(table, "--session 1") == ["One", "Forgotten"]
    assert table.json("log --session 1")["entries"][1]["by"] == "Ben"
    assert texts(table, "--session 2") == ["Two"]


def test_an_entry_put_in_at_the_very_end_does_not_open_its_session_again(table):
    table("session start", "note One", "session end", "amend 3 --after -- note Forgotten", "note Stray")
    assert [each["session"] for each in table.json("log")["entries"]] == [None, 1, 1, None]


def test_a_forgotten_roll_does_not_repeat_the_dice_of_the_next(table):
    table.with_heroes()("skirmish start --no-map", "skirmish foe Troll --cap 1")
    before = table.campaign.head
    table("skirmish advantage Smoke --skill wits --as mira", "ok")
    table(f"amend {before} --after --skip {before + 1},{before + 2} -- skirmish advantage Dust --skill wits --as mira")
    first, forgotten = (each["rolls"] for each in table.json("log --all")["entries"] if each["rolls"])
    assert first != forgotten


def test_one_roll_is_changed_and_the_others_are_kept(table):
    table("season start", "gather", "note After")
    pool = table.stronghold["pool"]
    table("amend 3 --dice timber=6,6")
    assert table.stronghold["pool"] == pool | {"timber": [6, 6]}


def test_an_old_number_or_mark_follows_to_its_copy_through_several_amendments(notes):
    notes("mark third", "amend 2 -- note Uno", "amend 3 -- note Dos")
    assert "The mark third is entry 12" in notes("amend third -- note Tres")
    notes("hide 4", "amend '#2' --drop")
    assert texts(notes, "--for players")[1:] == ["Dos"]
    notes.refused("amend 2 -- note Again", "undone or dropped")


@pytest.mark.parametrize("made_secret", [("note Plot --secret",), ("note Plot", "hide 2")])
def test_a_mended_secret_stays_secret(table, made_secret):
    table(*made_secret)
    assert "stays so" in table("amend 2 -- note Treason")
    assert "Treason" not in table("export") + table("diff 1 --for players")
    assert "Treason" in table("log")


def test_a_hidden_note_that_becomes_play_is_told(notes):
    notes("hide 2", "amend 2 -- season start")
    assert "spotlight" in texts(notes, "--for players")[1]


def test_a_fights_short_words_work_after_the_dashes_even_when_it_is_over():
    lines = ["skirmish start --no-map", "foe Troll", "pass", "end success", "amend 5 -- attack troll --as mira", "log --all"]
    warlog("new a.warlog --name Highmoor --players Ana", "hero add Mira --skills fighting=4,survival=3 --veteran")
    ran = warlog("shell", stdin="\n".join(lines))
    assert ran.err == ""
    assert "amend 5 -- skirmish attack troll" in ran.out


class TestUnderTableDice:
    @pytest.fixture
    def table(self):
        table = Table("--option dice=table")
        table("note Before", "set step=threats --why test", 'gather --dice "1,2,3 luxuries=6 4,4 5,5 2,2"')
        return table

    def test_a_new_roll_is_refused_with_the_way_to_give_it(self, table):
        amend = "amend 2 --after {} -- set owner.green-vale=stronghold --why test"
        table.refused(amend.format(""), "--retype '4=gather --dice")
        table(amend.format("--retype '4=gather --dice food=6 --dice ore=2'"))
        assert table.stronghold["pool"]["food"] == [6, 3, 2, 1]

    def test_a_program_that_only_replaces_is_rolled_for_and_warned(self, table):
        answer = table.json("amend 2 -- set owner.green-vale=stronghold --why test")
        assert f"amend {answer['entry']} --dice" in answer["warnings"][0]


def test_what_is_put_in_after_a_sessions_start_is_its_first_entry(table):
    table("session start", "note One", "session start", "note Two", "amend 4 --after -- note First")
    assert (texts(table, "--session 1"), texts(table, "--session 2")) == (["One"], ["First", "Two"])


def test_what_is_not_play_is_refused_with_what_it_is(table):
    table("session start", "note One", "mark here")
    table.refused("amend 2 --drop", "`session edit`")
    table.refused("amend 4 --drop", "records `mark`")
    table.refused("amend y1-spring --drop", "no single entry", status=2)
