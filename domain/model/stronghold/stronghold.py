"""The Stronghold's lasting figures: stability, army, developments and artifacts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.core.values import Choice, clamp
from warlog.domain.model.stronghold.developments import (
    Bonus,
    Boon,
    DrawMode,
    Drawn,
    Draws,
    Permission,
    Permits,
    Quantity,
    Tree,
)
from warlog.domain.model.stronghold.resources import Pool
from warlog.domain.model.stronghold.units import counted_units

STRONGHOLD = "stronghold"
LOWEST_STABILITY = -6
HIGHEST_STABILITY = 6

S = TypeVar("S")


class Theme(Choice):
    """The places for the Stronghold's five aspects."""

    WRATH = "wrath"
    RULE = "rule"
    BELIEF = "belief"
    CULTURE = "culture"
    HISTORY = "history"


class Stronghold(Aggregate, kind="stronghold"):
    """The players' realm. Its regions and its dice are aggregates of their own."""

    name: str
    stability: int = 0
    army: dict[str, int] = {}
    aspects: dict[Theme, str] = {}
    favoured: tuple[Tree, ...] = ()
    developments: dict[str, Boon] = {}
    artifacts: dict[str, Boon] = {}
    used_cancels: list[str] = []
    """The developments that have cancelled a threat this year."""
    refreshed_in: int = 0
    """The year in which the cancelling developments were last refreshed."""

    @property
    def fate_points(self) -> int:
        """What each player opens a mission with."""
        if self.stability >= 5:
            return 4
        if self.stability >= 3:
            return 3
        if self.stability <= -5:
            return 0
        if self.stability <= -3:
            return 1
        return 2

    def effects(self, shape: type[S]) -> Iterator[tuple[Boon, S]]:
        """Each effect of one shape, with the development or artifact that has it."""
        for boon in (*self.developments.values(), *self.artifacts.values()):
            for effect in boon.effects:
                if isinstance(effect, shape):
                    yield boon, effect

    def bonuses(self, quantity: Quantity) -> list[tuple[str, int]]:
        """Each addition to a quantity, with the name of what gives it."""
        bonuses = self.effects(Bonus)
        return [(boon.name, bonus.amount) for boon, bonus in bonuses if bonus.quantity is quantity]

    def bonus(self, quantity: Quantity) -> int:
        return sum(amount for _, amount in self.bonuses(quantity))

    def best_draw(self, check: Drawn) -> tuple[str, DrawMode] | None:
        """The best way to draw for a check, with the name of what gives it. They do not add up."""
        draws = self.effects(Draws)
        modes = [(boon.name, draw.mode) for boon, draw in draws if draw.check is check]
        return max(modes, key=lambda named: named[1].draws, default=None)

    def permit(self, permission: Permission) -> str | None:
        """The name of what grants it."""
        for boon, permits in self.effects(Permits):
            if permits.permission is permission:
                return boon.name
        return None

    def shift_stability(self, by: int, cause: str) -> None:
        if by:
            after = clamp(self.stability + by, LOWEST_STABILITY, HIGHEST_STABILITY)
            self.record(StabilityShifted(by=by, before=self.stability, after=after, cause=cause))

    def change_army(self, unit: str, by: int, cause: str) -> None:
        held = self.army.get(unit, 0)
        if held + by < 0:
            raise Refused(f"{self.name} has {counted_units(held, unit)}, and cannot lose {-by}.")
        if by:
            self.record(ArmyChanged(unit=unit, by=by, after=held + by, cause=cause))


class StrongholdFounded(Creation[Stronghold], name="stronghold.founded"):
    name: str

    def create(self, id: str) -> Stronghold:
        return Stronghold(id=id, name=self.name)


class StrongholdDescribed(Event[Stronghold], name="stronghold.described"):
    name: str
    favoured: tuple[Tree, ...] = ()

    def apply(self, stronghold: Stronghold) -> None:
        stronghold.name = self.name
        stronghold.favoured = self.favoured


class ThemeWorded(Event[Stronghold], name="stronghold.theme-worded"):
    theme: Theme
    text: str

    def apply(self, stronghold: Stronghold) -> None:
        worded = stronghold.aspects | {self.theme: self.text}
        stronghold.aspects = {theme: text for theme, text in worded.items() if text}


class StabilityShifted(Event[Stronghold], name="stronghold.stability-shifted"):
    by: int
    before: int
    after: int
    cause: str

    def apply(self, stronghold: Stronghold) -> None:
        stronghold.stability = self.after


class UnitMustered(Event[Stronghold], name="stronghold.unit-mustered"):
    unit: str
    name: str
    paid: Pool

    def apply(self, stronghold: Stronghold) -> None:
        stronghold.army[self.unit] = stronghold.army.get(self.unit, 0) + 1


class ArmyChanged(Event[Stronghold], name="stronghold.army-changed"):
    unit: str
    by: int
    after: int
    cause: str

    def apply(self, stronghold: Stronghold) -> None:
        stronghold.army[self.unit] = self.after
        if not self.after:
            del stronghold.army[self.unit]


class DevelopmentBuilt(Event[Stronghold], name="stronghold.development-built"):
    development: Boon
    paid: Pool = Pool()

    def apply(self, stronghold: Stronghold) -> None:
        stronghold.developments[self.development.id] = self.development


class ArtifactGained(Event[Stronghold], name="stronghold.artifact-gained"):
    artifact: Boon

    def apply(self, stronghold: Stronghold) -> None:
        stronghold.artifacts[self.artifact.id] = self.artifact


class BoonRevised(Event[Stronghold], name="stronghold.boon-revised"):
    """A pack changed a development or an artifact that the Stronghold has."""

    boon: Boon
    is_artifact: bool = False

    def apply(self, stronghold: Stronghold) -> None:
        held = stronghold.artifacts if self.is_artifact else stronghold.developments
        held[self.boon.id] = self.boon


class BoonStruck(Event[Stronghold], name="stronghold.boon-struck"):
    """A development or artifact was struck off by a correction. Play never takes one away."""

    boon: str
    name: str

    def apply(self, stronghold: Stronghold) -> None:
        stronghold.developments.pop(self.boon, None)
        stronghold.artifacts.pop(self.boon, None)


class CancelsMarked(Event[Stronghold], name="stronghold.cancels-marked"):
    used: tuple[str, ...]

    def apply(self, stronghold: Stronghold) -> None:
        stronghold.used_cancels = list(self.used)


class CancelsRefreshed(Event[Stronghold], name="stronghold.cancels-refreshed"):
    year: int
    restored: tuple[str, ...] = ()

    def apply(self, stronghold: Stronghold) -> None:
        stronghold.used_cancels = [id for id in stronghold.used_cancels if id not in self.restored]
        stronghold.refreshed_in = self.year
