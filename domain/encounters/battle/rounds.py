"""Reflex cards, and the turns that they put in order."""

from collections.abc import Mapping

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.individual import Individual, Side
from warlog.domain.encounters.battle.state import ROUNDS, Battle, Turn
from warlog.domain.model.missions.encounter import ExchangeBegan

HIGHEST_CARD = 13


class FightBegan(Event[Battle], name="battle.fight-began"):
    unaware: Side | None = None
    guarded: tuple[str, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.fight.begun, battle.fight.unaware = True, self.unaware
        for id in self.guarded:
            battle.roster[id].guard = True


class Alerted(Event[Battle], name="battle.alerted"):
    side: Side
    guarded: tuple[str, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.fight.unaware = None
        for id in self.guarded:
            battle.roster[id].guard = True


class HandsDealt(Event[Battle], name="battle.hands-dealt"):
    hands: tuple[tuple[str, tuple[int, ...]], ...]

    def apply(self, battle: Battle) -> None:
        battle.fight.exchanges += 1
        for id, hand in self.hands:
            battle.roster[id].hand, battle.roster[id].card = list(hand), 0


class CardsShown(Event[Battle], name="battle.cards-shown"):
    round: int
    cards: tuple[tuple[str, int], ...]
    """In the order of turns."""

    def apply(self, battle: Battle) -> None:
        fight = battle.fight
        fight.round, fight.order = self.round, [id for id, _ in self.cards]
        fight.waiting = list(fight.order)
        for id, card in self.cards:
            who = battle.roster[id]
            who.hand = [each for each in who.hand if each != card]
            who.card, who.early_card = card, 0


class TurnBegan(Event[Battle], name="battle.turn-began"):
    who: str
    guard: bool = True
    defences: int = 0
    snap: bool = True
    action: bool = True

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.guard, who.defences, who.fend, who.crouched = self.guard, self.defences, False, False
        battle.fight.waiting.remove(self.who)
        battle.fight.turn = Turn(who=self.who, snap=self.snap, action=self.action)
        battle.turns += 1


class SnapSpent(Event[Battle], name="battle.snap-spent"):
    def apply(self, battle: Battle) -> None:
        battle.turn.snap = False


class ActionSpent(Event[Battle], name="battle.action-spent"):
    def apply(self, battle: Battle) -> None:
        battle.turn.action = False


class TurnEnded(Event[Battle], name="battle.turn-ended"):
    who: str
    passed: bool = False

    def apply(self, battle: Battle) -> None:
        battle.fight.turn = None


def deal(battle: Battle, dice: Dice) -> None:
    def hand(who: Individual) -> tuple[int, ...]:
        cards = dice.cards(who.id, ROUNDS, HIGHEST_CARD, secret=who.side is Side.ENEMY)
        return tuple(sorted(cards, reverse=True))

    battle.record(ExchangeBegan(exchange=battle.exchange + 1))
    battle.record(HandsDealt(hands=tuple((each.id, hand(each)) for each in battle.present())))


def card_from(who: Individual, chosen: int | None) -> int:
    if who.early_card and chosen not in (None, who.early_card):
        raise Refused(f"{who.name} has already played the {who.early_card}, to screen.")
    if not who.early_card and chosen not in (None, *who.hand):
        raise Refused(f"{who.name} holds {listed(who.hand)}, and no {chosen}.")
    return who.early_card or chosen or max(who.hand)


def show_cards(battle: Battle, chosen: Mapping[str, int]) -> None:
    advantaged = battle.fight.plan.advantaged
    played = [(each, card_from(each, chosen.get(each.id))) for each in battle.present()]
    played.sort(key=lambda pair: (-pair[1], pair[0].side is not advantaged))
    cards = tuple((who.id, card) for who, card in played)
    battle.record(CardsShown(round=battle.fight.round + 1, cards=cards))


def begin_turn(battle: Battle, who: Individual) -> None:
    aware = who.side is not battle.fight.unaware
    battle.record(
        TurnBegan(
            who=who.id,
            guard=aware,
            defences=who.profile.defences if aware else 0,
            snap=aware,
            action=who.tilted != battle.fight.round,
        )
    )


def turn_is_spent(battle: Battle) -> bool:
    """One who is hidden may always still reveal itself, so its turn waits to be ended."""
    turn, who = battle.turn, battle.acting
    return not who.places or not (turn.snap or turn.action or who.decoys)


def alert(battle: Battle) -> None:
    fight = battle.fight
    if fight.unaware and fight.sprung:
        guarded = tuple(each.id for each in battle.present(fight.unaware))
        battle.record(Alerted(side=fight.unaware, guarded=guarded))


def spend_snap(battle: Battle) -> None:
    if not battle.turn.snap:
        raise Refused(f"{battle.acting.name} has already taken this turn's snap.")
    battle.record(SnapSpent())


def spend_action(battle: Battle) -> None:
    who = battle.acting
    if who.tilted == battle.fight.round:
        raise Refused(f"{who.name} is screening, and the turn of a tilted card has no action.")
    if not battle.turn.action:
        raise Refused(f"{who.name} has already taken this turn's action.")
    battle.record(ActionSpent())
