"""The campaign in figures: how it stood season by season, and who has been lucky."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple, Self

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

_AUTARCH = "The Autarch's side"
_RESOURCE_DICE = "Resource dice"
_AT_HOME = "Heroes between missions"


class _Spread(NamedTuple):
    mean: float
    variance: float


_FATE_ROLL = _Spread(mean=0, variance=8 / 3)
_D6 = _Spread(mean=3.5, variance=35 / 12)


class Standing(NamedTuple):
    """The figures that are charted."""

    stability: int
    regions: int
    army: int

    @classmethod
    def of(cls, world: World) -> Self:
        stronghold = world.stronghold
        return cls(stronghold.stability, len(world.held), sum(stronghold.army.values()))


@dataclass
class Luck:
    """What someone has rolled, beside what they could expect."""

    rolls: int = 0
    total: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, value: int, spread: _Spread) -> None:
        self.rolls += 1
        self.total += value
        self.expected += spread.mean
        self.variance += spread.variance

    @property
    def deviations(self) -> float:
        """How many standard deviations the total is above what was expected."""
        return (self.total - self.expected) / sqrt(self.variance)


@dataclass
class Stats:
    """What `stats` shows, and the charts of the pages."""

    seasons: dict[Date, Standing] = field(default_factory=dict)
    """As each season ended, or as the latest stands."""
    luck: defaultdict[str, Luck] = field(default_factory=lambda: defaultdict(Luck))

    @classmethod
    def of(cls, entries: Iterable[tuple[Entry, World]]) -> Self:
        """From each entry, with the world that it left."""
        stats = cls()
        for entry, world in entries:
            stats.seasons[entry.header.moment.date] = Standing.of(world)
            for roll in stored_rolls(entry.header.rolls):
                stats._count(roll, world)
        return stats

    def charts(self) -> Iterator[Chart]:
        labels = [f"Y{date.year} {date.season.label[:3]}" for date in self.seasons]
        standings = self.seasons.values()
        yield Chart("Stability", labels, [each.stability for each in standings])
        yield Chart("Regions", labels, [each.regions for each in standings])
        yield Chart("Army", labels, [each.army for each in standings])

    def blocks(self) -> Iterator[Block]:
        yield Heading("Season by season", 1)
        yield from self.charts()
        yield Heading("Luck")
        if rows := [_luck_row(who, luck) for who, luck in self.luck.items()]:
            yield Table(("Who", "Rolls", "Total", "Expected", "Standard deviations"), rows)
        else:
            yield Paragraph("No dice have been rolled yet.")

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
                self.luck[_RESOURCE_DICE].add(int(face), _D6)
        elif roll.kind is RollKind.FATE and not roll.secret:
            self.luck[_roller(roll.label, world)].add(Draw.parse(roll.faces).value, _FATE_ROLL)


def _roller(label: str, world: World) -> str:
    """A hero's roll is their player's, while they have one."""
    under_way = (world.encounter, world.mission, *world.departed)
    for aggregate in under_way:
        if isinstance(aggregate, Encounter) and aggregate.player_of(label):
            return aggregate.player_of(label)
        if isinstance(aggregate, Mission) and label in aggregate.seats:
            return aggregate.seats[label].player
    if label not in world.heroes:
        return _AUTARCH
    is_in_play = any(isinstance(each, Encounter | Mission) for each in under_way)
    return world.name_of(label) if is_in_play else _AT_HOME


def _luck_row(who: str, luck: Luck) -> tuple[str, ...]:
    deviations = f"{luck.deviations:+.1f}"
    if abs(luck.deviations) > 1:
        deviations = by_sign(deviations, luck.deviations)
    return who, str(luck.rolls), str(luck.total), f"{luck.expected:g}", deviations
