"""`replay`: going through an encounter again."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.when import is_reserved, present_span
from warlog.application.queries.log import passages, story_data
from warlog.application.requests import For, Query
from warlog.domain.core.declarations import Argument, Giver, Opening, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import begins, slug
from warlog.domain.model.missions.encounter import Encounter
from warlog.projections.audience import Audience
from warlog.projections.narration import narrate
from warlog.projections.page import Block, Page, Passage, Pause
from warlog.projections.sheets.mission import board

if TYPE_CHECKING:
    from warlog.application.journal.history import History

_ANY = "encounter"
"""The name that fits every one."""


class Replay(Query, words="replay", example="replay skirmish"):
    """Tell an encounter again, finished or not. By default, the latest."""

    open_to = Opening(Giver.ANY_PLAYER, "what step audience")

    what: Annotated[
        str | None, Argument(Takes.SUBJECT, "Its kind or title, or a moment within it.")
    ] = None
    step: Annotated[bool, Switch("Show the board after each entry.")] = False
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        numbers = self._entries(history)
        story = history.story(numbers, self.audience)
        blocks = self._stepped(history, numbers) if self.step else passages(story)
        return Page(blocks, lambda: story_data(story))

    def _entries(self, history: History) -> list[int]:
        """Those of the latest encounter that fits."""
        name = slug(self.what or _ANY)
        within = EntryRange(0, history.head)
        if self.what and (is_reserved(self.what) or name in history.labels.marks):
            name = _ANY
            within = present_span(history, self.what, self.audience).entry_range
        head = history.head if within.last in history.line() else within.last
        for address, numbers in _encounters(history, head):
            overlaps = numbers[0] <= within.last and numbers[-1] >= within.after
            if overlaps and _is_called(history, name, address, numbers[0]):
                return numbers
        if self.what:
            raise Refused("There is no such encounter to replay.")
        raise Refused("There is no encounter to replay.")

    def _stepped(self, history: History, numbers: list[int]) -> Iterator[Block]:
        hidden = history.labels.hidden_notes
        for entry, world in history.walk(numbers):
            for narrated in self.audience.story([narrate(entry, world, hidden)]):
                encounter = world.at(narrated.moment.encounter)
                assert isinstance(encounter, Encounter)
                yield Passage(narrated.entry, narrated.sentences)
                yield from board(self.audience.encounter(encounter), self.audience.world(world))
                yield Pause()


def _encounters(history: History, head: int) -> Iterator[tuple[str, list[int]]]:
    """The address and the entries of each encounter on a line, the latest encounter first."""
    for address, headers in groupby(history.backwards(head), lambda each: each.moment.encounter):
        if address:
            yield address, sorted(header.number for header in headers)


def _is_called(history: History, name: str, address: str, first_entry: int) -> bool:
    """By its kind or its title."""
    if name == _ANY or begins(name, slug(address)):
        return True
    title = history.world_at(first_entry).at(address).title
    return begins(name, slug(title))


COMMANDS = (Replay,)
