"""The reflex cards from which a seat may choose, before a round of a tile battle."""

from typing import NamedTuple

from warlog.domain.encounters.battle.actions.rounds import ChooseCard
from warlog.domain.encounters.battle.mechanics.cards import card_to_play, has_a_choice_of_cards
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.web.actions import Action
from warlog.web.view import View


class Hand(NamedTuple):
    name: str
    choices: dict[int, Action]
    """By card."""
    chosen: int


def hands(view: View) -> dict[str, Hand]:
    """By the id of whoever holds it. The game master picks every card at once instead."""
    battle = view.world.encounter
    if not (view.viewer.seat and isinstance(battle, Battle) and battle.stage is Stage.CARDS):
        return {}
    choosing = filter(has_a_choice_of_cards, battle.present(Side.BAND))
    return {who.id: hand for who in choosing if (hand := _hand(view, who)).choices}


def _hand(view: View, who: Individual) -> Hand:
    choices = {}
    for card in who.hand:
        choice = ChooseCard(who=who.id, card=card)
        if action := view.act(choice, f"{who.name} will play the {card}"):
            choices[card] = action
    return Hand(who.name, choices, card_to_play(who, None))
