"""Where the squares of a tile battle go, and the tokens on them."""

from warlog.projections.html.boards.spaces import Space, packed
from warlog.projections.maps import Cell

_SIDE = 44


def tile_at(cell: Cell) -> Space:
    discs = packed(cell.tokens, _SIDE / 2, _SIDE / 2, _SIDE)
    return Space(cell, cell.x * _SIDE, cell.y * _SIDE, _SIDE, _SIDE, discs)
