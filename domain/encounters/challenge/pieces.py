"""The scenes of the challenge phase, and the table that gives a challenge its skills."""

from warlog.domain.core.rulebook import Listing
from warlog.domain.core.values import Choice, Value
from warlog.domain.model.fate.terms import Conflict, Skill


class Scene(Value):
    """A challenge to overcome, or a chance to work towards an aspect."""

    id: str
    title: str
    difficulty: int | None = None
    """None for an advantage scene."""
    skills: tuple[Skill, ...] = ()
    suns: int = 0
    moons: int = 0
    complicable: bool = False
    """Whether the Autarch may still offer a complication."""

    @property
    def is_challenge(self) -> bool:
        return self.difficulty is not None

    @property
    def opposition(self) -> int:
        """What the next attempt at a challenge is against: the moons, and then the difficulty."""
        assert self.difficulty is not None
        return self.moons or self.difficulty


class Ending(Choice):
    """How a scene closed."""

    COMPLETED = "completed"
    FAILED = "failed"
    DROPPED = "dropped"
    """It lost its heroes, or was open when the phase ended."""
    DONE = "done"
    """An advantage scene had its attempt."""


class SkillRow(Listing, section="challenges", noun="row of skills"):
    """The skills that a challenge allows before each conflict, when its draw begins so."""

    faces: str
    diplomacy: tuple[Skill, ...]
    infiltration: tuple[Skill, ...]
    skirmish: tuple[Skill, ...]
    warfare: tuple[Skill, ...]

    def skills_for(self, conflict: Conflict) -> tuple[Skill, ...]:
        columns = {
            Conflict.DIPLOMACY: self.diplomacy,
            Conflict.INFILTRATION: self.infiltration,
            Conflict.SKIRMISH: self.skirmish,
            Conflict.WARFARE: self.warfare,
        }
        return columns[conflict]
