"""What happens only in an infiltration. The rest of its events are those of every Fate fight."""

from __future__ import annotations

from warlog.domain.core.events import Event
from warlog.domain.encounters.infiltration.pieces import Card, Facing, Mood, Security
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.events import FightOpened, Left
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import Zone
from warlog.domain.model.fate.aspects import Aspect


class InfiltrationOpened(FightOpened[Infiltration], name="infiltration.opened"):
    zones_per_turn: int = 1
    map_hall: str = ""

    def create(self, id: str) -> Infiltration:
        return Infiltration(id=id, **self.figures)


class OutsideLaid(Event[Infiltration], name="infiltration.outside-laid"):
    zone: Zone
    loose_alarms: int = 0

    def apply(self, fight: Infiltration) -> None:
        fight.zones[self.zone.id] = self.zone
        fight.outside = self.zone.id
        fight.loose_alarms = self.loose_alarms


class CardsLeft(Event[Infiltration], name="infiltration.cards-left"):
    """The cards still to be laid, of which the first has been drawn."""

    cards: tuple[Card, ...] = ()

    def apply(self, fight: Infiltration) -> None:
        fight.cards = list(self.cards)


class SecuritySet(Event[Infiltration], name="infiltration.security-set"):
    """A new security challenge, or a new title for one."""

    zone: str
    security: Security
    draws: tuple[str, ...] = ()

    def apply(self, fight: Infiltration) -> None:
        fight.security[self.zone] = self.security


class SecurityBeaten(Event[Infiltration], name="infiltration.security-beaten"):
    """Its moons came off, or it was completed."""

    zone: str
    security: Security
    left: int
    """How many are still to be beaten."""

    def apply(self, fight: Infiltration) -> None:
        fight.security[self.zone] = self.security


class SecurityRuled(Event[Infiltration], name="infiltration.security-ruled"):
    """The table has changed a security challenge."""

    zone: str
    security: Security
    reopened: bool = False
    """Whether it had been beaten."""

    def apply(self, fight: Infiltration) -> None:
        fight.security[self.zone] = self.security


class SecurityRemoved(Event[Infiltration], name="infiltration.security-removed"):
    zone: str
    name: str

    def apply(self, fight: Infiltration) -> None:
        del fight.security[self.zone]


class AlarmFitted(Event[Infiltration], name="infiltration.alarm-fitted"):
    zone: str
    loose_alarms: int = 0

    def apply(self, fight: Infiltration) -> None:
        fight.alarms.append(self.zone)
        fight.loose_alarms = self.loose_alarms


class AlarmDisabled(Event[Infiltration], name="infiltration.alarm-disabled"):
    zone: str

    def apply(self, fight: Infiltration) -> None:
        fight.alarms.remove(self.zone)


class AlarmSounded(Event[Infiltration], name="infiltration.alarm-sounded"):
    who: str
    zone: str

    def apply(self, fight: Infiltration) -> None:
        fight.sounded = True


class AlarmRuled(Event[Infiltration], name="infiltration.alarm-ruled"):
    """The table has sounded the alarm, or silenced it."""

    sounded: bool

    def apply(self, fight: Infiltration) -> None:
        fight.sounded = self.sounded


class GuardsChosen(Event[Infiltration], name="infiltration.guards-chosen"):
    """What the guards who come by themselves are drawn from."""

    kinds: tuple[str, ...]
    cap: int | None = None

    def apply(self, fight: Infiltration) -> None:
        fight.guard_kinds = self.kinds
        fight.guard_cap = self.cap


class GuardPosted(Event[Infiltration], name="infiltration.guard-posted"):
    who: str
    zone: str
    facing: Facing

    def apply(self, fight: Infiltration) -> None:
        fight.change(self.who, zone=self.zone)
        fight.facings[self.who] = self.facing


class Patrolled(GuardPosted, name="infiltration.patrolled"):
    turned: bool = False
    """Whether the way ahead was shut, so that it turned about."""
    stayed: bool = False
    """Whether the way back was shut too."""


class MoodChanged(Event[Infiltration], name="infiltration.mood-changed"):
    who: str
    mood: Mood
    aspect: Aspect | None = None
    cause: str = ""
    """In words, after the mood: `by the attack`. With none it goes without saying."""
    rivals: tuple[str, ...] = ()
    """Guards who were just as near."""

    def apply(self, fight: Infiltration) -> None:
        for mood in Mood:
            fight.aspects.pop(mood.aspect_id(self.who), None)
        fight.moods[self.who] = self.mood
        if self.aspect:
            fight.aspects[self.aspect.id] = self.aspect


class GuardsCalled(Event[Infiltration], name="infiltration.guards-called"):
    """So many guards wait to be placed. With none, play goes on."""

    arriving: int = 0

    def apply(self, fight: Infiltration) -> None:
        fight.arriving = self.arriving
        if not self.arriving:
            fight.last_turn = None


class AccessGained(Event[Infiltration], name="infiltration.access-gained"):
    who: str
    zone: str

    def apply(self, fight: Infiltration) -> None:
        fight.access.setdefault(self.who, []).append(self.zone)


class AccessLost(Event[Infiltration], name="infiltration.access-lost"):
    who: str
    zone: str

    def apply(self, fight: Infiltration) -> None:
        fight.access[self.who].remove(self.zone)
        if not fight.access[self.who]:
            del fight.access[self.who]


class ZoneScried(Event[Infiltration], name="infiltration.zone-scried"):
    who: str
    zone: str

    def apply(self, fight: Infiltration) -> None:
        fight.scried[self.who] = self.zone


class ScryingEnded(Event[Infiltration], name="infiltration.scrying-ended"):
    who: str

    def apply(self, fight: Infiltration) -> None:
        del fight.scried[self.who]


class Halted(Event[Infiltration], name="infiltration.halted"):
    """A trap cut a hero's move short."""

    who: str
    trap: str


class Captured(Left, name="infiltration.captured"):
    excused: bool = False

    def apply(self, fight: Fight) -> None:
        assert isinstance(fight, Infiltration)
        super().apply(fight)
        fight.captured.append(self.who)
        if self.excused:
            fight.excused.append(self.who)


class Escaped(Left, name="infiltration.escaped"):
    def apply(self, fight: Fight) -> None:
        assert isinstance(fight, Infiltration)
        super().apply(fight)
        fight.escaped.append(self.who)


class ExitForgotten(Event[Infiltration], name="infiltration.exit-forgotten"):
    """The table rules that a hero is neither captured nor escaped."""

    who: str
    struck_off: bool = False
    """Whether it is left at that. Otherwise how they did leave is recorded next."""

    def apply(self, fight: Infiltration) -> None:
        fight.forget_exit(self.who)
