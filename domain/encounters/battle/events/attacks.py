"""Attacks, the answers to them, and the harm that they do."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.pieces.blow import (
    Blow,
    Contest,
    DeclaredAttack,
    Means,
    Opening,
    Upshot,
)
from warlog.domain.encounters.battle.pieces.check import Check
from warlog.domain.encounters.battle.state import Battle


class Charged(Event[Battle], name="battle.charged"):
    """The charger gives up its guard. Its move and its attack are other events."""

    who: str

    def apply(self, battle: Battle) -> None:
        battle.roster[self.who].guard = False


class Attacked(Event[Battle], name="battle.attacked"):
    attack: DeclaredAttack
    check: Check

    def apply(self, battle: Battle) -> None:
        if self.check.success:
            battle.fight.blow = Blow(attack=self.attack, check=self.check)


class Contested(Event[Battle], name="battle.contested"):
    contest: Contest

    def apply(self, battle: Battle) -> None:
        battle.blow.contests.append(self.contest)
        if self.contest.free:
            return
        who = battle.roster[self.contest.check.who]
        if self.contest.paid is Means.GUARD:
            who.guard = False
        elif self.contest.paid is Means.FEND:
            who.fend = False
        else:
            # One who is screening pays with a defence even when it has none.
            who.defences = max(0, who.defences - 1)


class Screened(Event[Battle], name="battle.screened"):
    who: str
    round: int
    """The round whose card is tilted."""
    card: int = 0
    """Played early. There is none when it is this round's, or the first of the next hand."""
    this_round: bool = False

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.tilted = self.round
        who.early_card = self.card
        who.remove_card(self.card)


class DefenceEnded(Event[Battle], name="battle.defence-ended"):
    """Recorded only when a counter has left the attacker a choice."""

    def apply(self, battle: Battle) -> None:
        battle.blow.answered = True


class AttackSettled(Event[Battle], name="battle.attack-settled"):
    attacker: str
    target: str
    upshot: Upshot
    margin: int
    against: int | None = None
    """The defender's margin, if any of its checks succeeded."""

    def apply(self, battle: Battle) -> None:
        battle.fight.blow = None


class OpeningsLeft(Event[Battle], name="battle.openings-left"):
    """These are the triumphs that may still trigger a stunt."""

    openings: tuple[Opening, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.fight.openings = list(self.openings)


class StuntTriggered(Event[Battle], name="battle.stunt-triggered"):
    who: str
    against: str
    stunt: str
    note: str = ""

    def apply(self, battle: Battle) -> None:
        battle.fight.stunts_used.append(self.stunt)


class Harmed(Event[Battle], name="battle.harmed"):
    who: str
    by: str = ""
    faces: tuple[int, ...] = ()
    damage: tuple[int, ...]
    """From each die."""
    hits: int
    """Those that are left."""
    overflow: int = 0
    automatic: int = 0
    """The markers that the overflow gave before any check."""
    check: Check | None = None
    needed: int = 0
    """The margin that the strength check needed."""
    gained: int = 0
    """Markers, in all."""
    out: bool = False

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.hits = self.hits
        who.markers += self.gained
        if self.out:
            who.lift()
