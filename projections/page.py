"""What a projection has to say, in blocks that the terminal, Markdown and HTML each draw.

Every string in a block is plain text, never markup.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

from warlog.projections.maps import Map
from warlog.projections.narration import Sentence


class Toned(str):
    """Text that a renderer may colour. The words alone must carry the meaning."""

    __slots__ = ()
    tone = ""


class Good(Toned):
    tone = "good"


class Bad(Toned):
    tone = "bad"


class Dim(Toned):
    tone = "dim"


class Strong(Toned):
    tone = "strong"


class Boxes(str):
    """A stress track, written `[1][x][3]`."""

    __slots__ = ()
    MARK = "x"

    @classmethod
    def of(cls, count: int, marked: Container[int]) -> Self:
        """So many boxes, numbered from 1."""
        boxes = [cls.MARK if box in marked else box for box in range(1, count + 1)]
        return cls("".join(f"[{box}]" for box in boxes))

    @property
    def each(self) -> list[str]:
        """What is written in each box."""
        return self[1:-1].split("][") if self else []


class Pasteable(str):
    """A command line, first in its row. It is never wrapped."""

    __slots__ = ()


class Heading(NamedTuple):
    text: str
    level: int = 2


class Paragraph(NamedTuple):
    text: str


class Quote(NamedTuple):
    """A note, in the table's own words."""

    text: str
    secret: bool = False


class Bullets(NamedTuple):
    items: Sequence[str]


class Facts(NamedTuple):
    """Labelled values. Those that are empty are left out."""

    labelled: Mapping[str, str]

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return [(label, value) for label, value in self.labelled.items() if value]


class DrawingKey(Facts):
    """The key to a map's rows of text. Where the map is a picture, it has its own."""


class Table(NamedTuple):
    """With no rows it is not drawn."""

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]

    @property
    def used_columns(self) -> list[int]:
        """The indexes of those that have something in them."""
        columns = zip(*self.rows, strict=True)
        return [index for index, column in enumerate(columns) if any(column)]


class Chart(NamedTuple):
    """A bar for each season."""

    title: str
    labels: Sequence[str]
    values: Sequence[int]


class Passage(NamedTuple):
    """One entry of the log."""

    entry: int
    sentences: Sequence[Sentence]
    aside: str = ""
    """Who typed what, for the audit."""


class Unfold(NamedTuple):
    """Where a page that can fold offers the record of some entries. Elsewhere it is nothing."""

    first: int
    last: int
    encounter: str = ""
    """Its address, if they are those of one encounter. Otherwise they are a whole season's."""


class Pause(NamedTuple):
    """Where a terminal waits for the reader."""


Block = (
    Heading | Paragraph | Quote | Bullets | Facts | Table | Chart | Passage | Map | Unfold | Pause
)


class Page(NamedTuple):
    """An answer. Only the form that is wanted is worked out, and a long one is streamed."""

    blocks: Iterable[Block]
    data: Callable[[], dict[str, Any]]
    """The same for a program."""


def is_empty(block: Block) -> bool:
    """Whether there is nothing in it to draw."""
    match block:
        case Table(rows=contents) | Bullets(items=contents) | Map(cells=contents):
            return not contents
        case Facts():
            return not block.pairs
        case Paragraph():
            return not block.text
        case Unfold():
            return True
    return False


def tone_of(text: str) -> str:
    """Empty for plain text."""
    return text.tone if isinstance(text, Toned) else ""


def by_sign(text: str, number: float) -> str:
    """The text, as good if the number is above zero and as bad if it is below."""
    if number > 0:
        return Good(text)
    if number < 0:
        return Bad(text)
    return text
