"""Undo, redo and goto, and the lines that they leave."""

from tests.application.log_texts import texts


def test_undo_lists_what_it_took_back_and_redo_retraces_it(notes):
    assert "#3  Two\n  #4  Three" in notes("undo 2")
    notes("undo", "redo")
    assert notes.campaign.head == 2
    notes("mark here", "redo 1")
    assert notes.campaign.head == 3
    notes("redo 9")
    assert notes.campaign.head == 4
    notes.refused("redo", "nothing to redo")


def test_the_founding_cannot_be_undone(notes):
    notes.refused("undo 4", "Only 3")
    notes.refused("undo 0", "from 1 up", status=2)
    notes.refused("undo fortnight", "span to undo", status=2)
    notes("undo season")
    notes.refused("undo", "nothing to undo")


def test_acting_after_an_undo_leaves_the_old_line_whole(notes):
    notes("mark plan-a", "undo 2", "note Other")
    notes.refused("redo", "nothing to redo")
    assert {each["entry"]: each["current"] for each in notes.json("lines")["lines"]} == {4: False, 7: True}
    audit = notes.json("log --all")["entries"]
    assert [each["entry"] for each in audit if each["undone"]] == [3, 4]
    notes.refused("show --at 4 --for players", "not part of the story")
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


def test_undo_season_goes_to_its_start_or_to_that_of_the_one_before(table):
    table("season start", "gather", "upkeep end --hungry", "season end", "season start", "undo season")
    assert table.state["season"] == "summer"
    assert table.state["step"] == "opening"
    assert table.json("show --at y1-summer")["entry"] == 5
    assert len(texts(table, "--from y1-spring --to y1-spring")) == 5
    table("undo season")
    assert table.campaign.head == 1


def test_a_long_undo_lists_only_its_last_entries(table):
    table(*(f"note Number {number}" for number in range(15)))
    listing = table("undo 15")
    assert "3 earlier, then:" in listing
    assert listing.count("Number") == 12


def test_undo_takes_back_the_latest_encounter_and_all_since(table):
    table.with_heroes().refused("undo encounter", "no encounter to undo")
    before = table.campaign.head
    table("skirmish start --quick", "skirmish pass", "skirmish end success", "note Afterwards", "undo encounter")
    assert table.campaign.head == before


def test_undo_takes_back_a_turn_or_an_exchange(table):
    table.with_heroes()("skirmish start --quick")
    while table.world.encounter.exchange < 2:
        table("skirmish pass")
    exchange_began = table.campaign.head
    table("skirmish pass", "skirmish pass", "undo turn")
    assert table.campaign.head == exchange_began + 1
    table("skirmish pass", "undo exchange")
    assert table.campaign.head == exchange_began


def test_undo_takes_back_a_mission(table):
    table.with_heroes().mission("conquest sightrock", "mira")("note On the road", "undo mission")
    assert table.world.mission is None
