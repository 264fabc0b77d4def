"""Which sheet `show` picks."""


def test_with_no_encounter_running_the_last_is_shown(table):
    table.with_heroes().refused("show encounter", "no encounter yet")
    table("skirmish start --quick", "skirmish end success", "note Afterwards")
    assert "Mira" in table("show encounter")


def test_a_faction_is_shown_with_what_has_been_told_of_it(table):
    table('note "They sent a gift" --about gravewood', "note Unrelated")
    sheet = table("show gravewood")
    assert "They sent a gift" in sheet
    assert "Unrelated" not in sheet
