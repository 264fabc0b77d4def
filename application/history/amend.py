"""Mending an old entry, and playing the rest again on a new line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

from warlog.application.history.misfits import Rerunning
from warlog.application.history.rerunner import Rerunner, command_of
from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.labels import SESSION_START, session_named_by
from warlog.application.journal.stored_commands import Nested
from warlog.application.journal.when import NumberOrMark, action_on, entry_at, entry_named
from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.model.entries import Header, Moment
from warlog.domain.play import DiceSource
from warlog.domain.rules.commands import Command, Rolling
from warlog.domain.rules.figures.founding import New
from warlog.domain.rules.stronghold.repayment import paid_with
from warlog.domain.stored import stored_rolls, stored_words
from warlog.projections.narration import Sentence

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter
    from warlog.application.journal.history import History

Replacement = Annotated[Nested | None, Argument(Takes.COMMAND, "What should have been typed.")]


class Amend(Rerunning, words="amend", example='amend 2 -- note "The toll was two sheep."'):
    """Replace, drop or reroll an old entry, or put a forgotten one in after it.

    The later entries run again with their dice and choices, and a purchase whose dice are gone is
    paid with others. If any entry no longer fits, nothing is kept. The old line stays whole.
    """

    entry: Annotated[NumberOrMark, Argument(Takes.ENTRY, "The entry to mend.")]
    command: Replacement = None
    drop: Annotated[bool, Switch("Leave the entry out.")] = False
    after: Annotated[bool, Switch("Keep the entry, and put the command in after it.")] = False
    dice: Annotated[tuple[str, ...], Option(Takes.ROLLS, "Other dice. The rest are kept.")] = ()

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        self._require_one_mend()
        history = writer.history
        line = history.line()
        session = self._session_it_opens(history)
        if session:
            number = entry_at(history, f"session:{session}")
        else:
            number = action_on(line, history, self.entry)
        [(mended, _)] = history.entries([number])
        later = history.numbers(EntryRange(number, history.head))
        may_ask = writer.attended or not self._only_replaces_or_drops
        rerunner = Rerunner(writer, self, line, later, may_ask=may_ask)
        if number != self.entry and not session:
            old = f"Entry {self.entry}" if isinstance(self.entry, int) else f"The mark {self.entry}"
            yield f"{old} is entry {number} of the present line."

        if self.after:
            session = session or mended.session or _next_session(history, later)
            yield from self._insert(writer, rerunner, number, later, session)
        elif self.drop and mended.parent:
            writer.move(self, mended.parent)
            yield f"Entry {number} is dropped."
        else:
            command = self._replacement(history, mended)
            writer.move(self, mended.parent)
            yield f"Entry {number} is replaced."
            yield from rerunner.replace(mended, command)
        yield from rerunner.run()

    @property
    def drops(self) -> bool:
        return self.drop

    @property
    def _only_replaces_or_drops(self) -> bool:
        """Programs that do so rely on warlog to make any new roll."""
        return not (self.after or self.dice or self.skip or self.retype)

    def _require_one_mend(self) -> None:
        if self.after and (self.drop or not self.command):
            raise Unreadable("After --after come -- and the command that was forgotten.")
        if self.drop == bool(self.command or self.dice):
            raise Unreadable(
                "Give either --drop, or --dice, or -- and the command that should have been typed."
            )

    def _session_it_opens(self, history: History) -> int:
        """What is put in after a `session start` is the first entry of that session. Or 0."""
        if not self.after:
            return 0
        header = history.header(entry_named(history, self.entry))
        return session_named_by(header) if stored_words(header.command) == SESSION_START else 0

    def _replacement(self, history: History, mended: Header) -> Command:
        if not mended.parent:
            return self._new_founding(history)
        if self.command:
            return self._with_dice(self.command)
        if not stored_rolls(mended.rolls):
            raise Refused(f"Entry {self.entry} rolled no dice. `warlog log --all` shows rolls.")
        return self._with_dice(command_of(mended))

    def _new_founding(self, history: History) -> New:
        """It keeps the campaign's seed, unless it gives another."""
        if not isinstance(self.command, New) or self.dice:
            raise Refused("The founding can be replaced only by another `new`.")
        if self.command.seed is None:
            return self.command.but(seed=history.world.campaign.seed)
        return self.command

    def _with_dice(self, command: Command) -> Command:
        if not self.dice:
            return command
        if not isinstance(command, Rolling):
            raise Refused(f"`{command.words}` rolls no dice.")
        return command.but(dice=self.dice)

    def _insert(
        self,
        writer: EntryWriter,
        rerunner: Rerunner,
        before: int,
        later: Sequence[int],
        session: int,
    ) -> Iterator[str | Sentence]:
        assert self.command
        history = writer.history
        command = self._with_dice(self.command)
        writer.move(self, before)
        if not paid_with(command):
            command = rerunner.with_dice_to_spare(command, Moment.of(history.world).season)
        narrated = writer.insert(command, _unused_dice(history, later), session)
        evening = f", in session {session}" if session else ""
        yield f"Entry {narrated.entry} is put in after entry {before}{evening}."
        yield from narrated.sentences


def _next_session(history: History, later: Sequence[int]) -> int:
    """That of the first later entry, or else the one that is open."""
    if later:
        return history.labels.session_of(history.header(later[0]))
    return history.open_session


def _unused_dice(history: History, later: Sequence[int]) -> DiceSource:
    """The campaign's next dice, unless a later entry has had them and would show the same."""
    rolling = (each for each in history.journal.headers(later) if stored_rolls(each.rolls))
    next_roller = next(rolling, None)
    campaign = history.world.campaign
    if next_roller:
        as_first_played = history.world_at(history.header(next_roller.original).parent)
        if as_first_played.campaign.rolls_made <= campaign.rolls_made:
            return DiceSource(seed=campaign.seed + history.tip.number)
    return DiceSource()


COMMANDS = (Amend,)
