"""Whole dice, building and mustering."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warlog.content.library import Library
from warlog.domain.model.stronghold.developments import Cancels, Development, Tree
from warlog.domain.model.stronghold.resources import Amounts
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.stronghold.dice_split import can_cover, cover, times_covered

PLENTY = ",".join("6" * 20)


def rich(table):
    return table.upkeep(food=PLENTY, timber=PLENTY, ore=PLENTY, mana=PLENTY, luxuries=PLENTY)


def test_a_die_never_pays_for_two_units(table):
    table.set("built.barracks=yes", "built.stables=yes").upkeep(food="6,6,4,2")
    table("muster cavalry --pay food=6,4")
    table.refused("muster cavalry --pay food=6,2", "Cavalry cost 9 food, and 6+2 is 8.")
    table("muster militia --pay food=6")
    assert table.stronghold["pool"]["food"] == [2]
    assert table.stronghold["units"] == {"militia": 11, "cavalry": 1}


def test_a_short_payment_is_refused_with_dice_that_would_do(table):
    table.set("built.stables=yes").upkeep(food="6,6,4,2")
    assert table.refused("muster cavalry --pay food=6,2", "6+2 is 8") == (
        "Cavalry cost 9 food, and 6+2 is 8.\nYour food dice are 6, 6, 4, 2.\nTry: warlog muster cavalry --pay food=6,4\n"
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("muster militia --pay food=2", "the die is a 2"),
        ("build barracks --pay food=6", "none was named"),
        ("build thieves-guild", "the die is a 4"),
        ("build great-channeling", "you have none"),
        ("build barracks --in echo", "belongs to no region"),
        ("feed --pay timber=4", "only food dice"),
        ("reroll food=2 --give 1,3", "exactly one luxury die"),
    ],
)
def test_a_payment_that_will_not_do_says_why(table, line, reason):
    table.upkeep(food="6,2", timber="4", luxuries="3,1").refused(line, reason)


@pytest.mark.parametrize(
    ("line", "reason"),
    [("feed --pay 6", "RESOURCE=DICE"), ("feed --pay food=7", "faces from 1 to 6"), ("trade lily --rate half", "not a rate")],
)
def test_dice_and_rates_that_cannot_be_read(table, line, reason):
    table.upkeep().refused(line, reason, status=2)


def test_the_last_site_for_a_keep_need_not_be_named(table):
    rich(table).set("rampart.echo-lake=keep", "rampart.obsidian-wood=keep")("build keep")
    assert table.state["regions"]["tarrydale-farms"]["rampart"] == "keep"
    table.refused("build keep", "No region of yours has room")


def test_there_is_no_part_payment_but_a_reroll_can_make_up_the_price(table):
    table.upkeep(timber="4,3", ore="6", luxuries="2")
    table.refused("build thieves-guild --pay timber=4,3 --pay ore=6", "4+3 is 7")
    table("reroll timber=3 --dice 5", "build thieves guild --pay timber=4,5 --pay ore=6")
    assert table.stronghold["developments"] == ["thieves-guild"]
    assert not any(table.stronghold["pool"].values())


def test_a_reroll_stands_even_if_lower_and_each_costs_a_luxury_die(table):
    table.upkeep(timber="4,3", ore="1", luxuries="5,2")
    table.refused('reroll "timber=4 ore=1"', "exactly one resource")
    table("reroll timber=4,3 --dice 1,1", "reroll timber=1 --dice 2")
    assert table.stronghold["pool"]["timber"] == [2, 1]
    table.refused("reroll timber=1", "none to give up")


def test_no_resource_stands_in_for_another_but_a_needless_die_is_accepted(table):
    table.upkeep(food="4,3", ore="6")
    table.refused("muster militia --pay food=4 --pay ore=6", "no resource stands in")
    table.refused("muster militia --pay food=5", "no unspent food 5")
    table("muster militia --pay food=4,3")
    assert table.stronghold["pool"]["food"] == []


def test_the_dice_that_waste_least_are_picked(table):
    table.upkeep(food="6,5,3,1")
    table("muster militia")
    assert table.stronghold["pool"]["food"] == [6, 5]


def test_several_units_are_bought_all_or_none(table):
    table.upkeep(food="6,3,3,1,1")
    table.refused("muster militia --count 4", "cannot be split")
    table("muster militia --count 3")
    assert table.stronghold["units"]["militia"] == 13


@pytest.mark.parametrize("typed", ["2 militia", "militia 2", "militia:2"])
def test_a_count_may_stand_beside_the_unit(table, typed):
    table.upkeep(food="4,4,4")(f"muster {typed}")
    assert table.stronghold["units"]["militia"] == 12


@settings(max_examples=150)
@given(st.lists(st.integers(1, 6), max_size=6), st.lists(st.integers(1, 11), min_size=1, max_size=3))
def test_the_choice_of_dice_is_exact(dice, needs):
    spends = [
        sum(die for die, use in zip(dice, uses, strict=True) if use < len(needs))
        for uses in product(range(len(needs) + 1), repeat=len(dice))
        if all(sum(d for d, use in zip(dice, uses, strict=True) if use == n) >= need for n, need in enumerate(needs))
    ]
    groups = cover(dice, needs)
    assert can_cover(dice, needs) == bool(spends) == (groups is not None)
    if groups:
        assert sum(map(sum, groups)) == min(spends)
        assert all(sum(group) >= need for group, need in zip(groups, needs, strict=True))
        assert not Counter(die for group in groups for die in group) - Counter(dice)


@cache
def most_payments(dice, need, paid=0):
    """By trying the dice in every order."""
    if paid >= need:
        return 1 + most_payments(dice, need)
    tries = [most_payments(dice[:n] + dice[n + 1 :], need, paid + dice[n]) for n in map(dice.index, set(dice))]
    return max(tries, default=0)


@pytest.mark.parametrize("need", range(1, 17))
def test_the_count_of_what_dice_can_buy_is_exact(need):
    random = Random(need)
    for _ in range(100):
        dice = random.choices(range(1, 7), k=random.randrange(15))
        most = random.choice([1, 3, 200])
        assert times_covered(dice, need, most) == min(most, most_payments(tuple(sorted(dice)), need))
    most_payments.cache_clear()


def test_sixty_dice_are_split_with_no_waste(table):
    table.upkeep(food=",".join("123456" * 10))
    table("muster militia --count 25")
    assert sum(table.stronghold["pool"]["food"]) == 110


def test_building_is_for_upkeep_and_needs_every_prerequisite(table):
    table.refused("build barracks", "not the time")
    rich(table)("build great-channeling")
    table.refused("build mana-forge", "needs Great Casting")
    table("build great-casting", "build mana-forge")
    table.refused("build mana-forge", "already built")


def test_a_development_unlocks_its_unit_at_once_and_gives_none(table):
    rich(table).refused("muster infantry", "until Barracks is built")
    table("build barracks")
    assert table.stronghold["units"] == {"militia": 10}
    table("muster infantry")
    assert table.stronghold["units"]["infantry"] == 1
    table.refused("muster sunriders", "cannot muster")


def test_a_region_has_one_rampart_and_a_castle_replaces_its_keep(table):
    rich(table).refused("build castle --in echo", "needs Keep first")
    table("build keep --in echo", "build keep --in tarrydale")
    table.refused("build keep --in echo", "cannot go in Echo Lake")
    table.refused("build castle --in obsidian", "cannot go in Obsidian Wood")
    table.refused("build keep --in north-oaks", "cannot go in North Oaks")
    table("build castle --in echo")
    assert table.state["regions"]["echo-lake"]["rampart"] == "castle"
    table.set("owner.echo-lake=empire").set("owner.echo-lake=stronghold")
    assert table.state["regions"]["echo-lake"]["rampart"] is None


def test_other_printed_names_are_accepted(table):
    rich(table)('build "Great Guards"')
    assert table.stronghold["developments"] == ["great-guard-force"]


def test_every_development_and_unit_can_be_bought(table):
    book = Library()
    for id, development in book.all(Development).items():
        site = "--in echo" if development.rampart else ""
        rich(table)(f"build {id} {site}")
    for id, unit in book.all(UnitType).items():
        if unit.price:
            rich(table)(f"muster {id}")
    assert len(table.stronghold["developments"]) == 42
    assert len(table.stronghold["units"]) == 7


@pytest.mark.parametrize(
    ("tree", "total"),
    [
        (Tree.ARCANE, (56, 19, 0, 104, 19)),
        (Tree.DIPLOMACY, (0, 55, 29, 13, 62)),
        (Tree.INFILTRATION, (22, 127, 72, 32, 0)),
        (Tree.SKIRMISH, (33, 0, 119, 55, 16)),
        (Tree.WARFARE, (118, 64, 23, 0, 29)),
    ],
)
def test_each_trees_prices_add_up(tree, total):
    known = Library().all(Development)
    members = [each for each in known.values() if each.tree is tree]
    assert tuple(dict(sum((each.price for each in members), Amounts())).values()) == total
    assert all(known[need].tree is tree for each in members for need in each.needs)


def test_twelve_developments_need_nothing_and_twelve_cancel():
    known = Library().all(Development).values()
    cancels = Counter(effect.conflict for each in known for effect in each.effects if isinstance(effect, Cancels))
    assert len(known) == 44
    assert sum(not each.needs for each in known) == 12
    assert list(cancels.values()) == [3, 3, 3, 3]


def test_the_prices_of_units():
    prices = {id: str(unit.price) for id, unit in Library().all(UnitType).items() if unit.price}
    assert prices == {
        "militia": "4 food",
        "infantry": "6 food",
        "archers": "6 food",
        "cavalry": "9 food",
        "catapults": "10 food, 1 luxury",
        "cannons": "12 food, 4 luxuries",
        "battle-mages": "5 luxuries",
    }


def test_a_site_is_suggested_only_for_a_keep_that_can_be_paid_for(table):
    assert "Try:" not in table.upkeep(food="1").refused("build keep", "Say where")
    table.upkeep(food="6,6", timber="6,6", ore="6", luxuries="6")
    table.refused("build keep", "build keep --in obsidian-wood")


def test_lists_say_what_is_within_reach(table):
    table.upkeep(food="6,6", timber="4", luxuries="1")
    reach = {each["id"]: each["reach"] for each in table.json("list developments")["developments"]}
    assert reach["barracks"] == "affordable"
    assert reach["keep"] == "open"
    assert reach["stables"] == "needs Barracks"
    assert "Militia" in table("list units")
    assert "skirmish 3" in table("list regions")
    assert "heist empire" in table("list missions")
