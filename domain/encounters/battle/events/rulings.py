"""What the table rules, and what has to follow for play to go on."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Fate, Profile, Side
from warlog.domain.encounters.battle.pieces.terms import Terms
from warlog.domain.encounters.battle.state import Battle, Sighting


class Restated(Event[Battle], name="battle.restated"):
    """Some figures of an individual. Those left out stay as they were."""

    who: str
    profile: Profile | None = None
    hits: int | None = None
    markers: int | None = None
    hand: tuple[int, ...] | None = None
    guard: bool | None = None
    defences: int | None = None
    fend: bool | None = None
    tilted: int | None = None

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        for name, value in self:
            if name != "who" and value is not None:
                setattr(who, name, list(value) if isinstance(value, tuple) else value)
        if who.out:
            who.lift()


class Repositioned(Event[Battle], name="battle.repositioned"):
    """An individual is put in an area or, hidden, as decoys. With neither it is off the map."""

    who: str
    area: Area | None = None
    facing: Facing = Facing.N
    decoys: tuple[Area, ...] = ()
    arrives: bool = False

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.lift()
        who.area = self.area
        who.facing = self.facing
        who.decoys = list(self.decoys)
        who.crouched = False


class Dismissed(Event[Battle], name="battle.dismissed"):
    who: str
    status: str = ""
    """That of a hero who has to leave because of it."""

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.lift()
        who.fate = Fate.DISMISSED
        battle.fight.members = [id for id in battle.fight.members if id != self.who]


class Returned(Event[Battle], name="battle.returned"):
    """An individual's fate or flight is taken back."""

    who: str
    joins: bool = False
    """Whether it comes into the open fight, of which it was no member."""
    still_out: bool = False

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.fate = None
        who.exit = None
        who.early_card = 0
        who.tilted = 0
        if self.joins:
            battle.fight.members.append(who.id)
            who.waves.append(battle.hotspots[battle.fight.hotspot].wave)


class CardsDrawn(Event[Battle], name="battle.cards-drawn"):
    """A fresh hand for one who has too few cards for the rest of the exchange."""

    who: str
    hand: tuple[int, ...]

    def apply(self, battle: Battle) -> None:
        battle.roster[self.who].hand = list(self.hand)


class RoundJoined(Event[Battle], name="battle.round-joined"):
    """One who has shown no card acts last."""

    who: str

    def apply(self, battle: Battle) -> None:
        battle.roster[self.who].card = 0
        battle.fight.order.append(self.who)
        battle.fight.waiting.append(self.who)


class AttackLapsed(Event[Battle], name="battle.attack-lapsed"):
    """A ruling has left an open attack with no way to go on."""

    attacker: str
    target: str

    def apply(self, battle: Battle) -> None:
        battle.fight.blow = None


class SightingsLeft(Event[Battle], name="battle.sightings-left"):
    """These are the spotted decoys that are still to be settled."""

    sightings: tuple[Sighting, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.fight.spotted = list(self.sightings)


class TurnGiven(Event[Battle], name="battle.turn-given"):
    """The present turn stops, and the next to begin is this one's."""

    who: str
    then: tuple[str, ...] = ()
    """Those who are still to act after it."""

    def apply(self, battle: Battle) -> None:
        battle.fight.turn = None
        battle.fight.waiting = [self.who, *self.then]


class OrderRuled(Event[Battle], name="battle.order-ruled"):
    order: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        fight = battle.fight
        fight.order = list(self.order)
        fight.waiting = [id for id in self.order if id in fight.waiting]


class ClockRuled(Event[Battle], name="battle.clock-ruled"):
    """A tilted card stays as far from the present round as it was."""

    exchange: int
    exchanges: int
    round: int

    def apply(self, battle: Battle) -> None:
        fight = battle.fight
        for who in battle.members():
            if who.tilted:
                who.tilted = max(0, who.tilted + self.round - fight.round)
        battle.exchange = self.exchange
        fight.exchanges = self.exchanges
        fight.round = self.round


class AwarenessRuled(Event[Battle], name="battle.awareness-ruled"):
    """A side suspects nothing, until an opponent is revealed."""

    unaware: Side

    def apply(self, battle: Battle) -> None:
        battle.fight.unaware = self.unaware
        battle.fight.sprung = False


class TermsRuled(Event[Battle], name="battle.terms-ruled"):
    """A change to the terms once the fight has begun."""

    plan: Terms
    areas: tuple[Area, ...] = ()
    """Those whose ground is changed."""

    def apply(self, battle: Battle) -> None:
        battle.fight.plan = self.plan


class PoolRuled(Event[Battle], name="battle.pool-ruled"):
    pool: int

    def apply(self, battle: Battle) -> None:
        battle.fight.pool = self.pool


class WaveRuled(Event[Battle], name="battle.wave-ruled"):
    hotspot: str
    wave: int

    def apply(self, battle: Battle) -> None:
        battle.hotspots[self.hotspot] = battle.hotspots[self.hotspot].but(wave=self.wave)
