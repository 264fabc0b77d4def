"""What every kind of encounter has in common."""

from __future__ import annotations

from typing import ClassVar

from warlog.domain.core.events import Aggregate, Event
from warlog.domain.model.missions.mission import Stakes


class Encounter(Aggregate):
    """The base of each kind's aggregate. One at most is running."""

    exchange_word: ClassVar[str] = "Exchange"

    stakes: Stakes
    in_mission: bool
    exchange: int = 0
    """0 during set-up."""
    turns: int = 0
    """How many turns have begun. `undo turn` goes back to where this last changed."""
    over: bool = False
    won: bool | None = None
    """Whether the Stronghold's side won. None while it runs, and when nobody did."""

    @property
    def title(self) -> str:
        return self.stakes.title

    @property
    def actor(self) -> str | None:
        """The id of whoever's turn it is."""
        return None

    @property
    def awaits_an_answer(self) -> bool:
        """Whether an action has been taken, and cannot be finished until someone chooses."""
        return False

    def player_of(self, id: str) -> str:
        """Who runs a hero, where an encounter that stands alone has seated them."""
        return ""

    def aliases(self) -> dict[str, str]:
        """What the players call each one whose name is kept from them, by id."""
        return {}


class ExchangeBegan(Event[Encounter], name="encounter.exchange-began"):
    exchange: int

    def apply(self, encounter: Encounter) -> None:
        encounter.exchange = self.exchange


class EncounterEnded(Event[Encounter], name="encounter.ended"):
    won: bool | None
    how: str

    closes = True

    def apply(self, encounter: Encounter) -> None:
        encounter.over = True
        encounter.won = self.won


class StakesRuled(Event[Encounter], name="encounter.stakes-ruled"):
    stakes: Stakes

    def apply(self, encounter: Encounter) -> None:
        encounter.stakes = self.stakes
