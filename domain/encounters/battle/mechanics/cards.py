"""Reflex cards: dealing the hands, and playing one for each round."""

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.english import listed, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.events.turns import HandsDealt
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.state import ROUNDS, Battle
from warlog.domain.model.missions.encounter import ExchangeBegan

HIGHEST_CARD = 13


def deal_hands(battle: Battle, dice: Dice) -> None:
    """Begin an exchange, with a fresh hand for everyone in the zone."""
    battle.record(ExchangeBegan(exchange=battle.exchange + 1))
    hands = tuple((who.id, draw_hand(dice, who, ROUNDS)) for who in battle.present())
    battle.record(HandsDealt(hands=hands))


def card_to_play(who: Individual, chosen: int | None) -> int:
    """One that was played early to screen, or else the one chosen, or else the highest."""
    if chosen is None:
        return who.early_card or (who.next_card if who.next_card in who.hand else max(who.hand))
    if who.early_card and chosen != who.early_card:
        raise Refused(f"{who.name} has already played the {who.early_card}, to screen.")
    if not who.early_card and chosen not in who.hand:
        raise Refused(f"{who.name} holds {listed(who.hand)}, and no {chosen}.")
    return chosen


def has_a_choice_of_cards(who: Individual) -> bool:
    """Not with one card left, nor after playing early to screen."""
    return len(who.hand) > 1 and not who.early_card


def is_yet_to_choose(who: Individual) -> bool:
    """Whether it has a choice of cards for the coming round, and has not made it."""
    return has_a_choice_of_cards(who) and not who.next_card


def cards_needed(battle: Battle, who: Individual) -> int:
    """One for each round that is left in the exchange, unless it has been played early."""
    played_early = 1 if who.early_card else 0
    return max(0, battle.fight.rounds_left - played_early)


def draw_hand(dice: Dice, who: Individual, count: int) -> tuple[int, ...]:
    reason = f"{possessive(who.name)} cards, for the order of turns"
    cards = dice.cards(who.id, count, HIGHEST_CARD, secret=who.side is Side.ENEMY, reason=reason)
    return tuple(sorted(cards, reverse=True))
