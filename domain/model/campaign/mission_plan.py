"""What the Stronghold means to attempt."""

from warlog.domain.core.values import Choice, Value


class MissionType(Choice):
    CONQUEST = "conquest"
    ALLIANCE = "alliance"
    SABOTAGE = "sabotage"
    ASSASSINATION = "assassination"
    HEIST = "heist"
    QUEST = "quest"
    THREAT = "threat"
    SCHEME = "scheme"
    FINALE = "finale"


class MissionPlan(Value):
    """A type of mission and its target. Whether it is legal is asked when it is used."""

    type: MissionType
    target: str = ""
    """The id of a region, faction, leader, quest, threat or scheme, as the type requires."""

    def __str__(self) -> str:
        """As it is typed: `conquest sightrock`."""
        return f"{self.type} {self.target}".strip()
