"""The zone, with its tiles, cover, walls, figures and decoys."""

from collections.abc import Iterator, Sequence
from itertools import chain, count

from rich.cells import set_cell_size

from warlog.domain.core.english import counted
from warlog.domain.encounters.battle.individual import Individual, Side
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.zone import AREAS, COLUMNS, SIDE, SIGNS, Area, Facing, Ground
from warlog.projections.maps import Cell, Grid, Map, Token

ARROWS = dict(zip(Facing, "↑↗→↘↓↙←↖", strict=True))
LEGEND = "BAND, enemy; > to act, ? decoy, + more here, % cover, # wall"
WIDTH = 6

_GROUNDS = {Ground.OPEN: "", Ground.COVER: "rough", Ground.WALL: "wall"}
_ARROW_OF = {facing.vector: arrow for facing, arrow in ARROWS.items()}


def labels(battle: Battle) -> dict[str, str]:
    """Two or three letters for each individual: upper case for the band, lower for the enemy."""
    taken: dict[str, str] = {}
    for id, who in battle.roster.items():
        stem, _, last = id.rpartition("-")
        natural = [id[0] + last[:2]] if stem and last.isdigit() else [id[:2], id[0] + id[-1]]
        cased = str.upper if who.side is Side.BAND else str.lower
        spare = map(cased, chain(natural, (f"{id[0]}{number}" for number in count(1))))
        taken[id] = next(label for label in spare if label not in taken.values())
    return taken


def zone_map(battle: Battle) -> Map:
    plan, label = battle.fight.plan, labels(battle)
    everyone = sorted(battle.present(), key=lambda who: (who.id != battle.actor, not who.area))

    def cell(area: Area) -> Cell:
        here = (who for who in everyone if area in who.places)
        way_out = plan.victims and area.tile in plan.escape and area.on_border
        return Cell(
            area.x,
            area.y,
            str(area),
            marks=("cover",) if plan.map[area] is Ground.COVER else (),
            ground=_GROUNDS[plan.map[area]] or ("goal" if way_out else ""),
            tokens=tuple(_token(battle, who, label[who.id]) for who in here),
        )

    cells = [cell(area) for area in AREAS]
    return Map(Grid.TILES, cells, [*_drawn(cells), LEGEND])


def _token(battle: Battle, who: Individual, label: str) -> Token:
    return Token(
        who.id,
        label,
        ours=who.side is Side.BAND,
        active=who.id == battle.actor,
        facing=who.facing.vector if who.area else None,
        faint=not who.area,
        hint=f"{who.name}, {counted(who.hits, 'hit')}" if who.area else f"{who.name} (decoy)",
    )


def _drawn(cells: Sequence[Cell]) -> Iterator[str]:
    def row(number: str, areas: list[str], bar: str) -> str:
        tiles = ("".join(areas[at : at + 3]) for at in range(0, SIDE, 3))
        return f"{number} {bar}{bar.join(tiles)}{bar}".rstrip()

    rule = row(" ", ["-" * WIDTH] * SIDE, "+")
    yield row(" ", [f"  {letter}".ljust(WIDTH) for letter in COLUMNS], " ")
    for y in range(SIDE):
        if y % 3 == 0:
            yield rule
        yield row(str(y + 1), [_area(cell) for cell in cells[y * SIDE : (y + 1) * SIDE]], "|")
    yield rule


def _area(cell: Cell) -> str:
    cover = SIGNS[Ground.COVER] if cell.marks else ""
    if not cell.tokens:
        bare = SIGNS[Ground.WALL] * 3 if cell.ground == "wall" else cover * 3
        return f" {bare or (' *' if cell.ground == 'goal' else ' .')}".ljust(WIDTH)
    token = cell.tokens[0]
    sign = _ARROW_OF[token.facing] if token.facing else "?"
    more = "+" if cell.tokens[1:] else ""
    return set_cell_size(f"{'>' if token.active else ' '}{token.label}{sign}{more}{cover}", WIDTH)
