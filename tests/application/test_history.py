"""Undo, lines, amendments, and the questions that the log answers."""

import pytest

from tests.player import Player
from tests.program import attempt, warlog
from tests.table import Table
from warlog.application import commands


def texts(table, filters=""):
    return [each["text"] for each in table.json(f"log {filters}")["entries"]]


@pytest.fixture
def notes(table):
    table("note One", "note Two", "note Three")
    return table


def test_undo_lists_what_it_took_back_and_redo_retraces_it(notes):
    assert "#3  Two\n  #4  Three" in notes("undo 2")
    notes("undo", "redo")
    assert notes.campaign.head == 2
    notes("mark here", "redo 1")
    assert notes.campaign.head == 3
    notes("redo 9")
    assert notes.campaign.head == 4
    notes.refused("redo")


def test_the_founding_cannot_be_undone(notes):
    notes.refused("undo 4", "Only 3")
    notes.refused("undo 0", status=2)
    notes.refused("undo fortnight", status=2)
    notes("undo season")
    notes.refused("undo")


def test_acting_after_an_undo_leaves_the_old_line_whole(notes):
    notes("mark plan-a", "undo 2", "note Other")
    notes.refused("redo")
    assert [(each["entry"], each["current"]) for each in notes.json("lines")["lines"]] == [
        (4, False),
        (7, True),
    ]
    assert [each["entry"] for each in notes.json("log --all")["entries"] if each["undone"]] == [
        3,
        4,
    ]
    notes.refused("show --at 4 --for players")
    notes("goto plan-a")
    assert texts(notes)[1:] == ["One", "Two", "Three"]


def test_repeating_an_undone_command_repeats_its_dice_and_a_dry_run_does_not_reveal_them(table):
    table("season start")
    rehearsals = {str(table.json("gather --dry-run")["rolls"]) for _ in range(2)}
    assert table.campaign.head == 2
    rolls = table.json("gather")["rolls"]
    table("undo")
    assert table.json("gather")["rolls"] == rolls
    assert len(rehearsals | {str(rolls)}) == 3


def test_a_seed_gives_the_same_dice_everywhere():
    table = Table(seed=7)
    table("season start", "gather")
    assert table.stronghold["pool"]["food"] == [6, 2, 1]


def test_undo_season_goes_to_its_start_or_to_that_of_the_one_before(table):
    table("season start", "gather", "upkeep end --hungry", "season end", "season start", "undo season")
    assert (table.state["season"], table.state["step"]) == ("summer", "opening")
    assert table.json("show --at y1-summer")["entry"] == 5
    assert len(texts(table, "--from y1-spring --to y1-spring")) == 5
    table("undo season")
    assert table.campaign.head == 1


def test_the_log_filters_by_name_text_and_session(table):
    table.with_heroes()("session start --title First", 'note "A toll" --about echo', "session end", "note Between")
    table("session start", 'note "Tam pays the TOLL"')
    assert texts(table, "--about echo") == ["A toll"]
    assert texts(table, "--grep toll") == ["A toll", "Tam pays the TOLL"]
    assert texts(table, "--about tam -n 1") == texts(table, "--session last") == ["Tam pays the TOLL"]
    assert texts(table, "--from session:1 --to session:1") == ["A toll"]
    table.refused("log --session 3")
    table.refused("log --from someday", status=2)


def test_the_audit_shows_who_typed_what(table):
    table("season start --by Ana --dice empire=+1", 'set stability=2 --why "A gift"', "undo")
    audit = table("log --all")
    assert all(
        each in audit
        for each in (
            "Ana season start",
            "[empire=+1 typed]",
            "rolled]",
            "(undone)",
            "A gift",
            "undo (from 3 to 2)",
        )
    )
    table.refused("log --all --for players")


@pytest.mark.parametrize(
    "figure",
    [
        "stability",
        "army",
        "units.militia",
        "disposition.gravewood",
        "heroes.mira.skills.fighting",
        "empire.stability",
    ],
)
def test_the_steps_of_why_sum_to_the_figure(figure):
    table = Table("--allies gravewood", seed=5).with_heroes()
    player = Player(table, 5)
    for _ in range(200):
        player.step()
    answer = table.json(f"why {figure}")
    value = sum(answer["value"].values()) if figure == "army" else answer["value"]
    assert answer["steps"]
    assert sum(step["change"] for step in answer["steps"]) == value


def test_why_names_each_cause(table):
    table.upkeep(luxuries="3")("festival", "upkeep end")
    table.mission("conquest sightrock")("mission end success")
    assert table("why stability").split("\n")[2:4] == [
        "#4  Spring, year 1  -2  Hunger: 0 food of the 6 needed",
        "#4  Spring, year 1  +1  Held a festival",
    ]
    assert "Highmoor  Conquest of Sightrock" in table("why sightrock")


def test_diff_tells_what_changed(table):
    table.set("stability=-2", "built.barracks=yes", "owner.green-vale=stronghold")
    assert [each["text"] for each in table.json("diff 1")["changes"]] == [
        "Green Vale's owner: from Neutral to Highmoor.",
        "Highmoor's stability: from 0 to -2.",
        "Highmoor's developments: gained Barracks.",
    ]


def test_stats_set_each_players_rolls_against_the_expectation(table):
    table.with_heroes().mission("conquest sightrock", "ben=mira")
    table(
        "challenge start",
        "challenge advantage A --dice +3 --ok",
        "challenge advantage B --dice -1 --ok",
    )
    assert table.json("stats")["luck"] == [{"who": "Ben", "rolls": 2, "total": 2, "expected": 0}]
    assert "Y1 Spr   10  ##########" in table("stats")


def test_an_amendment_runs_the_rest_again_with_the_same_dice_author_and_session(table):
    table(
        "session start",
        "season start",
        "gather --dice food=6,5,4 --by Ana",
        "muster militia --pay food=6",
        "session end",
    )
    pool = table.stronghold["pool"]
    told = table("amend 3 -- season start --spotlight Cai")
    assert "Spotlight: from Ana to Cai." in told
    assert (table.stronghold["pool"], table.stronghold["units"]) == (pool, {"militia": 11})
    gather = table.json("log --session 1")["entries"][1]
    assert (gather["by"], gather["rolls"][0]) == (
        "Ana",
        {"label": "food", "faces": "6,5,4", "typed": True},
    )
    table("note Afterwards")
    assert table.json("log -n 1")["entries"][0]["session"] is None


def test_an_amendment_that_breaks_a_later_entry_keeps_nothing(table):
    table("season start", "gather --dice food=6,5,4", "muster militia --pay food=6")
    table.refused("amend 3 -- gather --dice food=1,1,1", "entry 4 (`muster militia --pay food=6`)")
    assert "militia: from 11 to 10" in table("amend 4 --drop --dry-run")
    table.refused("amend 4", status=2)
    table.refused("amend 1 --drop")
    assert table.campaign.history().tip.number == 4


def test_a_hidden_note_stays_hidden_through_an_amendment(notes):
    notes.refused("hide 1")
    notes("hide 4", "amend 2 --drop")
    assert (texts(notes)[1:], texts(notes, "--for players")[1:]) == (["Two", "Three"], ["Two"])


def test_a_span_follows_an_old_number_or_mark_to_its_amended_copy(notes):
    notes("mark here", "note Four", "amend 2 -- note Uno")
    assert texts(notes, "--from here") == ["Four"]
    assert texts(notes, "--from 4") == ["Three", "Four"]
    assert texts(notes, "--from y1-spring --to here")[1:] == ["One", "Two", "Three"]
    notes.refused(f"log --from {notes.campaign.head} --to 3", "comes after")


def test_an_old_number_replays_the_whole_amended_fight(notes):
    notes("skirmish start --quick", "skirmish pass", "skirmish pass", "skirmish end success", "amend 2 --drop")
    assert notes("replay 6") == notes("replay")


def test_the_audit_of_a_session_holds_what_was_undone_in_it(table):
    table("session start", "note Kept", "note Undone", "undo", "session start", "note Later")
    said = [[each["command"] for each in table.json(f"log --all --session {n}")["entries"][1:]] for n in (1, 2)]
    assert said == [["note Kept", "note Undone", "undo"], ["note Later"]]


def test_players_are_not_told_the_names_of_marks(notes):
    notes("mark tam-turns-traitor", "mark tam-stays-true")
    notes.refused("show --at zz", "traitor", status=2)
    assert all("traitor" not in notes.refused(f"show --at {when} --for players", status=2) for when in ("zz", "tam"))
    assert "Highmoor" in notes("show --at tam-stays-true --for players")


@pytest.mark.parametrize("ending", [(), ("session end",), ("session start",), ("session start", "session end")])
def test_a_script_keeps_empty_sessions_and_their_numbers(table, ending):
    table("session start", "note One", "session start", "session start --title Third", "note Three", *ending)
    warlog("-c copy.db run -", stdin=table("export --format script --for gm"))
    assert "Third" in warlog("-c copy.db export --session 3").out
    assert attempt("-c copy.db session end").out == table.attempt("session end")[1]


def test_a_nested_command_is_given_to_python_as_an_object():
    with pytest.raises(ValueError, match="as an object"):
        commands.Amend(entry=3, command="note Hello")
