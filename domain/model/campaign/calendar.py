"""Twenty-four seasons, and the steps of each."""

import re
from dataclasses import dataclass
from typing import Self

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Choice, Notation

YEARS = 6


class Season(Choice):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


class Step(Choice):
    """Where a season waits for the table. The rest of its steps follow from these."""

    OPENING = "opening"
    THREATS = "threats"
    UPKEEP = "upkeep"
    PREPARE = "prepare"
    PARTY = "party"
    MISSION = "mission"
    AFTERMATH = "aftermath"


_SEASONS = list(Season)


@dataclass(frozen=True, order=True, slots=True)
class Date(Notation):
    """One season of one year, written `y2-spring`."""

    number: int
    """Spring of year 1 is 1."""

    @classmethod
    def of(cls, year: int, season: Season) -> Self:
        if not 1 <= year <= YEARS:
            raise Unreadable(f"A campaign runs from year 1 to year {YEARS}, not {year}.")
        return cls(len(_SEASONS) * (year - 1) + _SEASONS.index(season) + 1)

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"y([0-9])-(spring|summer|autumn|winter)", text.strip().lower())
        if not found:
            raise Unreadable(f"{text!r} is not a season. Write it like y2-spring.")
        return cls.of(int(found[1]), Season(found[2]))

    def __str__(self) -> str:
        return f"y{self.year}-{self.season}"

    @property
    def year(self) -> int:
        return (self.number - 1) // len(_SEASONS) + 1

    @property
    def season(self) -> Season:
        return _SEASONS[(self.number - 1) % len(_SEASONS)]

    @property
    def label(self) -> str:
        return f"{self.season.label}, year {self.year}"

    def next(self) -> "Date":
        return Date(self.number + 1)


FIRST_SEASON = Date(1)
LAST_SEASON = Date.of(YEARS, Season.WINTER)
