"""Flat-topped hexes in columns, numbered as printed maps are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Self

from warlog.domain.core import limits
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Choice, Notation, plain_dashes

HEX_NUMBER = re.compile(r"(?!00)[0-9]{2}(?!00)[0-9]{2}")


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
        return column % 2 == (self is Lowered.ODD)


@cache
def around(hex: Hex, lowered: Lowered) -> tuple[Hex, ...]:
    """Its neighbours on the largest map."""
    column, row = hex.column, hex.row
    slant = row + 1 if lowered.lowers(column) else row - 1
    beside = ((side, each) for side in (column - 1, column + 1) for each in (row, slant))
    places = sorted([(column, row - 1), (column, row + 1), *beside])
    return tuple(Hex.at(*at) for at in places if min(at) >= 1 and max(at) <= limits.MAP_SIDE)


def distance(start: Hex, end: Hex, lowered: Lowered) -> int:
    across = end.column - start.column
    down = _diagonal(end, lowered) - _diagonal(start, lowered)
    return (abs(across) + abs(down) + abs(across + down)) // 2


@cache
def _diagonal(hex: Hex, lowered: Lowered) -> int:
    return hex.row - (hex.column + (lowered is Lowered.EVEN)) // 2


@dataclass(frozen=True, slots=True)
class Area(Notation):
    """One hex, or the block between two corners: `0101-0304`."""

    first: Hex
    last: Hex

    @classmethod
    def parse(cls, text: str) -> Self:
        first, joined, last = plain_dashes(text).partition("-")
        return cls(Hex.parse(first), Hex.parse(last if joined else first))

    def __str__(self) -> str:
        return f"{self.first}" if self.first == self.last else f"{self.first}-{self.last}"

    def __iter__(self) -> Iterator[Hex]:
        left, right = sorted((self.first.column, self.last.column))
        top, bottom = sorted((self.first.row, self.last.row))
        return (Hex.at(c, r) for c in range(left, right + 1) for r in range(top, bottom + 1))


@dataclass(frozen=True, slots=True)
class Size(Notation):
    width: int
    height: int

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"\s*([1-9][0-9]{0,5})\s*[xX\u00d7]\s*([1-9][0-9]{0,5})\s*", text)
        if not found:
            raise Unreadable(f"{text!r} is not a size. Write columns by rows, like 12x8.")
        limits.at_most(limits.MAP_SIDE, max(map(int, found.groups())), "the side of a map")
        return cls(int(found[1]), int(found[2]))

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"
