"""What happens only in a skirmish. The rest of its events are those of every Fate fight."""

from __future__ import annotations

from warlog.domain.core.events import Event
from warlog.domain.encounters.skirmish.state import Skirmish
from warlog.domain.fate.events import FightOpened


class SkirmishOpened(FightOpened[Skirmish], name="skirmish.opened"):
    mapped: bool = True

    def create(self, id: str) -> Skirmish:
        return Skirmish(id=id, **self.figures)


class ObstaclesDealt(Event[Skirmish], name="skirmish.obstacles-dealt"):
    left: tuple[str, ...]

    def apply(self, skirmish: Skirmish) -> None:
        skirmish.obstacle_cards = list(self.left)


class MapCompleted(Event[Skirmish], name="skirmish.map-completed"):
    start: str

    def apply(self, skirmish: Skirmish) -> None:
        skirmish.start = self.start
