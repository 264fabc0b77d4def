"""Going through an encounter again."""


def test_an_old_number_replays_the_whole_amended_fight(notes):
    notes("skirmish start --quick", "skirmish pass", "skirmish pass", "skirmish end success", "amend 2 --drop")
    assert notes("replay 6") == notes("replay")


def test_an_encounter_is_found_by_its_kind(table):
    table.with_heroes().refused("replay", "no encounter to replay")
    table("skirmish start --quick", "skirmish end success", "challenge start --quick", "challenge end")
    assert [each["entry"] for each in table.json("replay skirmish")["entries"]] == [5, 6]
    assert [each["entry"] for each in table.json("replay")["entries"]] == [7, 8]
    table.refused("replay warfare", "no such encounter")


def test_a_replay_by_steps_shows_the_board_after_each_entry(table):
    table.with_heroes()("skirmish start --quick", "skirmish pass")
    assert table("show encounter") in table("replay --step")
