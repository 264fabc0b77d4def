"""Running entries again at the head, with their dice and choices."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from warlog.application.history.difference import differences
from warlog.application.history.misfits import Misfit, Misfits, Rerunning, RollsWantedLater
from warlog.application.journal.stored_commands import stored_command
from warlog.application.journal.when import action_on, number_or_mark
from warlog.domain.core.dice.rolls import Roll, RollsWanted
from warlog.domain.core.english import counted, listed
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.model.campaign.options import Roller
from warlog.domain.model.entries import WARLOG, Header
from warlog.domain.now import offers
from warlog.domain.play import DiceSource
from warlog.domain.rules.commands import Command, Secretive
from warlog.domain.rules.stronghold.repayment import paid_afresh, paid_with
from warlog.domain.stored import stored_rolls
from warlog.projections.audience import Audience
from warlog.projections.command_line import line_for
from warlog.projections.differences import in_words
from warlog.projections.narration import NarratedEntry, Sentence, detail

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter
    from warlog.application.journal.line import Line

MOST_LOOKED_AHEAD = 40
"""Entries whose purchases are kept in mind when an earlier one is paid again."""

_SETTLING = ("ok", "absorb", "backlash", "battle take")
"""The commands that only finish an action, and go with it."""
_DECLINING = ("battle pass", "battle take")
"""The answers that use up nothing, where the first one on offer would."""
_FIRST_TO_LAST = re.compile(r"#?([0-9]{1,12})-#?([0-9]{1,12})")


class Rerunner:
    """Runs some actions of one line again. Make it before the head is moved."""

    def __init__(
        self,
        writer: EntryWriter,
        asked: Rerunning,
        line: Line,
        entries: Sequence[int],
        *,
        may_ask: bool,
    ) -> None:
        """Without `may_ask`, warlog makes any new roll, even for a table that rolls its own."""
        self._writer = writer
        self._history = writer.history
        self._asked = asked
        self._line = line
        self._all = entries
        self._may_ask = may_ask
        self._old_head = writer.history.head
        self._retyped = {self._entry_named(each.entry): each.command for each in asked.retype}
        skipped = {entry for typed in asked.skip for entry in self._entries_named(typed)}
        self._skipped = skipped - self._retyped.keys()
        self._left_out = 0
        self._misfits: list[Misfit] = []

    def replace(self, header: Header, command: Command) -> Iterator[Sentence]:
        """Play another command in an entry's stead, with its dice. A secret stays one."""
        old = stored_command(header.command)
        is_hidden = header.original in self._history.labels.hidden_notes
        was_secret = is_hidden or (isinstance(old, Secretive) and old.secret)
        if was_secret and isinstance(command, Secretive) and not command.secret:
            command = command.but(secret=True)
            yield Sentence(f"Entry {header.number} was secret, and stays so.")
        narrated = self._act(command, header)
        yield from narrated.sentences
        yield from self._new_rolls(header, narrated)

    def with_dice_to_spare(self, command: Command, season: int, after: int = 0) -> Command:
        """A purchase, paid so as to leave what it can for those that follow it in its season."""
        coming = [each for each in self._all if each > after and each not in self._skipped]
        headers = self._history.journal.headers(coming[:MOST_LOOKED_AHEAD])
        this_season = takewhile(lambda header: header.moment.season == season, headers)
        return paid_afresh(self._history.game(), command, map(command_of, this_season))

    def run(self) -> Iterator[Sentence]:
        """Run them all, and say what is different. If any fails, it raises `Misfits`."""
        kept = [entry for entry in self._all if entry not in self._skipped]
        for entry in self._history.entries(kept):
            if entry.header.number in self._retyped:
                yield from self._run_retyped(entry.header)
            else:
                yield from self._run_as_it_was(entry.header)
        if self._misfits:
            raise Misfits(self._misfits, self._asked)
        if self._skipped:
            yield Sentence(f"{counted(len(self._skipped), 'entry was', 'entries were')} skipped.")
        yield from self._difference(ran=len(kept) - self._left_out)

    def _difference(self, ran: int) -> Iterator[Sentence]:
        count = f"{counted(ran, 'entry', 'entries')} ran again. " if ran else ""
        found = differences(self._history, self._old_head, self._history.head, Audience.GM)
        told = in_words(found)
        verdict = "The difference:" if told else "The record is changed, but not the outcome."
        yield Sentence(count + verdict)
        for text in told:
            yield Sentence(f"  {text}")
        yield detail(f"`warlog goto {self._old_head}` returns to the old line.")

    def _run_retyped(self, header: Header) -> list[Sentence]:
        command = self._retyped[header.number]
        try:
            return [Sentence(f"Entry {header.number} is now:"), *self.replace(header, command)]
        except RollsWanted as wanted:
            raise RollsWantedLater(header.number, command, wanted) from None
        except (Refused, Unreadable) as error:
            raise Refused(f"Entry {header.number}, as it is retyped: {error.message}") from None

    def _run_as_it_was(self, header: Header) -> Iterator[Sentence]:
        command = command_of(header)
        outcome = self._attempt(command, header)
        if isinstance(outcome, str) and paid_with(command):
            repaid = self.with_dice_to_spare(command, header.moment.season, header.number)
            outcome = self._attempt(repaid, header)
            if not isinstance(outcome, str):
                now = paid_with(command_of(self._history.tip))
                was = paid_with(command)
                yield Sentence(f"Entry {header.number} is paid again, with {now} and not {was}.")
        while isinstance(outcome, str) and self._awaits_an_answer():
            yield from self._answer_before(header)
            outcome = self._attempt(command, header)
        if isinstance(outcome, NarratedEntry):
            yield from self._new_rolls(header, outcome)
        elif self._goes_unasked(command, header):
            self._left_out += 1
            yield Sentence(f"Entry {header.number} ({command.words}) has nothing left to settle.")
        else:
            self._misfits.append(Misfit(header.number, command, outcome, header.moment.kind))

    def _goes_unasked(self, command: Command, header: Header) -> bool:
        """After a drop the table's own answers are listed, to show all that goes with it."""
        if header.author == WARLOG and self._history.header(header.original).origin:
            return True
        return command.words in _SETTLING and not self._asked.drops

    def _awaits_an_answer(self) -> bool:
        encounter = self._history.world.encounter if self._history.head else None
        return encounter is not None and encounter.awaits_an_answer

    def _answer_before(self, header: Header) -> Iterator[Sentence]:
        """A blow that now lands must be absorbed before play goes on. The default way is taken."""
        answers = [offer.command for offer in offers(self._history.game())]
        answer = next((each for each in answers if each.words in _DECLINING), answers[0])
        dice = DiceSource(may_ask=False)
        narrated = self._writer.insert(answer, dice, header.session, by=WARLOG)
        put_in = f"Entry {narrated.entry} ({line_for(answer)}) is put in before {header.number}."
        yield Sentence(f"{put_in} `warlog amend {narrated.entry}` chooses otherwise.")
        yield from narrated.sentences

    def _attempt(self, command: Command, header: Header) -> NarratedEntry | str:
        """The entry that it wrote, or why it was refused."""
        try:
            return self._act(command, header)
        except RollsWanted as wanted:
            raise RollsWantedLater(header.number, command, wanted) from None
        except (Refused, Unreadable) as error:
            return error.message

    def _act(self, command: Command, header: Header) -> NarratedEntry:
        # Once an entry has failed nothing will be kept, so the table need roll no more.
        may_ask = self._may_ask and not self._misfits
        dice = DiceSource(earlier=stored_rolls(header.rolls), may_ask=may_ask)
        return self._writer.act(command, dice, like=header)

    def _new_rolls(self, header: Header, narrated: NarratedEntry) -> Iterator[Sentence]:
        """Those that warlog has just made."""
        earlier = stored_rolls(header.rolls)
        fresh = [roll for roll in narrated.rolls if not roll.typed and _is_new(roll, earlier)]
        if not fresh:
            return
        needed = f"Entry {header.number} needed other dice: {listed(fresh)}."
        if self._history.world.campaign.options.dice is Roller.TABLE:
            mend = f"`warlog amend {narrated.entry} --dice` takes the table's."
            yield Sentence(f"Warning: {needed} They were rolled here. {mend}", warns=True)
        else:
            yield detail(needed)

    def _entries_named(self, typed: str) -> list[int]:
        run = _FIRST_TO_LAST.fullmatch(typed)
        if run is None:
            return [self._entry_named(number_or_mark(typed))]
        first, last = sorted(self._entry_named(int(each)) for each in run.groups())
        return [entry for entry in self._all if first <= entry <= last]

    def _entry_named(self, typed: int | str) -> int:
        entry = action_on(self._line, self._history, typed)
        if not self._all or entry < self._all[0]:
            raise Refused(f"Entry {typed} is not among those that are run again.")
        return entry


def command_of(header: Header) -> Command:
    """The command of play that an action holds."""
    command = stored_command(header.command)
    assert isinstance(command, Command), "an action holds a command of play"
    return command


def _is_new(roll: Roll, earlier: Sequence[Roll]) -> bool:
    """A roll that now takes fewer of the same dice is not."""
    return not any(
        each.label == roll.label and each.faces.startswith(roll.faces) for each in earlier
    )
