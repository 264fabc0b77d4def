"""Every lasting figure by its dotted path."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from warlog.domain.core.errors import UnknownName
from warlog.domain.core.names import choose, find, slug
from warlog.domain.model.factions.faction import RESISTANCE
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.cells import Cell
from warlog.domain.rules.figures.figure import Figure, Group, as_list, is_nothing
from warlog.domain.rules.figures.of_campaign import CALENDAR, QUESTS, STORY
from warlog.domain.rules.figures.of_heroes import HEROES
from warlog.domain.rules.figures.of_realm import FACTIONS, REGIONS, THE_RESISTANCE
from warlog.domain.rules.figures.of_stronghold import STRONGHOLD_FIGURES
from warlog.domain.rules.figures.of_threats import SCHEMES, THREATS

# A set-up is applied in this order, so that each figure finds those it depends on in place.
GROUPS: tuple[Group[Any], ...] = (
    *(CALENDAR, REGIONS, STRONGHOLD_FIGURES, FACTIONS, THE_RESISTANCE),
    *(HEROES, QUESTS, SCHEMES, THREATS, STORY),
)
_SHORT = {"disposition": "factions", "owner": "regions", "rampart": "regions"}


class Place(NamedTuple):
    """One figure of one subject, one key of it if it has keys, and perhaps one cell of that."""

    group: Group[Any]
    subject: str
    figure: Figure[Any]
    key: str = ""
    cell: Cell | None = None

    @property
    def path(self) -> tuple[str, ...]:
        inside = (self.cell.row, self.cell.field) if self.cell else ()
        steps = (self.group.name, self.subject, self.figure.name, self.key, *inside)
        return tuple(filter(None, steps))

    @property
    def whole(self) -> "Place":
        return self._replace(cell=None)

    def __str__(self) -> str:
        return ".".join(self.path)

    @property
    def order(self) -> tuple[int, int]:
        return GROUPS.index(self.group), self.group.figures.index(self.figure)

    def read(self, world: World) -> Any:
        """None if its subject does not exist yet."""
        if self.cell:
            return self.cell.read(self.whole.read(world))
        subject = self.group.subjects(world).get(self.subject)
        if subject is None:
            return None
        value = self.figure.read(subject)
        return value.get(self.key, self.figure.absent) if self.key else value

    def write(self, game: Game, typed: object) -> None:
        if self.cell:
            value = as_list(typed) if isinstance(self.read(game.world), list) else typed
            value = None if is_nothing(value) else value
            self.whole.write(game, self.cell.replaced(self.whole.read(game.world), value))
            return
        if self.figure.key and not self.key:
            raise UnknownName(f"Name one of them, as in {self}.NAME.")
        value = self.figure.parse(game, typed)
        if typed != self.read(game.world):
            subject = self.group.subjects(game.world)[self.subject]
            self.figure.write(game, subject, *([self.key] if self.key else []), value)


def places(world: World) -> Iterator[Place]:
    """Every figure of every subject. One with keys is a single place."""
    for group in GROUPS:
        for subject in group.subjects(world):
            yield from (Place(group, subject, figure) for figure in group.figures)


def locate(game: Game, path: list[str]) -> tuple[Place, list[str]]:
    """The place that a path leads to or through, and what is left of the path."""
    first, *rest = _spelled_out(game, path)
    tops = {group.name: group for group in GROUPS if group.name}
    loose = {figure.name: group for group in GROUPS if not group.name for figure in group.figures}
    name = choose(first, tops | loose, "figure")
    group = tops.get(name) or loose[name]
    rest = rest if group.name else [name, *rest]
    subject = ""
    if group.noun and rest:
        subject = find(rest.pop(0), group.subjects(game.world), group.noun).id
    figures = {figure.name: figure for figure in group.figures}
    if not rest:
        raise UnknownName(f"{'.'.join(path)} is no single figure. It holds {', '.join(figures)}.")
    figure = figures[choose(rest.pop(0), figures, f"figure of {subject or group.name}")]
    key = figure.key(game, rest.pop(0)) if figure.key and rest else ""
    return Place(group, subject, figure, key), rest


def place_at(game: Game, path: list[str]) -> Place:
    place, rest = locate(game, path)
    if not rest:
        return place
    if place.figure.table is None:
        raise UnknownName(f"{place} has nothing called {rest[0]!r} inside it.")
    cell = Cell.at(rest, place.figure.table, place.read(game.world), str(place))
    return place._replace(cell=cell)


def _spelled_out(game: Game, path: list[str]) -> list[str]:
    first = slug(path[0]).replace("-", "_")
    if first in (figure.name for figure in CALENDAR.figures):
        return path
    if first in _SHORT and len(path) == 2:
        path = [_SHORT[first], path[1], first]
    elif first in ("army", *(figure.name for figure in STRONGHOLD_FIGURES.figures)):
        # `aspects.rule` is the Stronghold's. The campaign's are `aspects.WHICH.FIELD`.
        if first != "aspects" or len(path) == 2:
            path = ["stronghold", "units" if first == "army" else first, *path[1:]]
    elif slug(first) in game.world.regions:
        path = ["regions", *path]
    elif slug(first) in game.world.heroes:
        path = ["heroes", *path]
    elif slug(first) in game.world.factions and first != RESISTANCE:
        path = ["factions", *path]
    of_faction = slug(path[0]) == "factions" and len(path) > 1
    if of_faction and find(path[1], game.world.factions, "faction").id == RESISTANCE:
        return [RESISTANCE, *path[2:]]
    return path
