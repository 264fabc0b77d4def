"""All that is on the table in a Fate fight."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warlog.application.catalogue import declarations
from warlog.domain.fate.state import Fight
from warlog.domain.fate.zones import read_place
from warlog.domain.rules.missions.reach import Spot
from warlog.projections.fate.board import BLOCKS_BELOW_THE_MAP
from warlog.projections.maps import Cell, Map
from warlog.projections.page import Block, Paragraph, is_empty
from warlog.web.actions import Action
from warlog.web.lights import Lights
from warlog.web.screens.encounter.aspects import Chips, chips
from warlog.web.screens.encounter.check import ShownCheck, shown_check
from warlog.web.screens.encounter.roster import Fighter, roster
from warlog.web.view import View

_GROUNDS = {
    "skirmish": {"start": "Hero Start", "rough": "obstacle"},
    "challenge": {"danger": "challenge scene", "goal": "advantage scene"},
    "diplomacy": {"goal": "claimed by the heroes", "danger": "claimed by the opposition"},
    "infiltration": {
        "start": "Outside",
        "goal": "security to beat",
        "danger": "alarm",
        "rough": "obstacle",
    },
    "warfare": {"goal": "objective", "rough": "obstacle"},
}
_SIGNS = {"warfare": ["[3] units"]}
_CASTING = {"foe": "Add a foe", "enter": "Bring in a hero"}
_SET_UP = {"obstacles": "Deal obstacles", "assign": "Assign units", "attach": "Attach a champion"}


class FightTable(NamedTuple):
    """The parts of the screen."""

    board: Map
    key: dict[str, str]
    """What each colour of ground on the board means."""
    signs: list[str]
    fighters: list[Fighter]
    chips: Chips
    check: ShownCheck | None
    progress: list[Block]
    """The kind's own facts and tables."""
    casting: list[Action]


def fight_table(view: View, fight: Fight, blocks: Sequence[Block]) -> FightTable:
    """`blocks` are those of the kind's board: its map, its own, and then those of any fight."""
    board, *own = blocks[:-BLOCKS_BELOW_THE_MAP]
    assert isinstance(board, Map)
    grounds = {cell.ground for cell in board.cells}
    return FightTable(
        board=board._replace(cells=[*board.cells, *_empty_places(view, board)]),
        key={ground: words for ground, words in _GROUNDS[fight.kind].items() if ground in grounds},
        signs=[
            *_SIGNS.get(fight.kind, ()),
            *(each.text for each in own if isinstance(each, Paragraph)),
        ],
        fighters=roster(view, fight),
        chips=chips(view, fight),
        check=shown_check(view, fight),
        progress=[block for block in own if not (is_empty(block) or isinstance(block, Paragraph))],
        casting=[] if fight.over else list(filter(None, _casting(view, fight))),
    )


def _empty_places(view: View, board: Map) -> Iterator[Cell]:
    """Where a zone can be laid."""
    laid = {cell.id for cell in board.cells}
    for id in view.once(Lights).lit(Spot.PLACE):
        if id not in laid:
            place = read_place(id)
            yield Cell(place.x, place.y, id, ground="empty")


def _casting(view: View, fight: Fight) -> Iterator[Action | None]:
    of_its_kind = declarations(fight.kind)
    for word, label in (_CASTING | _SET_UP if fight.setting_up else _CASTING).items():
        if command := of_its_kind.get(f"{fight.kind} {word}"):
            yield view.form(command, label)
