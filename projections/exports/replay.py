"""Each encounter as a series of boards, for a page to step through.

A board is kept as the lines of HTML by which it differs from the one before. An entry moves a token
or marks a box, so a step costs a few numbers however large the map is.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from warlog.projections.accounts.outcomes import NOUNS
from warlog.projections.boards import board_of
from warlog.projections.exports.excerpt import Beat
from warlog.projections.page import Block
from warlog.projections.phrases import stage

DrawBoard = Callable[[Sequence[Block]], str]


class Edit(NamedTuple):
    """Lines of the board before that give way to others."""

    start: int
    stop: int
    lines: list[int]
    """Their places among the replay's lines."""


class Step(NamedTuple):
    """The board as one entry left it. The page has the entry's words in its record."""

    entry: int
    stage: str
    ends_turn: bool
    edits: list[Edit]


class Replay:
    """The steps of one encounter."""

    def __init__(self, kind: str, draw: DrawBoard) -> None:
        self.noun = NOUNS.get(kind, kind)
        self.steps: list[Step] = []
        self._draw = draw
        self._lines: dict[str, int] = {}
        self._blocks: list[Block] = []
        self._board: list[int] = []
        self._turn: tuple[str, str | None] | None = None

    @property
    def data(self) -> dict[str, Any]:
        """What `replay.js` reads."""
        return {"lines": list(self._lines), "steps": self.steps}

    def add(self, beat: Beat) -> None:
        """Take in the encounter's next entry."""
        encounter = beat.encounter()
        blocks = list(board_of(encounter.kind).blocks(encounter, beat.world()))
        turn = (stage(encounter), encounter.actor)
        ends_turn = self._turn not in (None, turn)
        self._turn = turn
        edits = [] if blocks == self._blocks else self._redraw(blocks)
        self.steps.append(Step(beat.narrated.entry, stage(encounter), ends_turn, edits))

    def _redraw(self, blocks: list[Block]) -> list[Edit]:
        lines = [line.strip() for line in self._draw(blocks).split("\n")]
        board = [self._lines.setdefault(line, len(self._lines)) for line in lines]
        differences = SequenceMatcher(a=self._board, b=board).get_opcodes()
        edits = [
            Edit(start, stop, board[new_start:new_stop])
            for change, start, stop, new_start, new_stop in differences
            if change != "equal"
        ]
        self._blocks = blocks
        self._board = board
        return edits


class Replays:
    """Gathers them while the record is being written, so that the journal is read once."""

    def __init__(self, draw: DrawBoard) -> None:
        self.by_address: dict[str, Replay] = {}
        self._draw = draw

    def watch(self, beats: Iterable[Beat]) -> Iterator[Beat]:
        """The same beats. One that tells the reader nothing is no step."""
        for beat in beats:
            moment = beat.narrated.moment
            if moment.encounter and beat.narrated.sentences:
                if moment.encounter not in self.by_address:
                    self.by_address[moment.encounter] = Replay(moment.kind, self._draw)
                self.by_address[moment.encounter].add(beat)
            yield beat
