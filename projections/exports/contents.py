"""The table of contents of a chronicle that is longer than a season."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from warlog.projections.page import Heading

_CHAPTER = 2


class Listed(NamedTuple):
    """A line of the contents."""

    heading: Heading
    place: int
    """Of the heading, among the parts of the page."""
    is_season: bool
    subtitle: str
    """A season's first heading, which names its mission."""


def contents_of(parts: Sequence[object], seasons: Container[str]) -> list[Listed]:
    """The chapters and the seasons. `seasons` are the labels that a season's heading may have."""
    lines = list(_lines(parts, seasons))
    is_long = sum(line.is_season for line in lines) > 1
    return lines if is_long else []


def _lines(parts: Sequence[object], seasons: Container[str]) -> Iterator[Listed]:
    headings = [(place, part) for place, part in enumerate(parts) if isinstance(part, Heading)]
    for index, (place, heading) in enumerate(headings):
        if heading.text in seasons:
            following = headings[index + 1 : index + 2]
            subtitle = next((each.text for _, each in following if each.level > heading.level), "")
            yield Listed(heading, place, is_season=True, subtitle=subtitle)
        elif heading.level == _CHAPTER:
            yield Listed(heading, place, is_season=False, subtitle="")
