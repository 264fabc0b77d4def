"""A campaign: run a command, take it back, look at the past."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Self

from warlog.application.input.candidates import readings
from warlog.application.journal.entry_writer import EntryWriter
from warlog.application.journal.history import History
from warlog.application.journal.stray_play import begins_stray_play, hint_at_stray_play
from warlog.application.report import Report
from warlog.application.requests import Edit, Query
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.errors import AmbiguousName, Refused, Unreadable
from warlog.domain.core.values import printable, require_unicode
from warlog.domain.now import due, offers
from warlog.domain.rules.commands import Command, Offer
from warlog.projections.narration import Sentence
from warlog.projections.page import Page
from warlog.store.database import Database
from warlog.store.journal import Journal
from warlog.store.opening import Target, memory_database, new_database, open_database

_UNFOUNDED = "A campaign begins with `new`."


class _DryRunOver(Exception):
    """Rolls a dry run back."""


class Campaign:
    """One campaign's journal. Several programs may hold the same one, each with its own object."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._history = History(Journal(database))
        self._in_dry_run = False

    @classmethod
    def open(cls, target: Target) -> Self:
        """`target` is a file, or an address that starts with postgresql://."""
        return cls(open_database(target))

    @classmethod
    def create(cls, target: Target | None, new: Declaration, *, by: str = "") -> Self:
        """Found a campaign with a `New` command. With no target it lives in memory."""
        if target is None:
            campaign = cls.in_memory()
            campaign.do(new, by=by)
            return campaign
        with cls.draft(target) as draft:
            draft.do(new, by=by)
        return cls.open(target)

    @classmethod
    def in_memory(cls) -> Self:
        """An empty campaign that is never saved. Its first command is `New`."""
        return cls(memory_database())

    @classmethod
    @contextmanager
    def draft(cls, target: Target) -> Iterator[Self]:
        """An empty campaign, to begin with `New`. It exists only if the block ends well."""
        with new_database(target) as database:
            campaign = cls(database)
            yield campaign
            if not campaign.head:
                raise Refused(_UNFOUNDED)

    def close(self) -> None:
        """Let go of the database."""
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def head(self) -> int:
        """The entry that play stands on."""
        return self.history().head

    def do(
        self,
        command: Declaration,
        *,
        by: str = "",
        expect: int | None = None,
        dry_run: bool = False,
        attended: bool = False,
    ) -> Report:
        """Run one command, whole or not at all.

        With `expect`, it is refused unless that entry is still the head. A dry run uses throwaway
        dice and keeps nothing. `attended` is for a front end that can ask for rolls. Not public.
        """
        require_unicode(by)
        with self.batch(dry_run=dry_run):
            self.require_head(expect)
            head = self._history.head
            writer = EntryWriter(
                self._history, printable(by), throwaway_dice=self._in_dry_run, attended=attended
            )
            report = self._run(command, writer)
        return replace(report, entry=head, dry_run=True) if dry_run else report

    def do_all(self, commands: Iterable[Declaration], *, by: str = "") -> list[Report]:
        """Each is its own entry. If one is refused, none is kept."""
        with self.batch():
            return [self.do(command, by=by) for command in commands]

    @contextmanager
    def batch(self, *, dry_run: bool = False) -> Iterator[None]:
        """Hold the write lock, and keep everything done in the block or nothing."""
        was_in_dry_run = self._in_dry_run
        try:
            self._in_dry_run = was_in_dry_run or dry_run
            with suppress(_DryRunOver), self._history.head_cache.writing():
                yield
                if dry_run:
                    raise _DryRunOver
        finally:
            self._in_dry_run = was_in_dry_run

    def ask(self, query: Declaration) -> dict[str, Any]:
        """What the query prints with --json."""
        with self.visit():
            return self.page(query).data()

    def state(self, at: int | str | None = None, *, audience: str = "gm") -> dict[str, Any]:
        """What `show --json` prints."""
        # Imported here, so that a command of play need not load the sheets.
        from warlog.application.queries.show import Show

        when = None if at is None else str(at)
        return self.ask(Show.read({"at": when, "audience": audience}))

    def actions(self) -> list[Offer]:
        """Every kind of play that would be accepted now. The first is a sensible way on."""
        with self.visit():
            return list(offers(self.history().game()))

    def way_on(self) -> Offer | None:
        """The first of `actions`, without the work of finding the rest."""
        with self.visit():
            return next(offers(self.history().game()), None)

    @contextmanager
    def visit(self) -> Iterator[None]:
        """Work on one file, the one that is there now. For the front ends. Not public."""
        with self._database.visit():
            self._history.head_cache.verify()
            yield

    def require_head(self, expected: int | None) -> None:
        """Refuse if play has moved on from that entry. For the front ends. Not public."""
        if expected is not None:
            self.history().head_cache.require_head(expected)

    def send_warnings_to(self, warn: Callable[[str], None]) -> None:
        """They are logged until then. For the front ends. Not public."""
        self._history.head_cache.warn = warn

    def page(self, query: Declaration) -> Page:
        """A question's answer, to be drawn. For the front ends. Not public."""
        if isinstance(query, Query):
            return query.answer(self.history())
        # Imported here, so that other commands need not load purchases and their odds.
        from warlog.application.queries import plan
        from warlog.domain.rules.stronghold.purchase_plan import PlanPurchases

        if not (isinstance(query, PlanPurchases) and query.is_question):
            raise Unreadable(f"`{query.words}` is not a question. Use `do`.")
        return plan.answer(query, self.history().game())

    @property
    def journal(self) -> Journal:
        """The entries as they are stored. For the front ends. Not public."""
        return self._history.journal

    def history(self) -> History:
        """The past, with whatever others have just written. For the front ends. Not public."""
        self._history.head_cache.catch_up()
        return self._history

    def _run(self, command: Declaration, writer: EntryWriter) -> Report:
        if isinstance(command, Command) and not command.is_question:
            return self._play(command, writer)
        if isinstance(command, Edit):
            return self._edit(command, writer)
        raise Unreadable(f"`{command.words}` changes nothing. Use `ask`.")

    def _play(self, command: Command, writer: EntryWriter) -> Report:
        is_stray = not self._in_dry_run and begins_stray_play(self._history, command.words)
        try:
            narrated = writer.act(command)
        except AmbiguousName as doubt:
            accepted = [each for each in readings(command, doubt) if self._would_accept(each)]
            if len(accepted) != 1:
                raise
            return self._play(accepted[0], writer)
        return Report(
            narrated.entry,
            narrated.sentences,
            narrated.rolls,
            due(self._history.world),
            hint=hint_at_stray_play(narrated.entry) if is_stray else "",
            unlabelled=narrated.unlabelled,
        )

    def _would_accept(self, command: Command) -> bool:
        """A second name that is in doubt counts for it, so that no guess is made past that."""
        try:
            self.do(command, dry_run=True)
        except (Refused, Unreadable) as error:
            return isinstance(error, AmbiguousName)
        return True

    def _edit(self, edit: Edit, writer: EntryWriter) -> Report:
        if not self._history.head:
            raise Refused(_UNFOUNDED)
        said = edit.perform(writer)
        sentences = tuple(Sentence(each) if isinstance(each, str) else each for each in said)
        return Report(self._history.head, sentences, due=due(self._history.world))
