"""Leaving the zone, and being chased."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.pieces.check import Check
from warlog.domain.encounters.battle.pieces.individual import Exit
from warlog.domain.encounters.battle.pieces.outcomes import Sequel
from warlog.domain.encounters.battle.state import Battle


class Left(Event[Battle], name="battle.left"):
    """An individual is gone from the zone, in flight or in pursuit."""

    who: str
    exit: Exit

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.lift()
        who.exit = self.exit


class ChaseRun(Event[Battle], name="battle.chase-run"):
    """All the rolls of one chase. What comes of it is another event."""

    fleer: str
    goal: int
    checks: tuple[Check, ...]
    totals: tuple[tuple[str, int], ...]
    """The fleer's, and then each pursuer's."""
    winner: str


class ChaseReversed(Event[Battle], name="battle.chase-reversed"):
    hunter: str
    hunted: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.roster[self.hunter].exit = Exit(exchange=battle.exchange, following=self.hunted)
        for id in self.hunted:
            battle.roster[id].exit = Exit(exchange=battle.exchange)


class SequelsQueued(Event[Battle], name="battle.sequels-queued"):
    """These are all the sequels that are still to be played."""

    sequels: tuple[Sequel, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.sequels = list(self.sequels)
