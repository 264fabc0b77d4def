"""A faction: its disposition, stability, ratings and army."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Choice, Notation, Number, Value, clamp
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.stronghold.units import counted_units

EMPIRE = "empire"
RESISTANCE = "resistance"
LOWEST_STABILITY = -4
HIGHEST_STABILITY = 4
LENT_UNITS = 3

# The dispositions at which a minor faction's conduct changes.
LENDS_TO_EMPIRE_AT = -4
ENEMY_AT = -2
FRIEND_AT = 1
OFFERS_QUEST_AT = 3
LENDS_TO_STRONGHOLD_AT = 5

# The stabilities at which missions against a faction are one harder, or one easier.
STRONG_AT = 3
WEAK_AT = -3


class Role(Choice):
    """The part that a faction plays in the campaign."""

    EMPIRE = "empire"
    MINOR = "minor"
    RESISTANCE = "resistance"

    @property
    def dispositions(self) -> tuple[int, int]:
        """The lowest and the highest."""
        return {Role.EMPIRE: (0, 0), Role.MINOR: (-5, 6), Role.RESISTANCE: (0, 4)}[self]


@dataclass(frozen=True, slots=True)
class Rate(Notation):
    """So many dice paid for so many got, written `2:3`."""

    pay: int
    get: int

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"\s*([1-9][0-9]?)\s*:\s*([1-9][0-9]?)\s*", text)
        if not found:
            raise Unreadable(f"{text!r} is not a rate. Write dice paid and dice got, like 2:3.")
        return cls(int(found[1]), int(found[2]))

    def __str__(self) -> str:
        return f"{self.pay}:{self.get}"

    def worth(self) -> tuple[Fraction, int]:
        """For sorting: more for each die paid is better, and then more in all."""
        return Fraction(self.get, self.pay), self.get


class Tariff(Value):
    """A rate, and how friendly a faction must be to offer it."""

    disposition: Number
    """The lowest at which the rate is offered."""
    rate: Rate


class Market(Value):
    """What a faction takes in trade, what it gives, and at which rates."""

    pays: Resource
    gets: Resource | None = None
    """None where the dice buy the Empire's stability instead."""
    rates: tuple[Tariff, ...]


class Faction(Aggregate, kind="faction"):
    """A power other than the Stronghold."""

    name: str
    role: Role
    ratings: dict[Conflict, int]
    army: dict[str, int]
    trade: Market | None
    luxurious: bool
    """Whether a heist can take luxuries from it."""
    disposition: int = 0
    stability: int = 0
    collapsed: bool = False
    dead_leaders: list[str] = []
    unresolved: list[str] = []
    """The issues that the last talks with it left open."""

    @property
    def is_enemy(self) -> bool:
        return self.role is Role.MINOR and self.disposition <= ENEMY_AT

    @property
    def is_friend(self) -> bool:
        return self._stands and self.disposition >= FRIEND_AT

    @property
    def offers_quest(self) -> bool:
        return self._stands and self.disposition >= OFFERS_QUEST_AT

    @property
    def lends_to_stronghold(self) -> bool:
        return self._stands and self.disposition >= LENDS_TO_STRONGHOLD_AT

    @property
    def lends_to_empire(self) -> bool:
        return self._stands and self.disposition <= LENDS_TO_EMPIRE_AT

    @property
    def _stands(self) -> bool:
        return self.role is Role.MINOR and not self.collapsed

    @property
    def rates(self) -> list[Rate]:
        """The rates open at this disposition, the best first."""
        tariffs = self.trade.rates if self.trade else ()
        rates = (each.rate for each in tariffs if self.disposition >= each.disposition)
        return sorted(rates, key=Rate.worth, reverse=True)

    def difficulty(self, conflict: Conflict) -> int:
        """Of a mission against it: its rating, moved by its stability."""
        rating = self.ratings.get(conflict, 0)
        if self.stability >= STRONG_AT:
            return rating + 1
        if self.stability <= WEAK_AT:
            return rating - 1
        return rating

    def lose_leader(self, id: str, name: str) -> None:
        if id not in self.dead_leaders:
            self.record(LeaderDied(leader=id, name=name))

    def shift_disposition(self, by: int, cause: str) -> None:
        """The Empire has none."""
        if not by or self.role is Role.EMPIRE:
            return
        after = clamp(self.disposition + by, *self.role.dispositions)
        self.record(DispositionShifted(by=by, before=self.disposition, after=after, cause=cause))

    def shift_stability(self, by: int, cause: str) -> None:
        """The Resistance has none."""
        if not by or self.role is Role.RESISTANCE:
            return
        after = clamp(self.stability + by, LOWEST_STABILITY, HIGHEST_STABILITY)
        self.record(FactionShaken(by=by, before=self.stability, after=after, cause=cause))

    def change_army(self, unit: str, by: int, cause: str) -> None:
        held = self.army.get(unit, 0)
        if held + by < 0:
            army = f"{possessive(self.name)} army"
            raise Refused(f"{army} has {counted_units(held, unit)}, and cannot lose {-by}.")
        if by:
            self.record(FactionArmyChanged(unit=unit, by=by, after=held + by, cause=cause))


class FactionMet(Creation[Faction], name="faction.met"):
    name: str
    role: Role
    ratings: Tally
    army: Tally = Tally()
    trade: Market | None = None
    luxurious: bool = False

    def create(self, id: str) -> Faction:
        figures = {"id": id, "ratings": dict(self.ratings.pairs), "army": dict(self.army.pairs)}
        return Faction.model_validate(dict(self) | figures)


class FactionRenamed(Event[Faction], name="faction.renamed"):
    was: str
    name: str

    def apply(self, faction: Faction) -> None:
        faction.name = self.name


class MarketChanged(Event[Faction], name="faction.market-changed"):
    trade: Market

    def apply(self, faction: Faction) -> None:
        faction.trade = self.trade


class LuxuryChanged(Event[Faction], name="faction.luxury-changed"):
    luxurious: bool

    def apply(self, faction: Faction) -> None:
        faction.luxurious = self.luxurious


class DispositionShifted(Event[Faction], name="faction.disposition-shifted"):
    by: int
    before: int
    after: int
    cause: str

    def apply(self, faction: Faction) -> None:
        faction.disposition = self.after


class FactionShaken(Event[Faction], name="faction.stability-shifted"):
    by: int
    before: int
    after: int
    cause: str

    def apply(self, faction: Faction) -> None:
        faction.stability = self.after


class GrowthDrawn(Event[Faction], name="faction.growth-drawn"):
    draw: int
    grew: bool


class RatingChanged(Event[Faction], name="faction.rating-changed"):
    conflict: Conflict
    rating: int

    def apply(self, faction: Faction) -> None:
        faction.ratings[self.conflict] = self.rating


class FactionArmyChanged(Event[Faction], name="faction.army-changed"):
    unit: str
    by: int
    after: int
    cause: str

    def apply(self, faction: Faction) -> None:
        faction.army[self.unit] = self.after
        if not self.after:
            del faction.army[self.unit]


class FactionCollapsed(Event[Faction], name="faction.collapsed"):
    collapsed: bool = True

    def apply(self, faction: Faction) -> None:
        faction.collapsed = self.collapsed


class LeaderDied(Event[Faction], name="faction.leader-died"):
    leader: str
    name: str

    def apply(self, faction: Faction) -> None:
        faction.dead_leaders.append(self.leader)


class LeaderRestored(Event[Faction], name="faction.leader-restored"):
    leader: str

    def apply(self, faction: Faction) -> None:
        faction.dead_leaders.remove(self.leader)


class IssuesLeft(Event[Faction], name="faction.issues-left"):
    issues: tuple[str, ...]

    def apply(self, faction: Faction) -> None:
        faction.unresolved = list(self.issues)
