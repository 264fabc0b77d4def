"""What is left to do of an action. A fight keeps those that wait for the table."""

from typing import Annotated, Literal

from pydantic import Field

from warlog.domain.core.values import Value
from warlog.domain.model.fate.checks import Check
from warlog.domain.model.fate.terms import Track


class Hit(Value):
    """Stress to be absorbed."""

    task: Literal["hit"]
    who: str
    stress: int
    track: Track | None
    """None where the target chooses."""
    both_tracks: bool = False
    """Whether a box may be marked on each track."""


class Scorch(Value):
    """A backlash, whose caster must say what the region loses."""

    task: Literal["scorch"]
    who: str
    deficit: int


class Sequel(Value):
    """A step that needs no choice, such as the next zone of a move."""

    task: Literal["sequel"]
    key: str
    who: str
    about: tuple[str, ...] = ()
    check: Check | None = None


Task = Annotated[Hit | Scorch | Sequel, Field(discriminator="task")]


def hit(who: str, stress: int, track: Track | None, *, both_tracks: bool = False) -> Hit:
    return Hit(task="hit", who=who, stress=stress, track=track, both_tracks=both_tracks)


def sequel(key: str, who: str, *about: object, check: Check | None = None) -> Sequel:
    return Sequel(task="sequel", key=key, who=who, about=tuple(map(str, about)), check=check)


def stress_cards(who: str, count: int, cause: str) -> Sequel:
    return sequel("cards", who, count, cause)
