"""A board of any kind: cells on a grid, and tokens on them."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

SCREEN = 80


class Grid(StrEnum):
    ZONES = "zones"
    """Large squares, each with a title and room for named tokens."""
    TILES = "tiles"
    """Small squares, each with room for one token."""
    HEXES = "hexes"
    """Flat-topped, in columns."""


class Token(NamedTuple):
    id: str
    """What a command calls it."""
    label: str
    """A name in a zone. One to three letters on a tile or a hex."""
    ours: bool
    """Whether it is on the Stronghold's side."""
    active: bool = False
    facing: tuple[int, int] | None = None
    """The step, in x and y, that it looks along."""
    faint: bool = False
    """Hidden, a decoy, or down."""
    hint: str = ""


class Cell(NamedTuple):
    x: int
    y: int
    """Larger is further down the page."""
    id: str
    """What a command calls it."""
    title: str = ""
    marks: tuple[str, ...] = ()
    """Short notes, such as an obstacle or an alarm."""
    ground: str = ""
    """One of GROUNDS, which colours it."""
    tokens: tuple[Token, ...] = ()
    lowered: bool = False
    """Whether its column of hexes sits half a hex down."""


GROUNDS = ("start", "goal", "danger", "rough", "wall", "water", "forest", "hill", "road", "town")


class Edge(NamedTuple):
    """A wall or cover between two neighbouring squares."""

    between: tuple[tuple[int, int], tuple[int, int]]
    solid: bool = True


class Map(NamedTuple):
    grid: Grid
    cells: Sequence[Cell]
    drawing: Sequence[str]
    """The same as lines of text, for a terminal."""
    edges: Sequence[Edge] = ()


def zone_map(cells: Sequence[Cell]) -> Map:
    return Map(Grid.ZONES, cells, list(_drawn(cells)) if cells else [])


def _drawn(cells: Sequence[Cell]) -> Iterator[str]:
    """Boxes that share their walls, as wide as the screen allows."""
    at = {(cell.x, cell.y): cell for cell in cells}
    xs = range(min(x for x, _ in at), max(x for x, _ in at) + 1)
    top, bottom = min(y for _, y in at), max(y for _, y in at)
    wanted = max(cell_len(text) for cell in cells for text in _contents(cell))
    width = max(3, min(max(wanted, 8), 20, (SCREEN - 1) // len(xs) - 1))

    def any_at(*places: tuple[int, int]) -> bool:
        return any(place in at for place in places)

    for y in range(top, bottom + 2):
        yield "".join(
            ("+" if any_at((x, y), (x, y - 1), (x - 1, y), (x - 1, y - 1)) else " ")
            + ("-" if any_at((x, y), (x, y - 1)) else " ") * width
            for x in (*xs, xs.stop)
        ).rstrip()
        row = {x: _contents(at[x, y]) for x in xs if (x, y) in at}
        for line in range(max(map(len, row.values()), default=0)):
            yield "".join(
                ("|" if any_at((x, y), (x - 1, y)) else " ")
                + set_cell_size("".join(row.get(x, [])[line : line + 1]), width)
                for x in (*xs, xs.stop)
            ).rstrip()


def _contents(cell: Cell) -> list[str]:
    """`>` is whoever's turn it is, `@` the Stronghold's side and `x` the other."""
    tokens = [(">" if t.active else "@" if t.ours else "x") + f" {t.label}" for t in cell.tokens]
    heading = cell.title if cell.title and not cell.id[-1:].isdigit() else f"{cell.id} {cell.title}"
    return [heading.strip(), *cell.marks, *tokens]
