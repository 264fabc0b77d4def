"""`auto`: warlog plays a side, through the ordinary commands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from warlog.application.requests import Edit
from warlog.domain.auto import next_move
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Choice
from warlog.domain.model.entries import Moment
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.now import due, offers
from warlog.projections.narration import NarratedEntry, Sentence, Weight, detail

if TYPE_CHECKING:
    from warlog.application.journal.entry_writer import EntryWriter

MOST_MOVES = 3000
"""Far more than any fight takes. It stops there, and can be told to go on."""
MOST_TOLD_IN_FULL = 12
"""Of a fight that is run to its end in more entries than this, the detail is left to the log."""


class Stretch(Choice):
    """How far to play."""

    TURN = "turn"
    EXCHANGE = "exchange"
    ENCOUNTER = "encounter"


class Sides(Choice):
    AUTARCH = "autarch"
    STRONGHOLD = "stronghold"
    BOTH = "both"

    @property
    def each(self) -> list[Side]:
        return list(Side) if self is Sides.BOTH else [Side(self.value)]


class Auto(Edit, words="auto", example="auto exchange --side both"):
    """Let warlog play the opposition, until the players have something to decide.

    It rolls with warlog's dice, and each move is an entry of its own. Between missions it makes
    the Autarch's choices: a scheme, its target, and the conflict of an enemy's threat.
    """

    stretch: Annotated[
        Stretch | None, Argument(Takes.VALUE, "Stop at the end of this at the latest.", "UNTIL")
    ] = None
    side: Annotated[Sides, Option(Takes.SIDE, "Whom it plays.")] = Sides.AUTARCH

    def perform(self, writer: EntryWriter) -> Iterator[str | Sentence]:
        history = writer.history
        moves = self._in_the_encounter if history.world.encounter else self._between_missions
        played = list(moves(writer))
        if not played:
            raise self._nothing_to_do(history.game())
        is_long = self._runs_to_the_end and len(played) > MOST_TOLD_IN_FULL
        for narrated in played:
            told = narrated.sentences
            yield from (each for each in told if not (is_long and each.weight is Weight.DETAIL))
        count = counted(len(played), "entry", "entries")
        yield detail(f"warlog played {count}. `undo {len(played)}` takes that back.")

    @property
    def _runs_to_the_end(self) -> bool:
        """Otherwise people play on from where it stops, and need to see every move."""
        return self.side is Sides.BOTH and self.stretch in (None, Stretch.ENCOUNTER)

    def _in_the_encounter(self, writer: EntryWriter) -> Iterator[NarratedEntry]:
        """Whoever types `auto` has let pass their own chance to sway what is open."""
        history = writer.history
        began = Moment.of(history.world)
        for count in range(MOST_MOVES):
            command = next_move(history.game(), self.side.each, waived=not count)
            if command is None:
                return
            yield writer.act_by_itself(command)
            if not began.exchange:
                # A stretch that is asked for in the set-up is the first of play.
                began = Moment.of(history.world) if history.world.encounter else began
            if self._is_over(began, history.world):
                return

    def _is_over(self, began: Moment, world: World) -> bool:
        now = Moment.of(world)
        if world.encounter is None or world.campaign.outcome:
            return True
        if world.encounter.awaits_an_answer:
            return False
        if self.stretch is Stretch.TURN:
            return (now.exchange, now.turn) != (began.exchange, began.turn)
        return self.stretch is Stretch.EXCHANGE and now.exchange != began.exchange

    def _between_missions(self, writer: EntryWriter) -> Iterator[NarratedEntry]:
        # Imported here, so that a fight need not load the commands of the season.
        from warlog.domain.rules.seasons.autarchs_choices import autarchs_choice

        plays_her = Side.AUTARCH in self.side.each
        while plays_her and (command := autarchs_choice(writer.history.game())):
            yield writer.act_by_itself(command)

    def _nothing_to_do(self, game: Game) -> Refused:
        world = game.world
        if world.encounter is None:
            reason = "No encounter is running, and warlog has no choice to make."
            way_on = next((offer.command for offer in offers(game)), None)
            return Refused(reason, instead=way_on)
        both = self.but(side=Sides.BOTH, stretch=self.stretch or Stretch.TURN)
        return Refused(f"It is for the other side to decide. {due(world)}", instead=both)


COMMANDS = (Auto,)
