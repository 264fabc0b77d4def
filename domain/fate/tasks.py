"""What is left to do of an action. A fight keeps those that wait for the table."""

from enum import StrEnum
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


class SequelKey(StrEnum):
    """The keys of the sequels that every fight has."""

    NEXT_TARGET = "next-target"
    FREE_ATTACK = "free-attack"
    LEAVE = "leave"
    STEP = "step"
    BACKLASH = "backlash"
    CARDS = "cards"


def hit(who: str, stress: int, track: Track | None, *, both_tracks: bool = False) -> Hit:
    return Hit(task="hit", who=who, stress=stress, track=track, both_tracks=both_tracks)


def sequel(key: str, who: str, *about: object, check: Check | None = None) -> Sequel:
    """The handler under `key` will be given `about` back, as strings."""
    return Sequel(task="sequel", key=str(key), who=who, about=tuple(map(str, about)), check=check)


def stress_cards(who: str, count: int, cause: str) -> Sequel:
    """They draw so many cards, and take the suns and moons as stress."""
    return sequel(SequelKey.CARDS, who, count, cause)


def backlash_check(who: str, mana: int) -> Sequel:
    """The caster checks Channeling against the mana spent."""
    return sequel(SequelKey.BACKLASH, who, mana)


def step_to(who: str, zone: str, *, passing: bool) -> Sequel:
    """One step of a move. With `passing`, they mean to go further."""
    return sequel(SequelKey.STEP, who, zone, int(passing))
