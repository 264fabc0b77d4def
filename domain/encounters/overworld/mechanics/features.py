"""Putting caches and perils on the map, and finding empty hexes for things."""

from collections.abc import Mapping

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.events.setup import CachePlaced, PerilPlaced
from warlog.domain.encounters.overworld.pieces.features import Cache, Peril
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.units import Unit
from warlog.domain.encounters.overworld.state import War


def place_cache(war: War, hex: Hex, cache: Cache) -> None:
    """A hex holds one cache at most."""
    _require_room(war, hex, war.caches)
    war.record(CachePlaced(at=hex, cache=cache))


def place_peril(war: War, hex: Hex, peril: Peril) -> None:
    """A hex holds one peril at most."""
    _require_room(war, hex, war.perils)
    war.record(PerilPlaced(at=hex, peril=peril))


def _require_room(war: War, hex: Hex, placed: Mapping[Hex, Cache | Peril]) -> None:
    war.map.require_passable(hex)
    if hex in placed:
        raise Refused(f"{placed[hex].name} already lies in {hex}.")


def occupied_hexes(war: War) -> set[Hex]:
    """Those with a unit, a cache or a peril."""
    with_units = (unit.hex for unit in war.on_map(Unit))
    return {*with_units, *war.caches, *war.perils}


def vacant_hexes(war: War, side: Side | None = None) -> list[Hex]:
    """The empty hexes, starting from a side's own edge or, with no side, from the middle."""
    size = war.map.size
    row = size.middle.row
    column = {Side.PLAYERS: 1, Side.GM: size.width, None: size.middle.column}[side]
    occupied = occupied_hexes(war)
    vacant = [hex for hex in war.map.costs if hex not in occupied]
    return sorted(vacant, key=lambda hex: (abs(hex.column - column), abs(hex.row - row)))


def first_vacant_hex(war: War, side: Side | None = None) -> Hex | None:
    return next(iter(vacant_hexes(war, side)), None)
