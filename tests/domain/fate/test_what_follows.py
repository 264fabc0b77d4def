from tests.domain.fate.fights import duel, who


def test_with_a_check_open_the_next_turns_actions_are_listed_after_ok():
    table = duel()
    table('skirmish attack troll --dice "mira=+1 troll=0"')
    before = table.snapshot()
    assert table.offered[0] == "ok"
    assert "skirmish attack mira --skill fighting" in table.offered
    assert table.snapshot() == before
    table("skirmish attack mira --skill fighting")
    assert who(table, "troll")["marked"]["physical"] == [2]


def test_nothing_follows_a_check_whose_settling_needs_a_choice():
    table = duel()
    table('skirmish attack troll --dice "mira=+2 troll=0"')
    assert "ok --boost" in table.offered
    assert "skirmish pass" not in table.offered


def test_nothing_follows_a_check_whose_settling_needs_a_roll():
    table = duel()
    table('skirmish attack troll --dice "mira=-4 troll=0"', "push")
    assert "skirmish pass" not in table.offered
