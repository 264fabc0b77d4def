"""Putting a unit on the map before the war begins."""

from collections.abc import Iterator
from typing import Annotated, TypeVar

from warlog.domain.core import limits
from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.values import Amount
from warlog.domain.encounters.overworld.arrival import board
from warlog.domain.encounters.overworld.hexes import Hex
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import AnyUnit, Army, Side, Unit

MOST_UNITS = 1_000

T = TypeVar("T")

At = Annotated[Hex, Option(Takes.HEX, "Where it stands.")]
Movement = Annotated[Amount | None, Option(Takes.NUMBER, "What it may spend on a move. Default 2.")]


class UnitPlaced(Event[War], name="overworld.unit-placed"):
    unit: AnyUnit

    def apply(self, war: War) -> None:
        war.units[self.unit.id] = self.unit


def first_given(*figures: T | None) -> T:
    """Of the unit's own figure, its kind's and the default, the first that there is."""
    return next(each for each in figures if each is not None)


def deploy(war: War, unit: AnyUnit, *, apart: bool = False) -> None:
    limits.at_most(MOST_UNITS, len(war.units) + 1, "the units of a war")
    war.map.require_passable(unit.hex)
    for other in war.standing_in(unit.hex, Unit):
        if not _may_share_a_hex(unit, other):
            raise Refused(f"{unit.hex} is taken by {other.name}.")
    war.record(UnitPlaced(unit=unit))
    if not apart:
        board(war, unit.id)


def _may_share_a_hex(unit: Unit, other: Unit) -> bool:
    armies = [each for each in (unit, other) if isinstance(each, Army)]
    return not armies or (len(armies) == 1 and unit.side is other.side)


def vacant(war: War, side: Side | None = None) -> Iterator[Hex]:
    """Empty hexes, starting from a side's own edge or, with none, from the middle."""
    size = war.map.size
    column = {Side.PLAYERS: 1, Side.GM: size.width, None: (size.width + 1) // 2}[side]
    row = (size.height + 1) // 2
    taken = {*war.caches, *war.perils, *(unit.at for unit in war.units.values())}
    nearest = sorted(war.map.costs, key=lambda h: (abs(h.column - column), abs(h.row - row)))
    return (hex for hex in nearest if hex not in taken)
