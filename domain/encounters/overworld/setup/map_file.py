"""A map as it is written for `--map`: a row of symbols for each row of hexes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from statistics import mode

from warlog.domain.core import limits
from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Mistakes, Unreadable
from warlog.domain.core.rulebook import Rulebook
from warlog.domain.encounters.overworld.pieces.hexes import Lowered
from warlog.domain.encounters.overworld.pieces.terrain import HexMap, Terrain

_COMMENT = ";"
_LOWERED = re.compile(r"lowered[ _-]columns\s*[:=]\s*(even|odd)", re.IGNORECASE | re.ASCII)


def read_map(text: str, book: Rulebook) -> HexMap:
    """Spaces and comments are ignored. Every mistake is reported at once."""
    legend = tuple(book.all(Terrain).values())
    rows: dict[int, str] = {}
    lowered = Lowered.EVEN
    for number, with_comment in enumerate(text.splitlines(), start=1):
        written = with_comment.partition(_COMMENT)[0].strip()
        if setting := _LOWERED.fullmatch(written):
            lowered = Lowered(setting[1])
        elif written:
            rows[number] = "".join(written.split())
    if not rows:
        raise Unreadable("The map has no rows.")
    widest = max(len(row) for row in rows.values())
    limits.at_most(limits.MAP_SIDE, max(widest, len(rows)), "the side of a map")
    if mistakes := list(_mistakes(rows, legend)):
        raise Mistakes("The map", mistakes)
    return HexMap(rows=tuple(rows.values()), legend=legend, lowered=lowered)


def _mistakes(rows: Mapping[int, str], legend: Iterable[Terrain]) -> Iterator[str]:
    """`rows` are by where they stand in the file. The width is that of most of them."""
    known = {each.symbol: f"{each.symbol} ({each.name.lower()})" for each in legend}
    width = mode(len(row) for row in rows.values())
    for number, row in rows.items():
        if unknown := [repr(symbol) for symbol in dict.fromkeys(row) if symbol not in known]:
            yield f"line {number}: no terrain is {either(unknown)}. Use {either(known.values())}."
        elif len(row) != width:
            found = counted(len(row), "hex", "hexes")
            yield f"line {number}: this row has {found}, and the map is {width} wide."
