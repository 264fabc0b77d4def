"""One season's resource dice, and what has been done with them."""

from __future__ import annotations

from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.model.stronghold.resources import Amounts, Pool, Resource


class Treasury(Aggregate, kind="treasury"):
    """The season's pool, and what upkeep has done so far. Only the windfall outlasts it."""

    pool: Pool = Pool()
    fed: int = 0
    """The pips of food that the people have had."""
    festival: bool = False
    traded: list[str] = []
    blocked: list[str] = []
    """Regions that give no dice, and factions that will not trade, this season."""
    unspent: int = 0
    """How many dice were left when upkeep closed."""
    windfall: Amounts = Amounts()
    """Extra dice for the next pool."""

    def spend(self, dice: Pool) -> None:
        self.pool.require(dice)
        self.record(DiceSpent(dice=dice))


class TreasuryOpened(Creation[Treasury], name="treasury.opened"):
    def create(self, id: str) -> Treasury:
        return Treasury(id=id)


class Blocked(Event[Treasury], name="treasury.blocked"):
    source: str
    trade: bool = False

    def apply(self, treasury: Treasury) -> None:
        treasury.blocked.append(self.source)


class WindfallGained(Event[Treasury], name="treasury.windfall-gained"):
    dice: Amounts
    cause: str

    def apply(self, treasury: Treasury) -> None:
        treasury.windfall += self.dice


class PoolGathered(Event[Treasury], name="treasury.pool-gathered"):
    pool: Pool

    def apply(self, treasury: Treasury) -> None:
        treasury.pool = self.pool
        treasury.windfall = Amounts()


class DiceSpent(Event[Treasury], name="treasury.dice-spent"):
    dice: Pool

    def apply(self, treasury: Treasury) -> None:
        treasury.pool -= self.dice


class DiceRerolled(Event[Treasury], name="treasury.dice-rerolled"):
    luxury: int
    before: Pool
    after: Pool

    def apply(self, treasury: Treasury) -> None:
        given_up = Pool.of({Resource.LUXURIES: [self.luxury]})
        treasury.pool = treasury.pool - given_up - self.before + self.after


class Traded(Event[Treasury], name="treasury.traded"):
    faction: str
    gave: Pool
    got: Pool = Pool()

    def apply(self, treasury: Treasury) -> None:
        treasury.pool = treasury.pool - self.gave + self.got
        treasury.traded.append(self.faction)


class PeopleFed(Event[Treasury], name="treasury.people-fed"):
    paid: Pool
    fed: int
    need: int

    def apply(self, treasury: Treasury) -> None:
        treasury.pool -= self.paid
        treasury.fed = self.fed


class FestivalHeld(Event[Treasury], name="treasury.festival-held"):
    paid: Pool

    def apply(self, treasury: Treasury) -> None:
        treasury.pool -= self.paid
        treasury.festival = True


class UpkeepClosed(Event[Treasury], name="treasury.upkeep-closed"):
    unspent: int

    def apply(self, treasury: Treasury) -> None:
        treasury.pool = Pool()
        treasury.unspent = self.unspent


class TreasuryRestated(Event[Treasury], name="treasury.restated"):
    """The whole of it, as a new season or a correction leaves it."""

    pool: Pool = Pool()
    fed: int = 0
    festival: bool = False
    traded: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()
    unspent: int = 0
    windfall: Amounts = Amounts()

    def apply(self, treasury: Treasury) -> None:
        treasury.pool = self.pool
        treasury.fed = self.fed
        treasury.festival = self.festival
        treasury.traded = list(self.traded)
        treasury.blocked = list(self.blocked)
        treasury.unspent = self.unspent
        treasury.windfall = self.windfall
