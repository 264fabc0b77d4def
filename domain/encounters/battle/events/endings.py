"""How it ends: for an individual, a fight, a hotspot and the whole battle."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.pieces.individual import Fate, Side
from warlog.domain.encounters.battle.pieces.outcomes import Ending, Survivor
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.regions.region import Troops


class FateMet(Event[Battle], name="battle.fate-met"):
    who: tuple[str, ...]
    fate: Fate

    def apply(self, battle: Battle) -> None:
        for id in self.who:
            who = battle.roster[id]
            who.lift()
            who.fate = self.fate
        battle.fight.spotted = [each for each in battle.fight.spotted if each.who not in self.who]


class FightEnded(Event[Battle], name="battle.fight-ended"):
    """Play in the zone stops. A pursuit may follow."""

    winner: Side | None
    how: Ending

    def apply(self, battle: Battle) -> None:
        fight = battle.fight
        fight.ended = True
        fight.winner = self.winner
        fight.turn = None
        fight.blow = None
        fight.openings = []
        fight.spotted = []


class HotspotSettled(Event[Battle], name="battle.hotspot-settled"):
    hotspot: str = ""
    holder: Side | None
    unopposed: tuple[str, ...] = ()
    """Those who came and found nobody to fight."""

    def apply(self, battle: Battle) -> None:
        battle.holders[self.hotspot] = self.holder
        for id in self.unopposed:
            battle.roster[id].waves.append(battle.hotspots[self.hotspot].wave)


class FightClosed(Event[Battle], name="battle.fight-closed"):
    """Nobody is left in flight."""

    def apply(self, battle: Battle) -> None:
        battle.fight.closed = True


class ResultFixed(Event[Battle], name="battle.result-fixed"):
    winner: Side | None
    region: str = ""
    days: int = 0
    """Of the loser's withdrawal."""
    lost: tuple[Troops, ...] = ()
    out: tuple[str, ...] = ()
    captured: tuple[str, ...] = ()
    killed: tuple[str, ...] = ()
    survivors: tuple[Survivor, ...] = ()

    def apply(self, battle: Battle) -> None:
        for who in battle.roster.values():
            who.hits = who.profile.strength
        for id in self.captured:
            battle.roster[id].fate = Fate.CAPTURED
