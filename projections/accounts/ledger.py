"""All that was gained and lost over some entries: stability, regions, units and lives."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from warlog.domain.core.events import Event, Recorded
from warlog.domain.model.campaign import aspects, campaign
from warlog.domain.model.characters import hero
from warlog.domain.model.factions import faction
from warlog.domain.model.figures import BY_HAND
from warlog.domain.model.missions import quests
from warlog.domain.model.regions import region
from warlog.domain.model.story import person
from warlog.domain.model.stronghold import stronghold, treasury
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.threats import autarch

E = TypeVar("E", bound=Event[Any])

HUNGER = "hunger"
UPKEEP = (
    autarch.ThreatEnded,
    autarch.SchemeEnded,
    stronghold.DevelopmentBuilt,
    stronghold.UnitMustered,
    treasury.FestivalHeld,
    treasury.Traded,
    treasury.UpkeepClosed,
)
"""The events with which the story of a season's upkeep begins."""

_KEPT = (
    *UPKEEP,
    aspects.AspectEarned,
    aspects.ClaimSettled,
    autarch.EffectLifted,
    autarch.EffectTookHold,
    autarch.SchemeDeclared,
    campaign.CapitalFell,
    campaign.OutcomeReached,
    campaign.SeasonPassed,
    faction.DispositionShifted,
    faction.FactionCollapsed,
    faction.FactionShaken,
    faction.LeaderDied,
    faction.LeaderRestored,
    hero.BreakTried,
    hero.HeroHurt,
    hero.HeroJoined,
    hero.HeroRetired,
    hero.RecoveryMade,
    hero.StatusChanged,
    person.PersonChanged,
    quests.QuestsAdvanced,
    region.CasualtiesSuffered,
    region.RampartChanged,
    region.RegionCeded,
    stronghold.ArmyChanged,
    stronghold.ArtifactGained,
    stronghold.StabilityShifted,
    treasury.Blocked,
    treasury.WindfallGained,
)
_REASONS = {
    re.compile(r"Hunger:.*"): HUNGER,
    re.compile(r"Casualties.*"): "casualties",
    re.compile(r"Held a festival"): "a festival",
    re.compile(r"Ignored the threat (in|from) .*"): "ignoring a threat",
    re.compile(r"Failed against the threat (in|from) .*"): "losing to a threat",
    re.compile(r"Ended the threat (in|from) .*"): "beating off a threat",
    re.compile(re.escape(BY_HAND)): "a ruling",
}
"""In a word or two, the causes that events give at length."""


class Swing(NamedTuple):
    """A figure before the first of some changes, and after the last."""

    before: int
    after: int


class Wound(NamedTuple):
    """A consequence that a hero took, and whether they have recovered since."""

    hero: str
    text: str
    healed: bool = False


def is_kept(event: Event[Any]) -> bool:
    """Whether a ledger has any use for it."""
    return isinstance(event, _KEPT)


@dataclass
class Ledger:
    """The events that last, in order. Things are named by their ids."""

    facts: list[Recorded] = field(default_factory=list)

    @classmethod
    def of(cls, ledgers: Iterable["Ledger"]) -> "Ledger":
        return cls([fact for ledger in ledgers for fact in ledger.facts])

    def all(self, kind: type[E]) -> list[E]:
        return [event for _, event in self.with_ids(kind)]

    def with_ids(self, kind: type[E]) -> Iterator[tuple[str, E]]:
        """Each event of a kind, after the id of what it happened to."""
        for address, _, event in self.facts:
            if isinstance(event, kind):
                yield address.partition("/")[2], event

    @property
    def stability(self) -> Swing | None:
        """None if it never moved."""
        moves = [
            each for each in self.all(stronghold.StabilityShifted) if each.before != each.after
        ]
        return Swing(moves[0].before, moves[-1].after) if moves else None

    @property
    def reasons(self) -> dict[str, int]:
        """How far each reason moved stability. One that met the end of the track has 0."""
        moved: dict[str, int] = {}
        for shift in self.all(stronghold.StabilityShifted):
            fitting = (words for cause, words in _REASONS.items() if cause.fullmatch(shift.cause))
            reason = next(fitting, shift.cause)
            moved[reason] = moved.get(reason, 0) + shift.after - shift.before
        return moved

    @property
    def mustered(self) -> Counter[str]:
        return Counter(each.unit for each in self.all(stronghold.UnitMustered))

    @property
    def units_gained(self) -> Counter[str]:
        """Other than by mustering."""
        return self._army_changes(sign=1)

    @property
    def units_lost(self) -> Counter[str]:
        return self._army_changes(sign=-1)

    @property
    def regions_gained(self) -> list[str]:
        ceded = self.with_ids(region.RegionCeded)
        return list(dict.fromkeys(id for id, each in ceded if each.owner == STRONGHOLD))

    @property
    def regions_lost(self) -> dict[str, str]:
        """Each with its new owner."""
        ceded = self.with_ids(region.RegionCeded)
        return {id: each.owner for id, each in ceded if each.before == STRONGHOLD}

    @property
    def dispositions(self) -> dict[str, Swing]:
        """Those that are not what they were."""
        return _swings(self.with_ids(faction.DispositionShifted))

    @property
    def shaken(self) -> dict[str, Swing]:
        """The factions whose stability something lowered."""
        shifts = self.with_ids(faction.FactionShaken)
        return _swings((id, each) for id, each in shifts if each.by < 0)

    @property
    def slain(self) -> list[str]:
        """The named monsters. Their event repeats the earlier ones, so the newest is its last."""
        events = self.all(quests.QuestsAdvanced)
        return [each.slain[-1] for each in events if each.slain and "slain" in each.changed]

    @property
    def wounds(self) -> list[Wound]:
        """Those that the heroes took, in order."""
        wounds: list[Wound] = []
        for address, _, event in self.facts:
            id = address.partition("/")[2]
            if isinstance(event, hero.HeroHurt):
                wounds.append(Wound(id, event.text))
            elif isinstance(event, hero.RecoveryMade) and event.cleared:
                cured = Wound(id, event.text)
                wounds = [each._replace(healed=True) if each == cured else each for each in wounds]
        return wounds

    @property
    def aspects_earned(self) -> list[aspects.Owed]:
        """By either side, less those that were then waived."""
        earned: list[aspects.Owed] = []
        for _, _, event in self.facts:
            if isinstance(event, aspects.AspectEarned):
                earned.append(event.owed)
            elif isinstance(event, aspects.ClaimSettled) and event.waived and event.owed in earned:
                earned.remove(event.owed)
        return earned

    @property
    def broken_out(self) -> set[str]:
        """The heroes whom a prison break freed."""
        return {id for id, each in self.with_ids(hero.BreakTried) if each.total >= each.against}

    def _army_changes(self, sign: int) -> Counter[str]:
        changes: Counter[str] = Counter()
        for change in self.all(stronghold.ArmyChanged):
            if change.by * sign > 0:
                changes[change.unit] += abs(change.by)
        return changes


def _swings(
    shifts: Iterable[tuple[str, faction.DispositionShifted | faction.FactionShaken]],
) -> dict[str, Swing]:
    swings: dict[str, Swing] = {}
    for id, shift in shifts:
        swings[id] = Swing(swings[id].before if id in swings else shift.before, shift.after)
    return {id: swing for id, swing in swings.items() if swing.before != swing.after}
