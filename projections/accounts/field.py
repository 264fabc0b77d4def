"""What the accounts of warfare, tile battles and hex wars share."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from warlog.domain.core.english import listed
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.highlights import MOST_WORDS
from warlog.projections.accounts.words import ordinal, paragraph
from warlog.projections.maps import Map
from warlog.projections.page import Block, Dim, Facts, Paragraph

SETTLED = "the table settled the outcome"


class Names:
    """What the reader calls everyone. Made at the close, it has their last names and aliases."""

    def __init__(self, view: EntryView, join: Callable[[Iterable[str]], str] = listed) -> None:
        encounter: Encounter = view.encounter
        enemy = encounter.stakes.enemy
        self._view = view
        self._join = join
        self._names = encounter.names()
        self.us = view.name(STRONGHOLD)
        self.them = view.name(enemy) if enemy else "the enemy"

    def __call__(self, *ids: str) -> str:
        return self._join(self._names.get(id) or self._view.name(id) for id in ids)

    def joined_by(self, join: Callable[[Iterable[str]], str]) -> "Names":
        """The same names, with another way of making a phrase of them."""
        return Names(self._view, join)

    def side(self, *, ours: bool) -> str:
        return self.us if ours else self.them


def when(count: int, word: str) -> str:
    """` in the third round`, or nothing if play had not begun."""
    return f" in the {ordinal(count)} {word}" if count else ""


def in_brief(sentences: Sequence[str]) -> str:
    """A turning point. The earliest sentences are dropped until the rest fit."""
    kept = list(sentences)
    while len(paragraph(kept).split()) > MOST_WORDS:
        del kept[0]
    return paragraph(kept)


def timeline(lines: Mapping[str, Iterable[str]]) -> Facts:
    """Each label with its sentences. One with none is left out."""
    return Facts({label: paragraph(sentences) for label, sentences in lines.items()})


def opening_map(map: Map | None) -> Iterator[Block]:
    if map:
        yield Paragraph(Dim("At the start:"))
        yield map


def closing_map(map: Map | None, opening: Map | None, *, over: bool) -> Iterator[Block]:
    """It is not drawn again if nothing on it has changed."""
    if map and map != opening:
        yield Paragraph(Dim("At the end:" if over else "As it stands:"))
        yield map
