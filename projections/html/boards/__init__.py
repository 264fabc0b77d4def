"""Where the cells and tokens of a board go. `templates/boards/` draws them."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.projections.html.boards.hexes import hex_at
from warlog.projections.html.boards.spaces import Space
from warlog.projections.html.boards.tiles import tile_at
from warlog.projections.html.boards.zones import Zone, zones
from warlog.projections.maps import Grid, Map

_BORDER = 2


class MapLayout(NamedTuple):
    """A board, in the units of its SVG. What is inside a cell is placed from the cell's corner."""

    shapes: Sequence[Zone | Space]
    width: float
    height: float
    border: int = _BORDER


def lay_out_map(board: Map) -> MapLayout:
    """The board must have a cell."""
    left = min(cell.x for cell in board.cells)
    top = min(cell.y for cell in board.cells)
    cells = [cell._replace(x=cell.x - left, y=cell.y - top) for cell in board.cells]
    shapes: Sequence[Zone | Space]
    match board.grid:
        case Grid.ZONES:
            shapes = zones(cells)
        case Grid.TILES:
            shapes = [tile_at(cell) for cell in cells]
        case Grid.HEXES:
            shapes = [hex_at(cell) for cell in cells]
    right = max(shape.x + shape.width for shape in shapes)
    bottom = max(shape.y + shape.height for shape in shapes)
    return MapLayout(shapes, width=right + 2 * _BORDER, height=bottom + 2 * _BORDER)
