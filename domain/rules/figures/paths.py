"""Every lasting figure by its dotted path."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from warlog.domain.core.documents import field_name
from warlog.domain.core.english import capital, spaced
from warlog.domain.core.errors import UnknownName
from warlog.domain.core.names import choose, find, slug
from warlog.domain.model.factions.faction import RESISTANCE
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.cells import Cell
from warlog.domain.rules.figures.groups.aspects import ASPECTS
from warlog.domain.rules.figures.groups.campaign import CAMPAIGN
from warlog.domain.rules.figures.groups.factions import FACTIONS, THE_RESISTANCE
from warlog.domain.rules.figures.groups.heroes import HEROES
from warlog.domain.rules.figures.groups.mission_plan import MISSION_PLAN
from warlog.domain.rules.figures.groups.quests import QUESTS
from warlog.domain.rules.figures.groups.regions import REGIONS
from warlog.domain.rules.figures.groups.schemes import SCHEMES
from warlog.domain.rules.figures.groups.story import PEOPLE, THREADS
from warlog.domain.rules.figures.groups.stronghold import THE_STRONGHOLD
from warlog.domain.rules.figures.groups.threats import THREATS
from warlog.domain.rules.figures.parsers import as_list, is_nothing

GROUPS: tuple[Group[Any], ...] = (
    CAMPAIGN,
    REGIONS,
    THE_STRONGHOLD,
    FACTIONS,
    THE_RESISTANCE,
    HEROES,
    QUESTS,
    SCHEMES,
    THREATS,
    ASPECTS,
    MISSION_PLAN,
    PEOPLE,
    THREADS,
)
"""A set-up is applied in this order, so that each figure finds those it depends on in place."""

_NAMED_GROUPS = {group.name: group for group in GROUPS if group.name}
_TOP_FIGURES = {name: group for group in GROUPS if not group.name for name in group.by_name}
"""The group of each figure that stands at the top of the state."""
_MAY_COME_FIRST: dict[str, Group[Any]] = {
    "disposition": FACTIONS,
    "owner": REGIONS,
    "rampart": REGIONS,
}
"""The figures that may be written before their subject, as in `owner.echo-lake`."""
_KEYED_BY_SKILL = ("skills", "advances")


class Place(NamedTuple):
    """One figure of one subject, one key of it if it has keys, and perhaps one cell of that."""

    group: Group[Any]
    subject: str
    figure: Figure[Any]
    key: str = ""
    cell: Cell | None = None

    @property
    def path(self) -> tuple[str, ...]:
        steps = [*self.group.name.split("."), self.subject, self.figure.name, self.key]
        if self.cell:
            steps += [self.cell.row, self.cell.field]
        return tuple(step for step in steps if step)

    @property
    def whole(self) -> "Place":
        """The table, or the list of tables, that its cell is in."""
        return self._replace(cell=None)

    def __str__(self) -> str:
        return ".".join(self.path)

    @property
    def key_in_words(self) -> str:
        """A skill is a name, and has its capital."""
        words = spaced(self.key)
        return capital(words) if self.figure.name in _KEYED_BY_SKILL else words

    @property
    def words(self) -> str:
        """What a sentence calls the figure, without its subject."""
        figure = self.figure
        if figure.words and (self.key or not figure.key):
            return figure.words.format(key=self.key_in_words)
        name = spaced(figure.name)
        return f"{name} ({self.key_in_words})" if self.key else name

    @property
    def order(self) -> tuple[int, int]:
        """Where it comes when a set-up is applied."""
        return GROUPS.index(self.group), self.group.figures.index(self.figure)

    def read(self, world: World) -> Any:
        """Its value as JSON would hold it. None if its subject does not exist yet."""
        if self.cell:
            return self.cell.read(self.whole.read(world))
        subject = self.group.subjects(world).get(self.subject)
        if subject is None:
            return None
        value = self.figure.read(subject)
        return value.get(self.key, self.figure.absent) if self.key else value

    def write(self, game: Game, typed: object) -> None:
        """Check a value, and record the events that give it."""
        if self.cell:
            self._write_cell(game, self.cell, typed)
            return
        if self.figure.key and not self.key:
            raise UnknownName(f"Name one of them, as in {self}.NAME.")
        value = self.figure.parse(game, typed)
        if typed == self.read(game.world) and not self.figure.restarts:
            return
        subject = self.group.subjects(game.world)[self.subject]
        if self.key:
            self.figure.write(game, subject, self.key, value)
        else:
            self.figure.write(game, subject, value)

    def _write_cell(self, game: Game, cell: Cell, typed: object) -> None:
        if isinstance(self.read(game.world), list):
            typed = as_list(typed)
        value = None if is_nothing(typed) else typed
        self.whole.write(game, cell.replaced(self.whole.read(game.world), value))


def places(world: World) -> Iterator[Place]:
    """Every figure of every subject. One with keys is a single place."""
    for group in GROUPS:
        for subject in group.subjects(world):
            for figure in group.figures:
                yield Place(group, subject, figure)


def place_at(game: Game, path: list[str]) -> Place:
    """The place that a whole path leads to. Each step may be shortened, as any name may."""
    place, rest = locate(game, path)
    if not rest:
        return place
    if place.figure.table is None:
        raise UnknownName(f"{place} has nothing called {rest[0]!r} inside it.")
    cell = Cell.at(rest, place.figure.table, place.read(game.world), str(place))
    return place._replace(cell=cell)


def locate(game: Game, path: list[str]) -> tuple[Place, list[str]]:
    """The place that a path leads to or through, and what is left of the path."""
    full_path = _to_the_resistance(game.world, _in_full(game.world, path))
    group, rest = _group_of(full_path)
    subject = ""
    if group.noun and rest:
        subject = find(rest.pop(0), group.subjects(game.world), group.noun).id
    figures = group.by_name
    if not rest:
        typed = ".".join(path)
        names = ", ".join(figures)
        raise UnknownName(f"{typed} is no single figure. It holds {names}.")
    figure = figures[choose(rest.pop(0), figures, f"figure of {subject or group.name}")]
    key = ""
    if figure.key and rest:
        key = figure.key(game, rest.pop(0))
    return Place(group, subject, figure, key), rest


def require_a_first_step(world: World, path: list[str], others: Iterable[str]) -> None:
    """Refuse a path that begins with nothing known. The `others` are suggested first."""
    choose(_in_full(world, path)[0], [*others, *_NAMED_GROUPS, *_TOP_FIGURES], "figure")


def _group_of(path: list[str]) -> tuple[Group[Any], list[str]]:
    """The group that a path begins in, and the path within that group."""
    names = [*_NAMED_GROUPS, *_TOP_FIGURES]
    # `thr` has always meant the threats, so the story's groups need their whole names.
    name = choose(path[0], [each for each in names if _may_mean(path[0], each)], "figure")
    if name in _NAMED_GROUPS:
        return _NAMED_GROUPS[name], path[1:]
    return _TOP_FIGURES[name], [name, *path[1:]]


def _may_mean(typed: str, name: str) -> bool:
    return name not in (PEOPLE.name, THREADS.name) or slug(typed) == name


def _in_full(world: World, path: list[str]) -> list[str]:
    """A short path with its group put in front: `stability`, `owner.echo`, `mira.status`."""
    first = field_name(path[0])
    rest = path[1:]
    if first in CAMPAIGN.by_name:
        return path
    if first in _MAY_COME_FIRST and len(rest) == 1:
        return [_MAY_COME_FIRST[first].name, *rest, first]
    if first == "army":
        return [THE_STRONGHOLD.name, "units", *rest]
    # `aspects.rule` is the Stronghold's. The campaign's are `aspects.WHICH.FIELD`.
    if first == "aspects" and len(rest) != 1:
        return path
    if first in THE_STRONGHOLD.by_name:
        return [THE_STRONGHOLD.name, first, *rest]
    for group in (REGIONS, HEROES, FACTIONS):
        if slug(first) in group.subjects(world):
            return [group.name, *path]
    return path


def _to_the_resistance(world: World, path: list[str]) -> list[str]:
    """People name the Resistance as a faction, though it has a group of its own."""
    if slug(path[0]) != FACTIONS.name or len(path) == 1:
        return path
    if find(path[1], world.factions, "faction").id == RESISTANCE:
        return [THE_RESISTANCE.name, *path[2:]]
    return path
