"""Writing entries. Everything here runs inside the transaction that read the tip."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime

from warlog.application.journal.authors import is_a_seat
from warlog.application.journal.history import History
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.dice.rolls import RollsWanted
from warlog.domain.core.errors import WarlogError
from warlog.domain.model.entries import WARLOG, Entry, Header, Kind, Moment, Scope
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.play import DiceSource, Played, play
from warlog.domain.rules.commands import Command, Founding
from warlog.domain.stored import store_command, store_rolls, with_scope
from warlog.projections.audience import Audience
from warlog.projections.narration import NarratedEntry, narrate, narrate_unfinished
from warlog.store import checkpoints

SEEDS = 10**12
"""How many there are to draw from."""
_NOTE = "note"
"""By its word, so that other commands need not load its rules."""


class EntryWriter:
    """Appends actions, moves and labels, in one author's name."""

    def __init__(
        self, history: History, author: str, *, throwaway_dice: bool = False, attended: bool = False
    ) -> None:
        self.history = history
        self.attended = attended
        """Whether a person is there, who can be asked for a roll."""
        self._author = author
        self._throwaway_dice = throwaway_dice

    def act(
        self, command: Command, dice: DiceSource | None = None, *, like: Header | None = None
    ) -> NarratedEntry:
        """Play a command. If it is refused, the world at the head is still sound.

        `like` is the entry that this one stands for, whose author, time and session it keeps.
        """
        if isinstance(command, Founding):
            command = command.seeded(lambda: secrets.randbelow(SEEDS))
        game = self.history.game()
        before = Moment.of(game.world)
        is_a_seats_note = command.words == _NOTE and is_a_seat(
            like.author if like else self._author
        )
        played_in = self._among_what_players_know(game) if is_a_seats_note else game
        played = self._play(played_in, command, dice or DiceSource())
        header = self._header(Kind.ACTION, played.command, like.session if like else None)
        header = header._replace(
            head=header.number,
            depth=header.depth + 1,
            place=str(before.leading_to(Moment.of(game.world))),
            rolls=store_rolls(played.rolls),
        )
        if like:
            header = header._replace(origin=like.original, time=like.time, author=like.author)
        entry = Entry(header, played.events)
        self.history.head_cache.append(entry, game.world)
        checkpoints.save_if_due(self.history.journal, entry, game.world)
        return replace(narrate(entry, game.world), unlabelled=played.unlabelled)

    def act_by_itself(self, command: Command) -> NarratedEntry:
        """Play a command that warlog chose, with its own dice and in its own name."""
        writer = EntryWriter(self.history, WARLOG, throwaway_dice=self._throwaway_dice)
        return writer.act(command, DiceSource(may_ask=False))

    def insert(
        self, command: Command, dice: DiceSource, session: int, *, by: str | None = None
    ) -> NarratedEntry:
        """Play a command that was forgotten, in the session that it belongs to."""
        header = self._header(Kind.ACTION, command, session)
        like = header._replace(author=by or header.author)
        return self.act(command, dice, like=like)

    def move(self, command: Declaration, to: int, *, session: int | None = None) -> None:
        """Put the head on another entry. `session` is the one that is open from here on."""
        depth = self.history.header(to).depth if to else 0
        header = self._header(Kind.MOVE, command, session)
        self._append(header._replace(head=to, depth=depth))

    def label(
        self,
        command: Declaration,
        *,
        session: int | None = None,
        scope: Scope | None = None,
        hides: int = 0,
    ) -> None:
        """Record a mark, the `session` that is open from here on, or the note that it `hides`."""
        header = self._header(Kind.LABEL, command, session)
        stored = with_scope(header.command, scope)
        self._append(header._replace(origin=hides, command=stored))

    def _among_what_players_know(self, game: Game) -> Game:
        """So that no link in a seat's note reaches a secret, even when it is played again."""
        seen = self.history.game(audience=Audience.PLAYERS)
        # These are all that a note changes, so they must be the true ones.
        changed = (game.campaign, *game.world.threads.values())
        true = {each.address: each for each in changed}
        world = World(true.get(each.address, each) for each in seen.world)
        return Game(world, seen.book, seen.archive)

    def _play(self, game: Game, command: Command, dice: DiceSource) -> Played:
        if self._throwaway_dice:
            dice = dice._replace(seed=secrets.randbelow(SEEDS), may_ask=False)
        version = game.world.version
        try:
            return play(game, command, dice)
        except WarlogError as error:
            if isinstance(error, RollsWanted) and self.attended:
                error.so_far = narrate_unfinished(error.events, game.world)
            if game.world.version != version:
                self.history.head_cache.world = None
            raise

    def _header(self, kind: Kind, command: Declaration, session: int | None) -> Header:
        """Finding the open session may mean a search, so it is sought only if none is given."""
        tip = self.history.tip
        return tip._replace(
            number=tip.number + 1,
            kind=kind.value,
            parent=tip.head,
            origin=0,
            session=self.history.open_session if session is None else session,
            time=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            author=self._author,
            command=store_command(command),
            rolls=store_rolls(()),
        )

    def _append(self, header: Header) -> None:
        self.history.head_cache.append(Entry(header))
