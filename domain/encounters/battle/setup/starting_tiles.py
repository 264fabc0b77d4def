"""The tiles in which each side may start, given who has been placed already."""

from typing import NamedTuple

from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.pieces.compass import EDGES, Tile
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.pieces.terms import Terms
from warlog.domain.encounters.battle.state import Battle

TILES_APART = 2
"""The least distance between revealed opponents, which leaves a whole tile between them."""


class Position(NamedTuple):
    """A figure or a decoy, as the limits on set-up see it."""

    side: Side
    tile: Tile
    hidden: bool


def positions_taken(battle: Battle, *, ignoring: Individual | None = None) -> set[Position]:
    """Those of everyone on the map. One who is being placed again does not hinder itself."""
    positions = set()
    for who in battle.present():
        if who is not ignoring:
            hidden = who.area is None
            positions |= {Position(who.side, area.tile, hidden) for area in who.places}
    return positions


def why_not_start(terms: Terms, taken: set[Position], new: Position) -> str | None:
    """A position must be legal in itself, and leave the other side one that is."""
    if reason := _why_not_stand(terms, taken, new):
        return reason
    other = new.side.other
    then_taken = taken | {new}
    if all(_why_not_stand(terms, then_taken, each) for each in _every_position(terms, other)):
        return f"it would leave the {other} no legal tile"
    return None


def open_tiles(terms: Terms, taken: set[Position], side: Side) -> set[Tile]:
    """Those in which another of that side could start."""
    positions = _every_position(terms, side)
    return {each.tile for each in positions if not why_not_start(terms, taken, each)}


def require_room(battle: Battle) -> None:
    """Refuse terms or walls under which the fight could never begin."""
    if not battle.terms.kind.mapped:
        return
    taken = positions_taken(battle)
    if not all(open_tiles(battle.terms, taken, side) for side in Side):
        raise Refused("The walls and the tiles allowed leave no legal way to place both sides.")


def _every_position(terms: Terms, side: Side) -> list[Position]:
    """One in each tile that is not all wall."""
    tiles = dict.fromkeys(area.tile for area in terms.map.floor)
    return [Position(side, tile, hidden=side is terms.ambushers) for tile in tiles]


def _why_not_stand(terms: Terms, taken: set[Position], new: Position) -> str | None:
    if reason := _why_not_use_tile(terms, taken, new):
        return reason
    opponents = sorted(each for each in taken if each.side is not new.side)
    for opponent in opponents:
        if reason := _why_not_stand_near(opponent, new):
            return reason
    return None


def _why_not_use_tile(terms: Terms, taken: set[Position], new: Position) -> str | None:
    """A side keeps to the tiles that are listed for it or, lacking the advantage, to one edge."""
    if allowed := terms.starting_tiles(new.side):
        return None if new.tile in allowed else f"the {new.side} is confined to {either(allowed)}"
    if new.side is terms.advantaged:
        return None
    tiles = {each.tile for each in taken if each.side is new.side} | {new.tile}
    if any(tiles <= edge for edge in EDGES):
        return None
    return f"the {new.side} lacks the advantage, and keeps to the three tiles of one edge"


def _why_not_stand_near(opponent: Position, new: Position) -> str | None:
    """Only one side begins hidden, so at most one of the two is a decoy."""
    distance = opponent.tile.distance(new.tile)
    if opponent.hidden or new.hidden:
        if distance == 0:
            return "a decoy may not share a tile with an individual of the other side"
    elif distance < TILES_APART:
        too_near = f"the {opponent.side} in tile {opponent.tile}"
        return f"a whole empty tile must separate it from {too_near}"
    return None
