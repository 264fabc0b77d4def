"""Flat-topped hexes in columns, numbered as printed maps are."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Self

from warlog.domain.core import limits
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Choice, Notation, plain_dashes

HEX_NUMBER = re.compile(r"(?!00)[0-9]{2}(?!00)[0-9]{2}")

_SIZE = re.compile(r"\s*([1-9][0-9]{0,5})\s*[xX\u00d7]\s*([1-9][0-9]{0,5})\s*")


class Hex(Notation, str):
    """Column then row, from 01: `0305`."""

    __slots__ = ()

    @classmethod
    def at(cls, column: int, row: int) -> Self:
        return cls(f"{column:02d}{row:02d}")

    @classmethod
    def parse(cls, text: str) -> Self:
        if not HEX_NUMBER.fullmatch(text.strip()):
            raise Unreadable(f"{text!r} is not a hex. Write its column and row, like 0305.")
        return cls(text.strip())

    @property
    def column(self) -> int:
        return int(self[:2])

    @property
    def row(self) -> int:
        return int(self[2:])


class Lowered(Choice):
    """Which columns sit half a hex down."""

    EVEN = "even"
    ODD = "odd"

    def lowers(self, column: int) -> bool:
        if self is Lowered.EVEN:
            return column % 2 == 0
        return column % 2 == 1


@cache
def around(hex: Hex, lowered: Lowered) -> tuple[Hex, ...]:
    """Its neighbours on the largest map, in the order of their numbers."""
    column, row = hex.column, hex.row
    upper_row = row if lowered.lowers(column) else row - 1
    places = [
        (column - 1, upper_row),
        (column - 1, upper_row + 1),
        (column, row - 1),
        (column, row + 1),
        (column + 1, upper_row),
        (column + 1, upper_row + 1),
    ]
    return tuple(Hex.at(*at) for at in places if min(at) >= 1 and max(at) <= limits.MAP_SIDE)


def distance(start: Hex, end: Hex, lowered: Lowered) -> int:
    """The fewest steps between neighbours, whatever the terrain."""
    across = end.column - start.column
    down = _diagonal(end, lowered) - _diagonal(start, lowered)
    return (abs(across) + abs(down) + abs(across + down)) // 2


@cache
def _diagonal(hex: Hex, lowered: Lowered) -> int:
    """A number that is the same for all hexes on one slope down to the right."""
    if lowered is Lowered.EVEN:
        return hex.row - (hex.column + 1) // 2
    return hex.row - hex.column // 2


@dataclass(frozen=True, slots=True)
class Area(Notation):
    """One hex, or the block between two corners: `0101-0304`."""

    first: Hex
    last: Hex

    @classmethod
    def parse(cls, text: str) -> Self:
        first, dash, last = plain_dashes(text).partition("-")
        return cls(Hex.parse(first), Hex.parse(last if dash else first))

    def __str__(self) -> str:
        if self.first == self.last:
            return str(self.first)
        return f"{self.first}-{self.last}"

    def __iter__(self) -> Iterator[Hex]:
        left, right = sorted((self.first.column, self.last.column))
        top, bottom = sorted((self.first.row, self.last.row))
        for column in range(left, right + 1):
            for row in range(top, bottom + 1):
                yield Hex.at(column, row)


def hexes_in(areas: Iterable[Area]) -> tuple[Hex, ...]:
    """Each hex once, where areas overlap."""
    return tuple(dict.fromkeys(chain.from_iterable(areas)))


@dataclass(frozen=True, slots=True)
class Size(Notation):
    """Columns by rows: `12x8`."""

    width: int
    height: int

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _SIZE.fullmatch(text)
        if not found:
            raise Unreadable(f"{text!r} is not a size. Write columns by rows, like 12x8.")
        width, height = map(int, found.groups())
        limits.at_most(limits.MAP_SIDE, max(width, height), "the side of a map")
        return cls(width, height)

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def middle(self) -> Hex:
        return Hex.at((self.width + 1) // 2, (self.height + 1) // 2)
