"""A fact of the story that can be invoked."""

from warlog.domain.core.values import Choice, Value
from warlog.domain.model.fate.terms import Side


class Scope(Choice):
    """What an aspect belongs to, and so how long it lasts."""

    CAMPAIGN = "campaign"
    MISSION = "mission"
    SCENE = "scene"
    MINOR = "minor"
    CONSEQUENCE = "consequence"
    FIXED = "fixed"
    """Part of a character, unit or place. It cannot be overcome."""


class Aspect(Value):
    """An aspect in play, with its free invokes."""

    id: str
    name: str
    scope: Scope
    side: Side
    """Who holds its free invokes."""
    invokes: int = 0
    on: str = ""
    """The character, zone, scene or region that it sits on."""
    holder: str = ""
    """The character who made it, or who relies on it."""
    loot: bool = False
    """A burglar's haul, which the next upkeep turns into luxury dice."""
    skill: str = ""
    """The one that it was made with, if it is a minor advantage."""
    obstacle: bool = False
    """Whether it slows all but its holder in the zone that it is on."""
    doom: bool = False
    """Whether it ends with its last free invoke, and in no other way."""
