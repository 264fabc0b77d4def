"""Keeping play moving: dealing hands, playing a round's cards, and passing."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Count
from warlog.domain.encounters.battle.actions.bases import Acting
from warlog.domain.encounters.battle.events.turns import CardChosen, TurnEnded
from warlog.domain.encounters.battle.mechanics.cards import (
    card_to_play,
    deal_hands,
    is_yet_to_choose,
)
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.referee import BattleCommand, begin_round
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.encounters.battle.stunts import close_opening
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Deal(BattleCommand, words="battle deal", example="battle deal"):
    """Begin an exchange: everyone gets five reflex cards, which --dice can give."""

    def run(self, game: Game, battle: Battle) -> None:
        deal_hands(battle, game.dice)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Deal fresh hands for the next exchange")


class Round(BattleCommand, words="battle round", example="battle round wren=2"):
    """Show everyone's card for the round. Whoever has chosen none plays their highest."""

    cards: Annotated[
        Tally,
        Argument(Takes.VALUE, "The cards chosen.", metavar="WHO=CARD"),
    ] = Tally()

    def run(self, game: Game, battle: Battle) -> Self:
        chosen = self._chosen(battle)
        cards = {who.id: card_to_play(who, chosen.get(who.id)) for who in battle.present()}
        begin_round(battle, cards)
        return self.but(cards=Tally.of(chosen))

    def _chosen(self, battle: Battle) -> dict[str, int]:
        chosen: dict[str, int] = {}
        for name, card in self.cards:
            who = battle.find(name)
            if who not in battle.present():
                raise Refused(f"{who.name} is not in the zone, and plays no card.")
            if who.id in chosen and chosen[who.id] != card:
                raise Refused(f"{who.name} plays only one card.")
            chosen[who.id] = card
        return chosen

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if any(who.next_card for who in battle.present()):
            yield Offer(cls(), "Show the cards that were chosen, and the others' highest")
        else:
            yield Offer(cls(), "Everyone plays their highest card")
        for who in battle.present():
            if is_yet_to_choose(who):
                lowest = Tally.of({who.id: min(who.hand)})
                yield Offer(cls(cards=lowest), f"The same, but {who.name} plays low")
                return


class ChooseCard(BattleCommand, words="battle card", example="battle card wren 2"):
    """Choose the card that one of the band will show in the coming round."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who card")

    who: Annotated[str, Argument(Takes.WHO, "Whose.")]
    card: Annotated[Count, Argument(Takes.NUMBER, "One from their hand.")]

    def run(self, game: Game, battle: Battle) -> Self:
        who = battle.find(self.who)
        if who not in battle.present(Side.BAND):
            raise Refused("Only those of the band who are in the zone choose a card beforehand.")
        battle.record(CardChosen(who=who.id, card=card_to_play(who, self.card)))
        return self.but(who=who.id)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        for who in battle.present(Side.BAND):
            if is_yet_to_choose(who):
                card = min(who.hand)
                summary = f"{who.name} will play the {card}"
                yield Offer(cls(who=who.id, card=card), summary, chore=True)


class Pass(Acting, words="battle pass", example="battle pass"):
    """Skip the rest of the turn, or the chance of a stunt."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    @classmethod
    def actor(cls, battle: Battle) -> Individual:
        if battle.stage is Stage.STUNT:
            return battle.roster[battle.fight.openings[0].who]
        return battle.acting

    def run(self, game: Game, battle: Battle) -> None:
        if battle.stage is Stage.STUNT:
            close_opening(battle)
        else:
            battle.record(TurnEnded(who=battle.acting.id, passed=True))

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Do without a stunt" if battle.stage is Stage.STUNT else "End the turn")
