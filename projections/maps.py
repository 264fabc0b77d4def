"""A board of any kind: cells on a grid, and tokens on them."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

SCREEN = 80
"""The columns that a drawing should fit in."""

_USUAL_BOX = 8
_WIDEST_BOX = 20
_NARROWEST_BOX = 3
_GAUGE_LABEL = 11


class Grid(StrEnum):
    """The shape of a map's cells."""

    ZONES = "zones"
    """Large squares, each with a title and room for named tokens."""
    TILES = "tiles"
    """Small squares, each with room for one token."""
    HEXES = "hexes"
    """Flat-topped, in columns."""


class Token(NamedTuple):
    """Someone or something that stands in a cell."""

    id: str
    """What a command calls it."""
    label: str
    """A name in a zone. One to three letters on a tile or a hex."""
    ours: bool
    """Whether it is on the Stronghold's side."""
    active: bool = False
    """Whether it is its turn."""
    facing: tuple[int, int] | None = None
    """The step, in x and y, that it looks along."""
    faint: bool = False
    """Hidden, a decoy, or down."""
    hint: str = ""
    """What a pointer resting on it shows."""
    initials: str = ""
    """What tells it from the others, if its label does not."""
    minor: bool = False
    """Whether it is drawn small, as one who rides with an army is."""


class Sign(StrEnum):
    """Something that a page draws on a tile or a hex."""

    COVER = "cover"
    ROUGH = "rough"
    CACHE = "cache"
    PERIL = "peril"
    OUR_OBJECTIVE = "our-objective"
    THEIR_OBJECTIVE = "their-objective"


class KeyEntry(NamedTuple):
    """A line of a board's key, with a sample of the ground, sign or token that it explains."""

    meaning: str
    ground: str = ""
    sign: Sign | None = None
    token: Token | None = None


class Gauge(NamedTuple):
    """A track of boxes that one side fills."""

    label: str
    filled: int
    length: int
    ours: bool


class Cell(NamedTuple):
    """A zone, a tile or a hex."""

    x: int
    y: int
    """Larger is further down the page."""
    id: str
    """What a command calls it."""
    title: str = ""
    marks: tuple[str, ...] = ()
    """Short notes, such as an obstacle or an alarm."""
    ground: str = ""
    """Its colour: start, goal, danger, rough, wall, water, forest, hill, road, town, or none."""
    tokens: tuple[Token, ...] = ()
    gauges: tuple[Gauge, ...] = ()
    lowered: bool = False
    """Whether its column of hexes sits half a hex down."""
    signs: tuple[Sign, ...] = ()


class Map(NamedTuple):
    """The block that holds a board."""

    grid: Grid
    cells: Sequence[Cell]
    drawing: Sequence[str]
    """The same as rows of text, for a terminal."""
    key: Sequence[KeyEntry] = ()
    """For a page, whose signs are not the terminal's."""


def zone_map(cells: Sequence[Cell]) -> Map:
    """A map of zones, drawn for a terminal as boxes."""
    drawing = list(_Boxes(cells).drawing()) if cells else []
    return Map(Grid.ZONES, cells, drawing)


class _Boxes:
    """Boxes that share their walls, as wide as the screen allows."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self._texts = {(cell.x, cell.y): _texts_of(cell) for cell in cells}
        xs = [cell.x for cell in cells]
        ys = [cell.y for cell in cells]
        # One more of each than there are boxes, for the walls on the right and at the foot.
        self._columns = range(min(xs), max(xs) + 2)
        self._rows = range(min(ys), max(ys) + 2)
        self._width = self._box_width()

    def drawing(self) -> Iterator[str]:
        for y in self._rows:
            yield "".join(self._wall_above(x, y) for x in self._columns).rstrip()
            height = max(len(self._texts.get((x, y), [])) for x in self._columns)
            for depth in range(height):
                yield "".join(self._inside(x, y, depth) for x in self._columns).rstrip()

    def _box_width(self) -> int:
        longest = max(cell_len(text) for texts in self._texts.values() for text in texts)
        wanted = min(max(longest, _USUAL_BOX), _WIDEST_BOX)
        across = len(self._columns) - 1
        room = (SCREEN - 1) // across - 1
        return max(_NARROWEST_BOX, min(wanted, room))

    def _wall_above(self, x: int, y: int) -> str:
        corner = "+" if self._any_at((x, y), (x, y - 1), (x - 1, y), (x - 1, y - 1)) else " "
        wall = "-" if self._any_at((x, y), (x, y - 1)) else " "
        return corner + wall * self._width

    def _inside(self, x: int, y: int, depth: int) -> str:
        wall = "|" if self._any_at((x, y), (x - 1, y)) else " "
        texts = self._texts.get((x, y), [])
        text = texts[depth] if depth < len(texts) else ""
        return wall + set_cell_size(text, self._width)

    def _any_at(self, *places: tuple[int, int]) -> bool:
        return any(place in self._texts for place in places)


def _texts_of(cell: Cell) -> list[str]:
    """A place such as `1,0` is shown beside the title. An id made from the title is not."""
    is_numbered = cell.id[-1:].isdigit()
    heading = f"{cell.id} {cell.title}" if is_numbered or not cell.title else cell.title
    tokens = [f"{_sign_of(token)} {token.label}" for token in cell.tokens]
    return [heading.strip(), *cell.marks, *map(_bar, cell.gauges), *tokens]


def _bar(gauge: Gauge) -> str:
    boxes = ("#" * gauge.filled).ljust(gauge.length, ".")
    return f"{gauge.label.ljust(_GAUGE_LABEL)}{boxes} {gauge.filled}"


def _sign_of(token: Token) -> str:
    if token.active:
        return ">"
    return "@" if token.ours else "x"
