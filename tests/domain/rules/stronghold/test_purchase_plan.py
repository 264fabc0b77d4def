"""`plan`: a wish list that is bought all at once."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.table import Table

PRICES = {"militia": 4, "infantry": 6, "cavalry": 9, "feed": 6}


def test_a_wish_list_counts_prerequisites_bought_with_it_and_is_one_entry(table):
    table.upkeep(food="6,6,5,3,3,1", timber="4", luxuries="1")
    before = table.snapshot()
    assert table.json("plan infantry:2 barracks feed")["affordable"]
    assert table.snapshot() == before
    table("plan infantry:2 barracks feed --apply")
    assert table.stronghold["units"]["infantry"] == 2
    assert table.stronghold["fed"] == 6
    table("undo")
    assert table.snapshot() == before


def test_a_missing_prerequisite_is_named(table):
    table.upkeep(food="6").refused("plan infantry", "Barracks")


@pytest.mark.parametrize(
    ("items", "status", "reason"),
    [
        ("--apply", 2, "Name what to buy"),
        ("militia:0", 2, "from 1 to 200"),
        ("thieves-guild", 1, "already paid for"),
        ("festival", 1, "already paid for"),
        ("stables", 1, "needs Barracks"),
        ("sunriders", 1, "cannot muster"),
        ("keep castle:2", 1, "room for 1 of Castle"),
    ],
)
def test_a_wish_list_holds_only_what_is_on_sale(table, items, status, reason):
    table.upkeep().set("built.thieves-guild=yes", "festival=yes").refused(f"plan {items}", reason, status=status)


def test_a_keep_and_its_castle_are_bought_together_and_the_fed_are_not_fed_again(table):
    plenty = "6,6,6,6,6,6,6,6"
    table.upkeep(food=plenty, timber=plenty, ore=plenty, luxuries=plenty).set("fed=6")
    table("plan castle keep festival feed --apply")
    assert table.state["regions"]["obsidian-wood"]["rampart"] == "castle"
    assert table.stronghold["festival"]
    assert table.stronghold["fed"] == 6


def test_a_list_that_cannot_be_paid_says_what_is_short_and_what_would_help(table):
    table.set("disposition.sunriders=3").upkeep(food="6,1", mana="1,1", luxuries="1")
    answer = table.json("plan militia feed")
    assert answer["short"] == {"food": 3}
    assert answer["help"] == {"command": "trade sunriders --rate 2:3 --give 1,1", "chance": "1"}
    table.refused("plan militia feed --apply", "cannot pay for all")
    table(answer["help"]["command"], "plan militia feed --apply")


def test_a_reroll_is_suggested_with_its_chance(table):
    table.upkeep(food="1", luxuries="1")
    assert table.json("plan militia")["help"] == {"command": "reroll food=1", "chance": "1/2"}


def test_with_no_list_it_says_what_the_pool_can_buy(table):
    table.upkeep(food="6,4,3")
    assert table.json("plan")["items"] == [{"item": "feed", "most": 1}, {"item": "militia", "most": 2}]


@settings(max_examples=40)
@given(
    st.lists(st.integers(1, 6), min_size=1, max_size=6),
    st.lists(st.sampled_from(list(PRICES)), min_size=1, max_size=3).filter(lambda items: items.count("feed") < 2),
)
def test_dice_are_found_whenever_brute_force_finds_them(dice, items):
    table = Table().set("built.barracks=yes", "built.stables=yes").upkeep(food=",".join(map(str, dice)))
    possible = any(
        all(sum(d for d, use in zip(dice, uses, strict=True) if use == n) >= PRICES[item] for n, item in enumerate(items))
        for uses in product(range(len(items)), repeat=len(dice))
    )
    assert table.json(f"plan {' '.join(items)}")["affordable"] == possible
    assert (table.attempt(f"plan {' '.join(items)} --apply")[0] == 0) == possible


def test_at_the_lowest_stability_a_plan_must_feed_the_people_first(table):
    table.upkeep(food="6,6", timber="4", luxuries="4").set("stability=-6")
    table.refused("plan barracks", "eat first")
    assert table.json("plan barracks feed")["affordable"]
