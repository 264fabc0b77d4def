"""What placing any unit has in common: its options, and where it may stand."""

from typing import Annotated, TypeVar

from warlog.domain.core import limits
from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.encounters.overworld.events.setup import UnitPlaced
from warlog.domain.encounters.overworld.mechanics.arrival import board
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.units import AnyUnit, Army, Unit
from warlog.domain.encounters.overworld.state import War

MOST_UNITS = 1_000

T = TypeVar("T")

At = Annotated[Hex, Option(Takes.HEX, "Where it stands.")]
Movement = Annotated[Amount | None, Option(Takes.NUMBER, "What it may spend on a move. Default 2.")]
Controller = Annotated[
    str | None,
    Option(Takes.PLAYER, "A player, or gm. Default: whoever has the army there.", flag="for"),
]
StartsApart = Annotated[bool, Switch("Do not go aboard the army there.")]


def first_given(*figures: T | None) -> T:
    """The first figure that is not None, such as the unit's own, its kind's or the default."""
    return next(each for each in figures if each is not None)


def controller_at(war: War, typed: str | None, hex: Hex) -> str:
    """Whoever was named, or else whoever has the army in that hex."""
    if typed:
        return war.find_controller(typed)
    if army := war.army_at(hex):
        return army.controller
    raise Refused(f"No army stands in {hex}, so say who controls this one: a player, or gm.")


def place_unit(war: War, unit: AnyUnit, *, apart: bool = False) -> None:
    """Put it on the map. An army and those in its hex join up, unless they are kept `apart`."""
    limits.at_most(MOST_UNITS, len(war.units) + 1, "the units of a war")
    war.map.require_passable(unit.hex)
    for other in war.standing_in(unit.hex, Unit):
        if not _may_share_a_hex(unit, other):
            raise Refused(f"{unit.hex} is taken by {other.name}.")
    war.record(UnitPlaced(unit=unit, late=bool(war.exchange)))
    if not apart:
        board(war, unit.id)


def _may_share_a_hex(unit: Unit, other: Unit) -> bool:
    """An army shares only with its own side's commanders and attachés."""
    if isinstance(unit, Army) and isinstance(other, Army):
        return False
    if isinstance(unit, Army) or isinstance(other, Army):
        return unit.side is other.side
    return True
