"""What the players do not know of a battle: the enemy's hands, and who an unseen enemy is."""

from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.mechanics.cards import HIGHEST_CARD
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game


def forget_secrets(game: Game, battle: Battle, chance: Chance) -> None:
    """Deal the enemy's hands afresh. An unseen enemy could be anyone, so that is refused."""
    if any(who.alias and who.able for who in battle.roster.values()):
        raise Refused("The players have yet to see some of the enemy, so there is no fair guess.")
    for who in battle.members(Side.ENEMY):
        shown = (who.card, who.early_card)
        deck = [card for card in range(1, HIGHEST_CARD + 1) if card not in shown]
        hand = chance.shuffled(deck)[: len(who.hand)]
        who.hand = sorted(hand, reverse=True)
