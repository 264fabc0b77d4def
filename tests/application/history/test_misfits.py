"""Later play that an amendment disturbs."""

import json

import pytest

from tests.application.history.released import released_table
from tests.application.log_texts import texts


def paste(table, message):
    """Type the line that a refusal ends with."""
    return table(message.strip().rpartition("Try: warlog ")[2])


@pytest.mark.parametrize("pay", ["", "--pay food=6"])
def test_a_purchase_whose_dice_are_gone_is_paid_again(table, pay):
    table("season start", "gather --dice food=6,1,1", f"muster militia {pay}")
    assert "Entry 4 is paid again, with food=5 and not food=6." in table("amend 3 --dice food=5,1,1")
    assert (table.stronghold["units"], table.stronghold["pool"]["food"]) == ({"militia": 11}, [1, 1])


@pytest.mark.parametrize("line", ["feed", "festival", "build barracks", "plan militia feed --apply", "reroll ore=1"])
def test_every_way_of_paying_is_mended(table, line):
    table.upkeep(food="6,6,6", timber="6", luxuries="6", ore="1")
    table(line)
    assert "paid again" in table("amend 2 -- set step=upkeep pool.food=5,5,5,5 pool.timber=5 pool.luxuries=5 pool.ore=1 --why x")


def test_paying_again_leaves_what_the_later_purchases_need(table):
    table.upkeep(food="6,6,6", timber="6", luxuries="6")("muster militia", "build barracks")
    table("amend 2 -- set step=upkeep pool.food=2,2,4,5 pool.timber=6 pool.luxuries=6 --why test")
    assert table.stronghold["units"] == {"militia": 11}
    assert "barracks" in table.stronghold["developments"]


def test_a_forgotten_purchase_takes_dice_that_no_later_one_used(table):
    table.upkeep(food="6,4")("muster militia")
    assert "paid again" not in table("amend 2 --after -- muster militia")
    assert table.stronghold["units"] == {"militia": 12}


@pytest.fixture
def hurt(table):
    table("hero add Mira", "hero hurt mira --minor Rib", "note Between", "note Brave --about mira")
    return table


def test_every_entry_that_fails_is_listed_with_a_line_that_skips_them(hurt):
    message = hurt.refused("amend 2 --drop", "2 later entries no longer fit")
    listed = json.loads(hurt.attempt("amend 2 --drop --json")[1])["error"]["entries"]
    assert [each["entry"] for each in listed] == [3, 5]
    assert all(each["reason"] in message and each["command"] in message for each in listed)
    assert hurt.campaign.history().tip.number == 5
    paste(hurt, message)
    assert texts(hurt)[1:] == ["Between"]


def test_a_long_run_is_skipped_as_a_range(table):
    table("hero add Mira", *["note Brave --about mira"] * 12, "note Last")
    paste(table, table.refused("amend 2 --drop", "--skip 3-14"))
    assert texts(table)[1:] == ["Last"]


def test_an_entry_that_fails_half_way_leaves_no_trace_on_the_next(table):
    table("hero add Mira", "set stability=2 mira.skills.lore=1 --why test", "set stability+=3 --why test")
    message = table.refused("amend 2 --drop", "1 later entry no longer fits")
    paste(table, message)
    assert table.stronghold["stability"] == 3


def test_a_later_entry_can_be_retyped_and_old_numbers_are_followed(hurt):
    hurt("amend 4 -- note Twixt", 'amend 2 --skip 3 --retype "5=note Brave --about tam" -- hero add Tam')
    assert texts(hurt, "--about tam")[-1] == "Brave"


def test_only_a_later_entry_is_skipped_or_retyped(hurt):
    hurt.refused("amend 4 --drop --skip 3", "not among those that are run again")
    hurt.refused("amend 4 --drop --retype 5", "an entry and a command", status=2)
    hurt.refused("amend 4 --drop --retype 5=gather", "Entry 5, as it is retyped")


def test_a_blow_that_now_lands_is_absorbed_and_one_that_now_misses_is_not(table):
    table.with_heroes()("skirmish start --no-map", "skirmish foe Troll --skills fighting=4")
    table("skirmish attack mira --as troll --dice 'troll=---- mira=0000'", "ok", "skirmish pass")
    assert "(absorb) is put in before 9" in table("amend 7 --dice troll=++00")
    assert table.state["encounter"]["characters"]["mira"]["marked"]["physical"] == [2]
    assert "nothing left to settle" in table("amend 7 --dice troll=----")
    assert table.state["encounter"]["characters"]["mira"]["marked"]["physical"] == []


def test_a_long_list_ends_with_the_entry_that_may_be_its_cause(table):
    table("hero add Mira", *["note Brave --about mira"] * 6)
    table.refused("amend 2 --drop", 'add --retype "3=COMMAND"')


def test_an_entry_is_retyped_even_within_a_run_that_is_skipped(hurt):
    hurt('amend 2 --drop --skip 3-5 --retype "4=note Kept"')
    assert texts(hurt)[1:] == ["Kept"]


def test_a_triumph_that_an_amendment_makes_uses_no_prop_and_a_miss_is_not_taken():
    table = released_table("old.warlog")
    table("goto 14")
    assert "(battle pass" in table("amend 12 --dice wren=1,1,1")
    assert table.json("diff 14")["changes"] == []
    table("goto 13")
    said = table("amend 12 --dice wren=5,5,5")
    assert "Entry 13 (battle take) has nothing left to settle.\nThe difference:" in said
