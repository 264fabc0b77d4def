"""What happens in a fight that has no map: one check, or a complication."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.pieces.check import Check
from warlog.domain.encounters.battle.state import Battle


class Struggled(Event[Battle], name="battle.struggled"):
    """One of the band has checked fight."""

    check: Check
    pool: int | None = None
    """A complication's, after this check."""

    def apply(self, battle: Battle) -> None:
        battle.fight.begun = True
        battle.fight.pool = self.pool or 0
        battle.turns += 1


class Felled(Event[Battle], name="battle.felled"):
    """Some of the losers are out, with no damage rolled."""

    who: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        for id in self.who:
            who = battle.roster[id]
            who.hits = 0
            who.markers = who.profile.out_at
