"""The zone, with its tiles, cover, walls, figures and decoys."""

from collections.abc import Iterator, Sequence
from itertools import count

from rich.cells import set_cell_size

from warlog.domain.core.english import counted
from warlog.domain.encounters.battle.pieces.area import AREAS, COLUMNS, TILE_WIDTH, ZONE_WIDTH, Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.pieces.terms import Terms
from warlog.domain.encounters.battle.pieces.zone import SIGNS, Ground
from warlog.domain.encounters.battle.state import Battle
from warlog.projections.maps import Cell, Grid, KeyEntry, Map, Sign, Token

ARROWS = {facing.vector: arrow for facing, arrow in zip(Facing, "↑↗→↘↓↙←↖", strict=True)}
"""By the step that a facing looks along."""
LEGEND = "BAND, enemy; > to act, ? decoy, + more here, % cover, # wall"

_CELL_WIDTH = 6
_PATCH_WIDTH = 3
"""The signs that fill an empty area of cover or wall."""

# The names by which a map of any kind knows its grounds.
_WALL = "wall"
_ROUGH = "rough"
_GOAL = "goal"


def labels(battle: Battle) -> dict[str, str]:
    """Two or three letters for each individual: upper case for the band, lower for the enemy."""
    taken: dict[str, str] = {}
    for id, who in battle.roster.items():
        cased = str.upper if who.side is Side.BAND else str.lower
        candidates = map(cased, _possible_labels(id))
        taken[id] = next(label for label in candidates if label not in taken.values())
    return taken


def zone_map(battle: Battle) -> Map:
    """As cells for a page, and as text for a terminal."""
    tokens = _tokens_by_area(battle)
    cells = [_cell(battle.terms, area, tokens[area]) for area in AREAS]
    return Map(Grid.TILES, cells, [*_text_rows(cells), LEGEND], list(_key(cells)))


def _possible_labels(id: str) -> Iterator[str]:
    """The most natural first. There is no end to them."""
    initial = id[0]
    stem, _, suffix = id.rpartition("-")
    if stem and suffix.isdigit():
        yield initial + suffix[:2]
    else:
        yield id[:2]
        yield initial + id[-1]
    for number in count(1):
        yield f"{initial}{number}"


def _tokens_by_area(battle: Battle) -> dict[Area, list[Token]]:
    """Whoever is acting lies on top, and decoys lie at the bottom."""
    label_of = labels(battle)
    top_first = sorted(battle.present(), key=lambda who: (who.id != battle.actor, not who.area))
    tokens: dict[Area, list[Token]] = {area: [] for area in AREAS}
    for who in top_first:
        for area in dict.fromkeys(who.places):
            tokens[area].append(_token(battle, who, area, label_of[who.id]))
    return tokens


def _token(battle: Battle, who: Individual, area: Area, label: str) -> Token:
    is_ours = who.side is Side.BAND
    token = Token(who.token_at(area), label, ours=is_ours, active=who.id == battle.actor)
    if not who.area:
        return token._replace(faint=True, hint=f"{who.name} (decoy at {area})")
    return token._replace(facing=who.facing.vector, hint=f"{who.name}, {counted(who.hits, 'hit')}")


def _cell(terms: Terms, area: Area, tokens: list[Token]) -> Cell:
    cell = Cell(area.x, area.y, str(area), ground=_ground(terms, area), tokens=tuple(tokens))
    if terms.map[area] is Ground.COVER:
        return cell._replace(marks=("cover",), signs=(Sign.COVER,))
    return cell


def _key(cells: Sequence[Cell]) -> Iterator[KeyEntry]:
    ahead = Facing.E.vector
    yield KeyEntry("The band", token=Token("", "", ours=True, facing=ahead))
    yield KeyEntry("The enemy", token=Token("", "", ours=False, facing=ahead))
    if decoys := [token for cell in cells for token in cell.tokens if token.faint]:
        yield KeyEntry("Decoy", token=Token("", "", ours=decoys[0].ours, faint=True))
    yield KeyEntry("Cover", _ROUGH, Sign.COVER)
    yield KeyEntry("Wall", _WALL)
    if any(cell.ground == _GOAL for cell in cells):
        yield KeyEntry("Way out", _GOAL)


def _ground(terms: Terms, area: Area) -> str:
    if terms.map[area] is Ground.WALL:
        return _WALL
    if terms.map[area] is Ground.COVER:
        return _ROUGH
    if terms.victims and area.tile in terms.escape and area.on_border:
        return _GOAL
    return ""


def _text_rows(cells: Sequence[Cell]) -> Iterator[str]:
    rule = _text_row(" ", ["-" * _CELL_WIDTH] * ZONE_WIDTH, bar="+")
    yield _text_row(" ", [f"  {letter}".ljust(_CELL_WIDTH) for letter in COLUMNS], bar=" ")
    yield rule
    for y in range(1, ZONE_WIDTH + 1):
        yield _text_row(str(y), [_cell_text(cell) for cell in cells if cell.y == y], bar="|")
        if y % TILE_WIDTH == 0:
            yield rule


def _text_row(heading: str, areas: list[str], *, bar: str) -> str:
    """With a bar on either side of each tile."""
    tiles = ["".join(areas[at : at + TILE_WIDTH]) for at in range(0, ZONE_WIDTH, TILE_WIDTH)]
    return f"{heading} {bar}{bar.join(tiles)}{bar}".rstrip()


def _cell_text(cell: Cell) -> str:
    text = _token_text(cell) if cell.tokens else f" {_ground_text(cell)}"
    return set_cell_size(text, _CELL_WIDTH)


def _ground_text(cell: Cell) -> str:
    if cell.ground == _WALL:
        return SIGNS[Ground.WALL] * _PATCH_WIDTH
    if cell.ground == _ROUGH:
        return SIGNS[Ground.COVER] * _PATCH_WIDTH
    return " *" if cell.ground == _GOAL else " ."


def _token_text(cell: Cell) -> str:
    """Only the top one is drawn."""
    token, *others = cell.tokens
    pointer = ">" if token.active else " "
    arrow = ARROWS[token.facing] if token.facing else "?"
    more = "+" if others else ""
    cover = SIGNS[Ground.COVER] if cell.ground == _ROUGH else ""
    return f"{pointer}{token.label}{arrow}{more}{cover}"
