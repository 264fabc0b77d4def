"""Reflex cards, turns, and what is done on one besides attacking and hiding."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.pieces.area import Path
from warlog.domain.encounters.battle.pieces.check import Attempt, Check
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.state import Battle, Turn


class HandsDealt(Event[Battle], name="battle.hands-dealt"):
    hands: tuple[tuple[str, tuple[int, ...]], ...]

    def apply(self, battle: Battle) -> None:
        battle.fight.exchanges += 1
        for id, hand in self.hands:
            who = battle.roster[id]
            who.hand = list(hand)
            who.card = 0
            who.next_card = 0


class CardChosen(Event[Battle], name="battle.card-chosen"):
    who: str
    card: int

    def apply(self, battle: Battle) -> None:
        battle.roster[self.who].next_card = self.card


class CardsShown(Event[Battle], name="battle.cards-shown"):
    """A round begins."""

    round: int
    cards: tuple[tuple[str, int], ...]
    """In the order of turns."""

    def apply(self, battle: Battle) -> None:
        fight = battle.fight
        fight.round = self.round
        fight.order = [id for id, _ in self.cards]
        fight.waiting = list(fight.order)
        for id, card in self.cards:
            who = battle.roster[id]
            who.remove_card(card)
            who.card = card
            who.next_card = 0
            who.early_card = 0


class TurnBegan(Event[Battle], name="battle.turn-began"):
    who: str
    guard: bool = True
    defences: int = 0
    snap: bool = True
    action: bool = True

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.guard = self.guard
        who.defences = self.defences
        who.fend = False
        who.crouched = False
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


class Moved(Event[Battle], name="battle.moved"):
    """With no path, it has only turned."""

    who: str
    path: Path = ()
    facing: Facing

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.facing = self.facing
        if self.path:
            who.area = self.path[-1]
            who.crouched = False


class Tried(Event[Battle], name="battle.tried"):
    """The check to hustle, watch or hide. What comes of it is another event."""

    attempt: Attempt
    check: Check


class Fended(Event[Battle], name="battle.fended"):
    who: str

    def apply(self, battle: Battle) -> None:
        battle.roster[self.who].fend = True


class Crouched(Event[Battle], name="battle.crouched"):
    who: str

    def apply(self, battle: Battle) -> None:
        battle.roster[self.who].crouched = True
