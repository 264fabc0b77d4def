"""Stress, consequences and being taken out."""

import pytest

from tests.domain.fate.fights import aspects, duel, fight, totals, who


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
    assert "Mira must absorb 14" in struck(wounded, 14)("ok")
    wounded("undo 3")
    assert "Mira is taken out" in struck(wounded, 15)("ok")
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
    table.refused("push")
    assert totals(table) == (4, 3)
    assert "Mira takes 3 physical stress (the price of the check).\nMira takes 3 mental stress." in table('ok --dice "++0- +0--"')
    assert "Shadows" in aspects(table)


def test_only_a_hero_can_push_and_may_do_so_in_defence():
    table = struck(duel("athletics=0", "fighting=20"), 1)
    table.refused("push --as troll")
    table("push")
    assert totals(table) == (1, 2)


@pytest.mark.parametrize(("choice", "stays"), [("--dice +--0", False), ("--fail", True)])
def test_a_tie_to_overcome_costs_a_stress_card_or_fails(choice, stays):
    table = duel("will=3", difficulty=6)
    table(
        "skirmish pass",
        "skirmish advantage Smoke --kept-by nobody --dice +4 --ok",
        "skirmish remove smoke --skill will --dice ++0-",
    )
    table.refused("skirmish pass", "ok --fail")
    told = table(f"ok {choice}")
    assert ("Smoke" in aspects(table)) == stays
    assert ("1 physical stress (the price of the check).\nMira takes 2 mental stress" in told) != stays
