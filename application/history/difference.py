"""Gathering what differs between two entries, which may be on different lines."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.notes import as_written, holding_notes
from warlog.domain.model.missions.encounter import Encounter, EncounterEnded
from warlog.domain.model.story.subjects import without_links
from warlog.domain.model.world import World
from warlog.projections.audience import Audience
from warlog.projections.differences import (
    Difference,
    in_an_encounter,
    in_lasting_figures,
    in_notes,
    in_the_mission,
)
from warlog.projections.narration import Sentence

if TYPE_CHECKING:
    from warlog.application.journal.history import History
    from warlog.application.journal.line import Line


def differences(history: History, first: int, last: int, audience: Audience) -> list[Difference]:
    """Only what has happened since their lines parted is read."""
    fork = history.line(first).fork_from(last)
    before = _Side(history, EntryRange(fork, first), audience)
    after = _Side(history, EntryRange(fork, last), audience)
    found = [
        *in_lasting_figures(before.world, after.world),
        *in_the_mission(before.world, after.world),
    ]
    old = before.encounters()
    new = after.encounters()
    for address in old | new:
        found += in_an_encounter(old.get(address), new.get(address))
    return [*found, *in_notes(before.notes(), after.notes())]


def earlier_mends(history: History, line: Line, other_end: int) -> str | None:
    """The `diff` to type, if two lines differ at the latest action that both of them hold."""
    theirs = line.last_shared_with(other_end)
    ours = line.counterpart(theirs)
    if ours != theirs and differences(history, ours, theirs, Audience.GM):
        return f"warlog diff {ours} {theirs}"
    return None


class _Side:
    """One of the two moments, with the play that leads to it from the fork."""

    def __init__(self, history: History, since_the_fork: EntryRange, audience: Audience) -> None:
        self.world = audience.world(history.world_at(since_the_fork.last))
        self._history = history
        self._entries = set(history.numbers(since_the_fork))
        self._audience = audience

    def encounters(self) -> dict[str, World]:
        """By its address, a world that holds each as it ended, or as it is running."""
        worlds = {}
        for end in sorted(self._entries & self._history.journal.holding(EncounterEnded)):
            [(_, world)] = self._history.walk([end])
            for ended in world.departed:
                if isinstance(ended, Encounter):
                    worlds[ended.address] = self._audience.world(World([*world, ended]))
        if self.world.encounter:
            worlds[self.world.encounter.address] = self.world
        return worlds

    def notes(self) -> Iterator[Sentence]:
        return self._audience.sentences(self._all_notes())

    def _all_notes(self) -> Iterator[Sentence]:
        journal = self._history.journal
        entries = self._entries & holding_notes(journal)
        for note in as_written(journal, self._history.labels, entries):
            yield note.sentence._replace(text=without_links(note.text))
