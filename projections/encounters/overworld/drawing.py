"""Hexes as text: outlined and numbered where they fit the screen, and bare where they do not."""

from collections.abc import Iterator, Mapping

from warlog.domain.encounters.overworld.hexes import Hex
from warlog.domain.encounters.overworld.terrain import CLEAR, HexMap
from warlog.projections.maps import SCREEN

OUTLINED_COLUMNS = (SCREEN - 1) // 5
BARE_COLUMNS = 36


class Sheet:
    """Lines that can be written on anywhere."""

    def __init__(self) -> None:
        self._lines: dict[int, list[str]] = {}

    def write(self, x: int, y: int, text: str) -> None:
        self._lines.setdefault(y, [" "] * SCREEN)[x : x + len(text)] = text

    def __iter__(self) -> Iterator[str]:
        return ("".join(self._lines[y]).rstrip() for y in sorted(self._lines))


def draw(map: HexMap, counters: Mapping[Hex, str]) -> list[str]:
    """`counters` are up to three characters for each hex that has something in it."""
    width = map.size.width
    if width <= OUTLINED_COLUMNS:
        return list(_outlined(map, counters))
    lines: list[str] = []
    for first in range(1, width + 1, BARE_COLUMNS):
        lines += ["", *_bare(map, counters, range(first, min(first + BARE_COLUMNS, width + 1)))]
    return lines[1:]


def _outlined(map: HexMap, counters: Mapping[Hex, str]) -> Sheet:
    sheet = Sheet()
    for hex, terrain in map.terrain.items():
        x, y = 5 * (hex.column - 1), 2 * hex.row + map.lowered.lowers(hex.column)
        ground = "_" if terrain.id == CLEAR else terrain.symbol
        if hex.row == 1:
            sheet.write(x + 1, y - 1, "____")
        sheet.write(x, y, f"/{hex}\\")
        sheet.write(x, y + 1, f"\\{counters.get(hex, '').center(3, ground)}{ground}/")
    return sheet


def _bare(map: HexMap, counters: Mapping[Hex, str], columns: range) -> Sheet:
    """Neighbouring columns fall on different lines, so their counters can overlap by one."""
    sheet, terrains, height = Sheet(), map.terrain, map.size.height
    for column in columns:
        x, drop = 3 + 2 * (column - columns.start), map.lowered.lowers(column)
        for y in (drop, 2 * height + 2 + drop):
            sheet.write(x + 1, y, f"{column:02d}")
        for row in range(1, height + 1):
            terrain = terrains[hex := Hex.at(column, row)]
            clear = terrain.id == CLEAR
            counter = counters.get(hex, terrain.symbol).center(3, " " if clear else terrain.symbol)
            sheet.write(x, 2 * row + drop, counter)
    for row in range(1, height + 1):
        sheet.write(0, 2 * row, f"{row:02d}")
        sheet.write(5 + 2 * len(columns), 2 * row + 1, f"{row:02d}")
    return sheet
