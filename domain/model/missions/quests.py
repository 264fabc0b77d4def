"""The minor factions' quests, the Severing, and what the Stronghold has won of them."""

from __future__ import annotations

from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.core.rulebook import Listing
from warlog.domain.core.values import Amount
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.regions.region import Troops
from warlog.domain.model.stronghold.developments import Boon, Effect

PELAKHAR = "pelakhar"
CALL_TO_ARMS = "a-call-to-arms"
GAUNTLET = "run-the-gauntlet"
FOREST = "the-animaelic-forest"
SEVERING = (CALL_TO_ARMS, GAUNTLET, FOREST)
"""The three quests that together win the campaign."""


class Quest(Listing, section="quests", noun="quest"):
    """A mission with a fixed conflict and difficulty, and a reward of its own."""

    faction: str = ""
    """Who offers it. The steps of the Severing have none."""
    conflict: Conflict
    difficulty: Amount
    against_empire: bool = False
    effects: tuple[Effect, ...] = ()
    unit: str = ""
    """A unit that it wins."""
    hosted: bool = False
    """Whether one hero of the party carries the reward."""
    aspect_per_issue_lost: bool = False
    reward: str = ""

    @property
    def artifact(self) -> Boon:
        return Boon(id=self.id, name=self.name, effects=self.effects)


class Quests(Aggregate, kind="quests"):
    """What quests have left behind, besides their artifacts."""

    host: str = ""
    """The hero who carries the Djinn."""
    gauntlet_run: bool = False
    pledged: tuple[Troops, ...] = ()
    pelakhar_content_in: int = 0
    """The last year in which Pelakhar was won or saw warfare."""
    slain: tuple[str, ...] = ()
    """Named monsters who fell, and do not return for another attempt."""

    def restate(self, **changes: object) -> None:
        """Change some of its fields. Its one event repeats the others."""
        figures = self.model_dump(exclude={"id", "version"}) | changes
        self.record(QuestsAdvanced.model_validate(figures | {"changed": tuple(changes)}))


class QuestsOpened(Creation[Quests], name="quests.opened"):
    def create(self, id: str) -> Quests:
        return Quests(id=id)


class QuestsAdvanced(Event[Quests], name="quests.advanced"):
    changed: tuple[str, ...]
    """Which of the figures are news."""
    host: str = ""
    gauntlet_run: bool = False
    pledged: tuple[Troops, ...] = ()
    pelakhar_content_in: int = 0
    slain: tuple[str, ...] = ()

    def apply(self, quests: Quests) -> None:
        quests.slain = self.slain
        quests.host = self.host
        quests.gauntlet_run = self.gauntlet_run
        quests.pledged = self.pledged
        quests.pelakhar_content_in = self.pelakhar_content_in
