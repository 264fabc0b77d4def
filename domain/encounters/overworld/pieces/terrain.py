"""The ground that a war is fought over."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field

from warlog.domain.core.errors import Refused
from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.values import Count, Value
from warlog.domain.encounters.overworld.pieces.hexes import Hex, Lowered, Size, around, distance

CLEAR = "clear"


class Terrain(Listing, section="overworld_terrain", noun="terrain"):
    """A kind of ground."""

    symbol: Annotated[str, Field(pattern=r"^[!-:<-~]$")]
    """Any visible ASCII character but `;`, which starts a comment in a written map."""
    cost: Count | None = None
    """The movement that is spent to enter it. None where it cannot be entered."""
    perilous: bool = False

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        first = next(each for each in book.all(Terrain).values() if each.symbol == self.symbol)
        if first.id != self.id:
            yield f"symbol: {self.symbol} already stands for {first.id}"


class HexMap(Value):
    """The terrain of every hex. It has its own legend, so a later pack cannot change it."""

    rows: tuple[str, ...]
    """A symbol for each hex."""
    legend: tuple[Terrain, ...]
    lowered: Lowered = Lowered.EVEN

    @classmethod
    def blank(cls, size: Size, book: Rulebook) -> Self:
        """Clear ground from edge to edge."""
        terrains = book.all(Terrain)
        row = terrains[CLEAR].symbol * size.width
        return cls(rows=(row,) * size.height, legend=tuple(terrains.values()))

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

    def with_symbols(self, symbols: Mapping[Hex, str]) -> Self:
        """A copy with the ground of some hexes changed."""
        rows = [list(row) for row in self.rows]
        for hex, symbol in symbols.items():
            rows[hex.row - 1][hex.column - 1] = symbol
        return self.but(rows=tuple("".join(row) for row in rows))

    def require_inside(self, hex: Hex) -> None:
        if hex not in self.terrain:
            corner = Hex.at(self.size.width, self.size.height)
            raise Refused(f"{hex} is off the map, which runs from 0101 to {corner}.")

    def require_passable(self, hex: Hex) -> None:
        self.require_inside(hex)
        if hex not in self.costs:
            raise Refused(f"{hex} is {self.terrain[hex].name.lower()}, and nothing can enter it.")


@lru_cache(maxsize=8)
def _terrain(map: HexMap) -> dict[Hex, Terrain]:
    by_symbol = {each.symbol: each for each in map.legend}
    terrain = {}
    for column in range(1, map.size.width + 1):
        for row, symbols in enumerate(map.rows, start=1):
            terrain[Hex.at(column, row)] = by_symbol[symbols[column - 1]]
    return terrain


@lru_cache(maxsize=8)
def _costs(map: HexMap) -> dict[Hex, int]:
    return {hex: terrain.cost for hex, terrain in map.terrain.items() if terrain.cost}
