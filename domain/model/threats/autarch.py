"""What hangs over the Stronghold: pending threats, the scheme afoot, and lasting effects."""

from __future__ import annotations

from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Choice, Value
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.threats.scheme import Scheme, Shape


class ThreatKind(Choice):
    """Trouble in a held region, trouble for a faction, or an attack by one."""

    REGION = "region"
    ALLY = "ally"
    ENEMY = "enemy"


class Threat(Value):
    """Trouble that strikes next season, unless it is cancelled or faced."""

    id: str
    """Its target's id, numbered if the target has another."""
    target: str
    kind: ThreatKind
    conflict: Conflict
    difficulty: int
    label: str = ""
    choices: Tally = Tally()
    """For an enemy threat, its difficulty in each conflict that the Autarch may pick."""

    @property
    def facing(self) -> MissionPlan:
        """The mission that faces it."""
        return MissionPlan(type=MissionType.THREAT, target=self.id)

    @property
    def preposition(self) -> str:
        """A threat is in a region, and from a faction."""
        return "in" if self.kind is ThreatKind.REGION else "from"


class Plot(Value):
    """A declared scheme."""

    scheme: Scheme
    target: str = ""

    @property
    def foiling(self) -> MissionPlan:
        """The mission that faces it."""
        return MissionPlan(type=MissionType.SCHEME, target=self.scheme.id)


class Autarch(Aggregate, kind="autarch"):
    """The Autarch player's side of the campaign."""

    threats: dict[str, Threat] = {}
    plot: Plot | None = None
    tracks: dict[Conflict, int] = {}
    """The level of the last scheme that was declared on each."""
    declared_this_year: int = 0
    lasting: dict[str, Scheme] = {}
    """The schemes that have landed, and whose effects are still in force."""
    sabotaged: bool = False
    """Whether the Stronghold has ever tried to sabotage the Empire."""

    def in_force(self, effect: Shape) -> int:
        """Effects of one kind do not add up: the highest applies."""
        blows = (blow for scheme in self.lasting.values() for blow in scheme.lands)
        return max((blow.n for blow in blows if blow.shape is effect), default=0)

    def threats_to(self, target: str) -> list[Threat]:
        """Those pending in a region, or from a faction."""
        return [threat for threat in self.threats.values() if threat.target == target]

    def names(self) -> dict[str, str]:
        schemes = list(self.lasting.values())
        if self.plot:
            schemes.append(self.plot.scheme)
        return {scheme.id: scheme.name for scheme in schemes}


class AutarchRoused(Creation[Autarch], name="autarch.roused"):
    def create(self, id: str) -> Autarch:
        return Autarch(id=id)


class ThreatsChecked(Event[Autarch], name="autarch.threats-checked"):
    draws: tuple[tuple[str, int], ...]


class ThreatRaised(Event[Autarch], name="autarch.threat-raised"):
    threat: Threat

    def apply(self, autarch: Autarch) -> None:
        autarch.threats[self.threat.id] = self.threat


class Ending(Choice):
    """What became of a threat or scheme."""

    CANCELLED = "cancelled"
    IGNORED = "ignored"
    FAILED = "failed"
    WON = "won"
    STRUCK = "struck"


class ThreatEnded(Event[Autarch], name="autarch.threat-ended"):
    threat: Threat
    ending: Ending
    by: str = ""

    def apply(self, autarch: Autarch) -> None:
        del autarch.threats[self.threat.id]


class SchemeDeclared(Event[Autarch], name="autarch.scheme-declared"):
    plot: Plot

    def apply(self, autarch: Autarch) -> None:
        autarch.plot = self.plot


class SchemeEnded(Event[Autarch], name="autarch.scheme-ended"):
    name: str
    ending: Ending

    def apply(self, autarch: Autarch) -> None:
        autarch.plot = None


class TrackAdvanced(Event[Autarch], name="autarch.track-advanced"):
    track: Conflict
    level: int

    def apply(self, autarch: Autarch) -> None:
        autarch.tracks[self.track] = self.level


class SchemesCounted(Event[Autarch], name="autarch.schemes-counted"):
    this_year: int

    def apply(self, autarch: Autarch) -> None:
        autarch.declared_this_year = self.this_year


class EffectTookHold(Event[Autarch], name="autarch.effect-took-hold"):
    scheme: Scheme

    def apply(self, autarch: Autarch) -> None:
        autarch.lasting[self.scheme.id] = self.scheme


class EffectLifted(Event[Autarch], name="autarch.effect-lifted"):
    scheme: str
    name: str

    def apply(self, autarch: Autarch) -> None:
        del autarch.lasting[self.scheme]


class EmpireSabotaged(Event[Autarch], name="autarch.empire-sabotaged"):
    def apply(self, autarch: Autarch) -> None:
        autarch.sabotaged = True
