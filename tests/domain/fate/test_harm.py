"""Stress, consequences and being taken out."""

import pytest

from tests.domain.fate.fights import aspects, duel, fight, stress_dealt, totals, who


def struck(table, stress):
    table(
        "skirmish pass",
        f'skirmish attack mira --skill fighting --bonus {stress - 20} --why test --dice "0 0"',
    )
    return table


@pytest.fixture
def wounded():
    """Mira has physical boxes 1 to 3, with 3 marked."""
    table = struck(fight({"Mira": "physique=1", "Tam": "survival=-1"}, {"Troll": "fighting=20"}), 3)
    table("absorb", "skirmish pass")
    return table


def test_a_hit_takes_one_box_at_most_and_any_consequences(wounded):
    table = struck(wounded, 7)
    table.refused("absorb --box 2 --major Gash", "absorbs 6")
    table.refused("absorb --box 1 --box 2 --major Gash", "one box")
    table.refused("absorb --box 3 --major Gash", "no free physical box 3")
    table("absorb --box 1 --severe Lamed")
    assert (who(table)["marked"]["physical"], aspects(table)) == ([1, 3], {"Lamed": ("autarch", 1)})


def test_a_hit_that_cannot_be_absorbed_takes_out_and_marks_nothing(wounded):
    struck(wounded, 14)("ok")
    assert not who(wounded)["out"]
    wounded("undo 3")
    struck(wounded, 15)("ok")
    assert who(wounded)["out"]
    assert (who(wounded)["consequences"], who(wounded)["marked"]["physical"]) == ({}, [3])
    assert wounded.state["heroes"]["mira"]["status"] == "free"


def test_one_may_choose_to_be_taken_out(wounded):
    struck(wounded, 1)("absorb --out")
    assert who(wounded)["out"]


def test_the_cheapest_way_spares_consequences(wounded):
    struck(wounded, 4)("absorb")
    assert (who(wounded)["marked"]["physical"], list(who(wounded)["consequences"])) == (
        [2, 3],
        ["minor"],
    )


def test_a_bonus_slot_takes_only_its_own_kind_of_stress():
    table = struck(fight({"Mira": "will=5"}, {"Troll": "fighting=20"}), 4)
    table.refused("absorb --minor Cut --minor Graze", "1 minor slot")


def test_stress_for_success_is_two_cards_at_most_pooled_after_the_outcome():
    table = duel("stealth=1,physique=3,will=3", difficulty=5)
    table("skirmish advantage Shadows --skill stealth --dice 0-00", "push", "push")
    table.refused("push", "2 stress cards at most")
    assert totals(table) == (4, 3)
    table('ok --dice "++0- +0--"')
    assert stress_dealt(table) == [("mira", 3, "physical"), ("mira", 3, "mental")]
    assert "Shadows" in aspects(table)


def test_only_a_hero_can_push_and_may_do_so_in_defence():
    table = struck(duel("athletics=0", "fighting=20"), 1)
    table.refused("push --as troll", "Only a hero")
    table("push")
    assert totals(table) == (1, 2)


@pytest.mark.parametrize(("choice", "stays", "stress"), [("--dice +--0", False, [1, 2]), ("--fail", True, [])])
def test_a_tie_to_overcome_costs_a_stress_card_or_fails(choice, stays, stress):
    table = duel("will=3", difficulty=6)
    table(
        "skirmish pass",
        "skirmish advantage Smoke --kept-by nobody --dice +4 --ok",
        "skirmish remove smoke --skill will --dice ++0-",
    )
    table.refused("skirmish pass", "ok --fail")
    table(f"ok {choice}")
    assert ("Smoke" in aspects(table)) == stays
    assert [dealt for _, dealt, _ in stress_dealt(table)] == stress
