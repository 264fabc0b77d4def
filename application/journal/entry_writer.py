"""Writing entries. Everything here runs inside the transaction that read the tip."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime

from warlog.application.journal.history import History
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.dice.rolls import Roll
from warlog.domain.model.entries import Entry, Header, Kind, Moment
from warlog.domain.play import play
from warlog.domain.rules.commands import Command, Founding
from warlog.domain.stored import store_command, store_rolls
from warlog.projections.narration import NarratedEntry, narrate
from warlog.store import checkpoints

SEEDS = 10**12
"""How many there are to draw from."""


class EntryWriter:
    """Appends actions, moves and labels, in one author's name."""

    def __init__(self, history: History, author: str, *, throwaway_dice: bool = False) -> None:
        self.history = history
        self._author = author
        self._throwaway_dice = throwaway_dice

    def act(
        self, command: Command, *, earlier: Sequence[Roll] | None = None, like: Header | None = None
    ) -> NarratedEntry:
        """Play a command, with those of the `earlier` rolls that still fit.

        `like` is the entry that this one repeats, whose author, time and session it keeps.
        """
        if isinstance(command, Founding):
            command = command.seeded(lambda: secrets.randbelow(SEEDS))
        game = self.history.game()
        before = Moment.of(game.world)
        seed = secrets.randbelow(SEEDS) if self._throwaway_dice else None
        played = play(game, command, seed=seed, earlier=earlier)
        header = self._header(Kind.ACTION, played.command)
        header = header._replace(
            head=header.number,
            depth=header.depth + 1,
            place=str(before.leading_to(Moment.of(game.world))),
            rolls=store_rolls(played.rolls),
        )
        if like:
            header = header._replace(
                origin=like.original, session=like.session, time=like.time, author=like.author
            )
        entry = Entry(header, played.events)
        self.history.head_cache.append(entry, game.world)
        checkpoints.save_if_due(self.history.journal, entry, game.world)
        return narrate(entry, game.world)

    def move(self, command: Declaration, to: int) -> None:
        """Put the head on another entry."""
        depth = self.history.header(to).depth if to else 0
        self._append(self._header(Kind.MOVE, command)._replace(head=to, depth=depth))

    def label(self, command: Declaration, *, session: int | None = None, hides: int = 0) -> None:
        """Record a mark, the `session` that is open from here on, or the note that it `hides`."""
        header = self._header(Kind.LABEL, command)._replace(origin=hides)
        if session is not None:
            header = header._replace(session=session)
        self._append(header)

    def _header(self, kind: Kind, command: Declaration) -> Header:
        tip = self.history.tip
        return tip._replace(
            number=tip.number + 1,
            kind=kind.value,
            parent=tip.head,
            origin=0,
            session=self.history.open_session,
            time=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            author=self._author,
            command=store_command(command),
            rolls=store_rolls(()),
        )

    def _append(self, header: Header) -> None:
        self.history.head_cache.append(Entry(header))
