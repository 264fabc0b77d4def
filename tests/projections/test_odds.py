"""When an action has no odds, and what would help a pool that is short."""

from fractions import Fraction

from warlog.domain.model.stronghold.resources import Amounts, Pool, Resource
from warlog.projections.odds.pools import best_help, next_pool_pays, shortfalls


def test_an_action_has_odds_only_in_an_encounter(table):
    table.refused("odds -- season start", "No encounter is running")


def test_an_action_that_rolls_nothing_has_no_odds(table):
    table.with_heroes()("skirmish start --quick")
    table.refused("odds -- skirmish pass", "rolls for nothing")


def test_a_shortfall_counts_the_pips_that_a_large_die_wastes():
    pool = Pool.of({Resource.ORE: (6,)})
    assert shortfalls(pool, [Amounts(ore=2), Amounts(ore=3)]) == {Resource.ORE: 2}


def test_two_dice_pay_two_prices_only_if_each_pays_one():
    chances = next_pool_pays(Amounts(ore=2), [Amounts(ore=4), Amounts(ore=4)])
    assert chances[Resource.ORE].value == Fraction(1, 4)


def test_too_many_dice_are_sampled():
    assert next_pool_pays(Amounts(ore=20), [Amounts(ore=30), Amounts(ore=30)])[Resource.ORE].sampled


def test_a_reroll_helps_only_if_its_luxury_is_not_needed(table):
    game = table.upkeep(timber="1", luxuries="2").campaign.history().game()
    help = best_help(game, [Amounts(timber=4)])
    assert (help.command.words, help.chance.value) == ("reroll", Fraction(1, 2))
    assert best_help(game, [Amounts(timber=4, luxuries=2)]) is None


def test_a_trade_helps_with_what_the_faction_sells(table):
    game = table.upkeep(mana="2,1").campaign.history().game()
    assert best_help(game, [Amounts(food=3)]).command.words == "trade"
