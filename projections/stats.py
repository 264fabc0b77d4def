"""The campaign in figures: how it stood season by season, and who has been lucky."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple

from warlog.domain.core.dice.draws import Draw
from warlog.domain.core.dice.rolls import Roll, RollKind
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.entries import Entry
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Mission
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.world import World
from warlog.domain.stored import stored_rolls
from warlog.projections.page import Block, Chart, Heading, Paragraph, Table, by_sign

AUTARCH, RESOURCE_DICE = "The Autarch's side", "Resource dice"
FATE_MEAN, FATE_VARIANCE = 0, 8 / 3
D6_MEAN, D6_VARIANCE = 3.5, 35 / 12


class Standing(NamedTuple):
    stability: int
    regions: int
    army: int

    @classmethod
    def of(cls, world: World) -> "Standing":
        held = world.stronghold
        return cls(held.stability, len(world.held), sum(held.army.values()))


@dataclass
class Luck:
    rolls: int = 0
    total: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, value: int, mean: float, variance: float) -> None:
        self.rolls += 1
        self.total += value
        self.expected += mean
        self.variance += variance

    @property
    def deviations(self) -> float:
        return (self.total - self.expected) / sqrt(self.variance)


@dataclass
class Stats:
    seasons: dict[Date, Standing] = field(default_factory=dict)
    """As each season ended, or as the latest stands."""
    luck: defaultdict[str, Luck] = field(default_factory=lambda: defaultdict(Luck))

    @classmethod
    def of(cls, line: Iterable[tuple[Entry, World]]) -> "Stats":
        stats = cls()
        for entry, world in line:
            stats.seasons[entry.header.moment.date] = Standing.of(world)
            for roll in stored_rolls(entry.header.rolls):
                stats._count(roll, world)
        return stats

    def charts(self) -> Iterator[Chart]:
        labels = [f"Y{date.year} {date.season.label[:3]}" for date in self.seasons]
        for name in Standing._fields:
            yield Chart(
                name.title(), labels, [getattr(each, name) for each in self.seasons.values()]
            )

    def blocks(self) -> Iterator[Block]:
        yield Heading("Season by season", 1)
        yield from self.charts()
        yield Heading("Luck")
        rows = [
            (who, str(luck.rolls), str(luck.total), f"{luck.expected:g}", _luck(luck))
            for who, luck in self.luck.items()
        ]
        table = Table(("Who", "Rolls", "Total", "Expected", "Standard deviations"), rows)
        yield table if rows else Paragraph("No dice have been rolled yet.")

    def data(self) -> dict[str, Any]:
        return {
            "seasons": [
                {"season": str(date), **each._asdict()} for date, each in self.seasons.items()
            ],
            "luck": [
                {"who": who, "rolls": luck.rolls, "total": luck.total, "expected": luck.expected}
                for who, luck in self.luck.items()
            ],
        }

    def _count(self, roll: Roll, world: World) -> None:
        if roll.kind is RollKind.D6 and roll.label in list(Resource):
            for face in roll.faces.split(","):
                self.luck[RESOURCE_DICE].add(int(face), D6_MEAN, D6_VARIANCE)
        elif roll.kind is RollKind.FATE and not roll.secret:
            value = Draw.parse(roll.faces).value
            self.luck[_roller(roll.label, world)].add(value, FATE_MEAN, FATE_VARIANCE)


def _roller(label: str, world: World) -> str:
    for each in (world.encounter, world.mission, *world.departed):
        if isinstance(each, Encounter) and (player := each.player_of(label)):
            return player
        if isinstance(each, Mission) and label in each.seats:
            return each.seats[label].player
    return world.name_of(label) if label in world.heroes else AUTARCH


def _luck(luck: Luck) -> str:
    return by_sign(f"{luck.deviations:+.1f}", round(luck.deviations / 2))
