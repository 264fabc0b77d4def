"""The zone's map: which areas are open, which are cover and which are walls."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Choice, Notation
from warlog.domain.encounters.battle.pieces.area import AREAS, ZONE_WIDTH, Area


class Ground(Choice):
    """What fills an area. Cover can be entered, and a wall cannot."""

    OPEN = "open"
    COVER = "cover"
    WALL = "wall"


SIGNS = {Ground.OPEN: ".", Ground.COVER: "%", Ground.WALL: "#"}

_GROUNDS = {sign: ground for ground, sign in SIGNS.items()}
_SEPARATORS = re.compile(r"[\s/|+-]")


@dataclass(frozen=True, slots=True)
class Zone(Notation):
    """Written as nine rows of nine signs."""

    signs: str = SIGNS[Ground.OPEN] * len(AREAS)

    @classmethod
    def parse(cls, text: str) -> Self:
        signs = _SEPARATORS.sub("", text)
        for sign in signs:
            if sign not in _GROUNDS:
                raise Unreadable(f"A map has . for open, % for cover and # for wall, not {sign!r}.")
        if len(signs) != len(AREAS):
            raise Unreadable(
                f"A map has {ZONE_WIDTH} rows of {ZONE_WIDTH} areas, not {len(signs)} in all."
            )
        return cls(signs)

    def __str__(self) -> str:
        return "/".join(self.rows)

    def __getitem__(self, area: Area) -> Ground:
        return _GROUNDS[self.signs[(area.y - 1) * ZONE_WIDTH + area.x - 1]]

    @property
    def rows(self) -> list[str]:
        """The signs of each row, from the north."""
        return [self.signs[at : at + ZONE_WIDTH] for at in range(0, len(AREAS), ZONE_WIDTH)]

    @property
    def floor(self) -> list[Area]:
        """The areas that can be entered."""
        return [area for area in AREAS if self[area] is not Ground.WALL]

    def count(self, ground: Ground) -> int:
        return self.signs.count(SIGNS[ground])

    def with_ground(self, ground: Ground, areas: Iterable[Area]) -> Zone:
        """A copy in which these areas have that ground."""
        changed = set(areas)
        grounds = (ground if area in changed else self[area] for area in AREAS)
        return Zone("".join(SIGNS[each] for each in grounds))
