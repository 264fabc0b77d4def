"""What every kind of encounter has in common."""

from __future__ import annotations

from typing import Self

from warlog.domain.events import Aggregate, Event
from warlog.domain.missions.mission import Stakes


class Encounter(Aggregate):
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
    def actor(self) -> str | None:
        """The id of whoever's turn it is."""
        return None

    def face_up(self) -> Self:
        """The encounter as the players may know it."""
        return self


class ExchangeBegan(Event[Encounter], name="encounter.exchange-began"):
    exchange: int

    def apply(self, encounter: Encounter) -> None:
        encounter.exchange = self.exchange


class EncounterEnded(Event[Encounter], name="encounter.ended"):
    won: bool | None
    how: str

    closes = True

    def apply(self, encounter: Encounter) -> None:
        encounter.over, encounter.won = True, self.won
