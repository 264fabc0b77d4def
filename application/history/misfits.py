"""Entries that no longer fit when they are run again, and what the table says to do about them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, NamedTuple, Self

from warlog.application.journal.stored_commands import Nested
from warlog.application.journal.when import NumberOrMark
from warlog.application.requests import Edit
from warlog.domain.core.declarations import Declaration, Option, Takes
from warlog.domain.core.dice.rolls import RollsWanted
from warlog.domain.core.english import counted, listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Value
from warlog.domain.rules.commands import Command
from warlog.projections.command_line import line_for, quoted

LONGEST_SPELT_OUT = 10
"""A longer run of entries to skip is written as FIRST-LAST."""
SHORT_LIST = 5
"""After more misfits than this, the first is named again, since the rest may follow from it."""


class Retyped(Value):
    """The command to run in place of an entry's own."""

    entry: NumberOrMark
    command: Nested

    def __str__(self) -> str:
        return f"{self.entry}={line_for(self.command)}"


class Rerunning(Edit):
    """The base of the commands that run entries again."""

    skip: Annotated[
        tuple[str, ...],
        Option(Takes.ENTRY, "Leave out a later entry. FIRST-LAST is a run of them.", commas=True),
    ] = ()
    retype: Annotated[
        tuple[Retyped, ...], Option(Takes.RETYPING, "Run this in place of a later entry.")
    ] = ()

    @property
    def drops(self) -> bool:
        """Whether it takes an entry away."""
        return False

    def skipping(self, entries: Sequence[int]) -> Self:
        """`entries` are in order."""
        return self.but(skip=(*self.skip, *_runs(entries)))

    def retyping(self, entry: int, command: Command) -> Self:
        return self.but(retype=(*self.retype, Retyped(entry=entry, command=command)))


class Misfit(NamedTuple):
    """An entry that would now be refused."""

    entry: int
    command: Command
    reason: str
    encounter: str
    """The kind that it was played in, if any."""

    def __str__(self) -> str:
        reason = self.reason.replace("\n", " ")
        return f"#{self.entry}  {line_for(self.command)}\n      {reason}"


class Misfits(Refused):
    """Every entry that fails, each tried with those before it left out."""

    def __init__(self, misfits: Sequence[Misfit], refused: Rerunning) -> None:
        count = counted(len(misfits), "later entry no longer fits", "later entries no longer fit")
        lines = [f"Nothing was changed, since {count}:", *map(str, misfits)]
        message = "\n  ".join(lines)
        if len(misfits) > SHORT_LIST:
            first = misfits[0].entry
            message += (
                f"\nThe first, #{first}, may be why the rest fail. "
                f'To put another command in its place, add --retype "{first}=COMMAND".'
            )
        super().__init__(message, instead=refused.skipping([each.entry for each in misfits]))
        self.misfits = misfits
        self.refused = refused

    def data(self) -> dict[str, object]:
        entries = [
            {"entry": each.entry, "command": line_for(each.command), "reason": each.reason}
            for each in self.misfits
        ]
        return {"entries": entries}


class RollsWantedLater(RollsWanted):
    """An entry that is being run again needs a roll that its first playing did not."""

    def __init__(self, entry: int, command: Command, cause: RollsWanted) -> None:
        super().__init__(cause.wanted, cause.typed)
        self.entry = entry
        self.command = command
        dice = (*cause.typed, *(f"{each.label}=FACES" for each in cause.wanted))
        retyped = Retyped(entry=entry, command=command.but(dice=dice))
        self.message = (
            f"Nothing was changed, since the table must now roll for {listed(cause.wanted)} "
            f"in entry {entry}. Add --retype {quoted(str(retyped))}."
        )

    @property
    def question(self) -> str:
        return f"Entry {self.entry} ({line_for(self.command.but(dice=()))}). {super().question}"

    def answered(self, command: Declaration, dice: tuple[str, ...]) -> Declaration:
        assert isinstance(command, Rerunning)
        return command.retyping(self.entry, self.command.but(dice=dice))


def _runs(entries: Sequence[int]) -> list[str]:
    runs: list[list[int]] = []
    for entry in entries:
        if runs and runs[-1][-1] == entry - 1:
            runs[-1].append(entry)
        else:
            runs.append([entry])
    written: list[str] = []
    for run in runs:
        written += [f"{run[0]}-{run[-1]}"] if len(run) > LONGEST_SPELT_OUT else map(str, run)
    return written
