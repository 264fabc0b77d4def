"""What a skirmish holds beyond any Fate fight: how far its map has been laid."""

from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side

ZONES = 10
"""On the map, besides Hero Start."""
HERO_START = "Hero Start"


class Skirmish(Fight, kind="skirmish"):
    """Heroes against a few foes."""

    mapped: bool = True
    """False if positions are left to the table."""
    start: str = ""
    """The place of Hero Start, once the map is complete."""
    obstacle_cards: list[str] | None = None
    """The obstacles that were put on cards and are not yet laid, if they were declared first."""

    @property
    def map_is_unfinished(self) -> bool:
        return self.mapped and not self.start

    @property
    def unplaced(self) -> list[Character]:
        """The foes who are still to be put on the map."""
        if not self.mapped:
            return []
        return [each for each in self.standing(Side.AUTARCH) if not each.zone]

    @property
    def ready(self) -> bool:
        """Whether the set-up is complete."""
        if self.map_is_unfinished or self.unplaced:
            return False
        return any(not each.ours for each in self.characters.values())
