"""Hexes as text: outlined and numbered where they fit the screen, and bare where they do not."""

from collections.abc import Mapping

from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.terrain import CLEAR, HexMap
from warlog.projections.maps import SCREEN

COUNTER_WIDTH = 3
"""The characters that show what is in a hex."""

_HEX_HEIGHT = 2
_OUTLINED_WIDTH = 5
_MOST_OUTLINED_COLUMNS = (SCREEN - 1) // _OUTLINED_WIDTH
_BARE_WIDTH = 2
"""Neighbouring columns are half a hex apart, so their counters can overlap by one."""
_MOST_BARE_COLUMNS = 36
_LEFT_MARGIN = 3
_RIGHT_GAP = 2


class _Sheet:
    """Rows of text that can be written on anywhere."""

    def __init__(self) -> None:
        self._rows: dict[int, list[str]] = {}

    def write(self, x: int, y: int, text: str) -> None:
        row = self._rows.setdefault(y, [" "] * SCREEN)
        row[x : x + len(text)] = text

    def rows(self) -> list[str]:
        return ["".join(self._rows[y]).rstrip() for y in sorted(self._rows)]


def draw(map: HexMap, counters: Mapping[Hex, str]) -> list[str]:
    """A map that is too wide even when bare is drawn in strips, one under another."""
    if map.size.width <= _MOST_OUTLINED_COLUMNS:
        return _outlined(map, counters)
    columns = range(1, map.size.width + 1)
    rows: list[str] = []
    for start in range(0, len(columns), _MOST_BARE_COLUMNS):
        if rows:
            rows.append("")
        rows += _bare(map, counters, columns[start : start + _MOST_BARE_COLUMNS])
    return rows


def _drop(map: HexMap, column: int) -> int:
    """How far down the page a column is shifted."""
    return _HEX_HEIGHT // 2 if map.lowered.lowers(column) else 0


def _outlined(map: HexMap, counters: Mapping[Hex, str]) -> list[str]:
    sheet = _Sheet()
    for hex, terrain in map.terrain.items():
        x = _OUTLINED_WIDTH * (hex.column - 1)
        y = _HEX_HEIGHT * hex.row + _drop(map, hex.column)
        ground = "_" if terrain.id == CLEAR else terrain.symbol
        counter = counters.get(hex, "").center(COUNTER_WIDTH, ground)
        if hex.row == 1:
            sheet.write(x + 1, y - 1, "____")
        sheet.write(x, y, f"/{hex}\\")
        sheet.write(x, y + 1, f"\\{counter}{ground}/")
    return sheet.rows()


def _bare(map: HexMap, counters: Mapping[Hex, str], columns: range) -> list[str]:
    """Columns are numbered above and below. Raised ones have their rows' numbers on the left."""
    sheet = _Sheet()
    terrains = map.terrain
    rows = range(1, map.size.height + 1)
    for place, column in enumerate(columns):
        x = _LEFT_MARGIN + _BARE_WIDTH * place
        drop = _drop(map, column)
        sheet.write(x + 1, drop, f"{column:02d}")
        sheet.write(x + 1, _HEX_HEIGHT * rows.stop + drop, f"{column:02d}")
        for row in rows:
            hex = Hex.at(column, row)
            terrain = terrains[hex]
            ground = " " if terrain.id == CLEAR else terrain.symbol
            counter = counters.get(hex, terrain.symbol).center(COUNTER_WIDTH, ground)
            sheet.write(x, _HEX_HEIGHT * row + drop, counter)
    right = _LEFT_MARGIN + _BARE_WIDTH * len(columns) + _RIGHT_GAP
    for row in rows:
        sheet.write(0, _HEX_HEIGHT * row, f"{row:02d}")
        sheet.write(right, _HEX_HEIGHT * row + 1, f"{row:02d}")
    return sheet.rows()
