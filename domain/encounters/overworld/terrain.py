"""The ground that a war is fought over, and the text that it is written in."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from statistics import mode
from typing import Annotated, Self

from pydantic import Field

from warlog.domain.core import limits
from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Mistakes, Refused, Unreadable
from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.values import Count, Value
from warlog.domain.encounters.overworld.hexes import Hex, Lowered, Size, around, distance

CLEAR = "clear"
COMMENT = ";"

_LOWERED = re.compile(r"lowered[ _-]columns\s*[:=]\s*(even|odd)", re.IGNORECASE | re.ASCII)


class Terrain(Listing, section="overworld_terrain", noun="terrain"):
    symbol: Annotated[str, Field(pattern=r"^[!-:<-~]$")]
    cost: Count | None = None
    """None where it cannot be entered."""
    perilous: bool = False

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        first = next(t for t in book.all(Terrain).values() if t.symbol == self.symbol)
        if first.id != self.id:
            yield f"symbol: {self.symbol} already stands for {first.id}"


class HexMap(Value):
    rows: tuple[str, ...]
    """A symbol for each hex."""
    legend: tuple[Terrain, ...]
    lowered: Lowered = Lowered.EVEN

    @classmethod
    def blank(cls, size: Size, book: Rulebook) -> Self:
        terrains = book.all(Terrain)
        rows = (terrains[CLEAR].symbol * size.width,) * size.height
        return cls(rows=rows, legend=tuple(terrains.values()))

    @property
    def size(self) -> Size:
        return Size(len(self.rows[0]), len(self.rows))

    @property
    def terrain(self) -> Mapping[Hex, Terrain]:
        """Every hex, column by column."""
        return _terrain(self)

    @property
    def costs(self) -> Mapping[Hex, int]:
        """Every hex that can be entered."""
        return _costs(self)

    def neighbours(self, hex: Hex) -> list[Hex]:
        return [each for each in around(hex, self.lowered) if each in self.terrain]

    def distance(self, start: Hex, end: Hex) -> int:
        return distance(start, end, self.lowered)

    def laid(self, symbols: Mapping[Hex, str]) -> Self:
        rows = [list(row) for row in self.rows]
        for hex, symbol in symbols.items():
            rows[hex.row - 1][hex.column - 1] = symbol
        return self.but(rows=tuple(map("".join, rows)))

    def require_inside(self, hex: Hex) -> None:
        if hex not in self.terrain:
            corner = Hex.at(self.size.width, self.size.height)
            raise Refused(f"{hex} is off the map, which runs from 0101 to {corner}.")

    def require_passable(self, hex: Hex) -> None:
        self.require_inside(hex)
        if hex not in self.costs:
            raise Refused(f"{hex} is {self.terrain[hex].name.lower()}, and nothing can enter it.")


def read_map(text: str, book: Rulebook) -> HexMap:
    """A line for each row and a symbol for each hex. Spaces are ignored."""
    legend = tuple(book.all(Terrain).values())
    rows: dict[int, str] = {}
    lowered = Lowered.EVEN
    for number, line in enumerate(text.splitlines(), start=1):
        written = line.partition(COMMENT)[0].strip()
        if setting := _LOWERED.fullmatch(written):
            lowered = Lowered(setting[1])
        elif written:
            rows[number] = "".join(written.split())
    if not rows:
        raise Unreadable("The map has no rows.")
    limits.at_most(limits.MAP_SIDE, max(len(rows), *map(len, rows.values())), "the side of a map")
    if mistakes := list(_mistakes(rows, legend)):
        raise Mistakes("The map", mistakes)
    return HexMap(rows=tuple(rows.values()), legend=legend, lowered=lowered)


def _mistakes(rows: Mapping[int, str], legend: Iterable[Terrain]) -> Iterator[str]:
    known = {each.symbol: f"{each.symbol} ({each.name.lower()})" for each in legend}
    width = mode(map(len, rows.values()))
    for number, row in rows.items():
        if strange := [repr(symbol) for symbol in dict.fromkeys(row) if symbol not in known]:
            yield f"line {number}: no terrain is {either(strange)}. Use {either(known.values())}."
        elif len(row) != width:
            found = counted(len(row), "hex", "hexes")
            yield f"line {number}: this row has {found}, and the map is {width} wide."


@lru_cache(maxsize=8)
def _terrain(map: HexMap) -> dict[Hex, Terrain]:
    by_symbol = {each.symbol: each for each in map.legend}
    return {
        Hex.at(column, row): by_symbol[symbol]
        for column, symbols in enumerate(zip(*map.rows, strict=True), start=1)
        for row, symbol in enumerate(symbols, start=1)
    }


@lru_cache(maxsize=8)
def _costs(map: HexMap) -> dict[Hex, int]:
    return {hex: terrain.cost for hex, terrain in map.terrain.items() if terrain.cost}
