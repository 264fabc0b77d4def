"""The map and foes that the game master has ready for a mission."""

from warlog.domain.core.values import Choice, Value
from warlog.domain.model.campaign.mission_plan import MissionPlan


class PlayedAs(Choice):
    """The kinds of encounter that can decide a mission."""

    DIPLOMACY = "diplomacy"
    INFILTRATION = "infiltration"
    SKIRMISH = "skirmish"
    WARFARE = "warfare"
    BATTLE = "battle"
    OVERWORLD = "overworld"


class Preparation(Value):
    """A file for `KIND start --from`, kept until its mission's conflict starts from it."""

    plan: MissionPlan
    kind: PlayedAs
    file: str
    """Its text."""
