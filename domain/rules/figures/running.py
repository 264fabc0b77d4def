"""The figures of the running mission and encounter, by their dotted paths or by short ones."""

from collections.abc import Iterator, Sequence
from typing import Any

from warlog.domain.core.documents import field_name
from warlog.domain.core.english import listed
from warlog.domain.core.errors import AmbiguousName, UnknownName
from warlog.domain.core.names import choose, match
from warlog.domain.model.campaign.rulings import FigureRuled
from warlog.domain.model.figures import Group
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.groups.mission import ENCOUNTER, MISSION, MISSION_ASPECTS, PARTY
from warlog.domain.rules.figures.paths import Place, place_at, require_a_first_step
from warlog.domain.rules.missions.manifest import rulings_of

Groups = Sequence[Group[Any]]

_ROOTS = (ENCOUNTER.name, MISSION.name)


def any_place_at(game: Game, path: list[str]) -> Place:
    """A lasting figure if the path can mean one, and otherwise a running one."""
    try:
        return place_at(game, path)
    except (UnknownName, AmbiguousName):
        place = _running_place(game, path)
        if place is None:
            require_a_first_step(game.world, path, _subject_ids(game.world))
            raise
        return place


def is_running(place: Place) -> bool:
    """Whether the figure ends with the mission or the encounter."""
    return place.path[0] in _ROOTS


def running_places(world: World) -> Iterator[Place]:
    """Every running figure of every subject. One with keys is a single place."""
    for group in _groups(world):
        for subject in group.subjects(world):
            for figure in group.figures:
                yield Place(group, subject, figure)


def ruling_on(world: World, place: Place, before: object, name: str) -> FigureRuled:
    """The event that tells of a change. `before` and `name` are the subject as it was found."""
    subject = place.group.subjects(world).get(place.subject)
    concealed = place.figure.concealed
    return FigureRuled(
        path=str(place),
        whose=name,
        what="" if place.figure.self_telling else place.words,
        value=_in_words(world, place.read(world)),
        secret=bool(concealed and concealed(subject or before)),
    )


def subject_name(world: World, place: Place) -> str:
    """What its subject is called. An issue or a zone has a name that the world does not know."""
    return _name_of(world, place.subject, place.group.subjects(world).get(place.subject))


def _groups(world: World) -> Groups:
    """The encounter's come first, so a short path means its figure before the mission's."""
    groups: list[Group[Any]] = []
    if world.encounter:
        groups += [ENCOUNTER, *rulings_of(world.encounter.kind).figures]
    if world.mission:
        groups += [MISSION, PARTY, MISSION_ASPECTS]
    return groups


def _subject_ids(world: World) -> list[str]:
    collections = [group for group in _groups(world) if group.noun]
    return [id for group in collections for id in group.subjects(world)]


def _running_place(game: Game, path: list[str]) -> Place | None:
    """None if the path does not begin with anything that is running."""
    groups = _groups(game.world)
    first = field_name(path[0])
    if first in _ROOTS:
        under_it = _under(first, groups)
        if not under_it:
            raise UnknownName(f"No {first} is running.")
        return _under_a_root(game, under_it, path[1:], first)
    for root in _ROOTS:
        under_it = _under(root, groups)
        if first in _steps_under(under_it):
            return _under_a_root(game, under_it, path, root)
    collections = [group for group in groups if group.noun]
    try:
        subject = _subject(game.world, collections, path[0])
    except UnknownName:
        return None
    return _of_a_subject(game, collections, subject, path[1:])


def _under(root: str, groups: Groups) -> Groups:
    return [group for group in groups if group.name.partition(".")[0] == root]


def _steps_under(groups: Groups) -> list[str]:
    """What can follow `encounter` or `mission`: a figure of the whole, or a collection."""
    steps = []
    for group in groups:
        _, _, collection = group.name.partition(".")
        steps += [collection] if collection else list(group.by_name)
    return list(dict.fromkeys(steps))


def _under_a_root(game: Game, groups: Groups, path: list[str], root: str) -> Place:
    steps = _steps_under(groups)
    if not path:
        raise UnknownName(f"{root} is no single figure. It holds {', '.join(steps)}.")
    step = choose(path[0], steps, f"figure of the {root}")
    wholes = [group for group in groups if group.name == root and step in group.by_name]
    collections = [group for group in groups if group.name == f"{root}.{step}"]
    if wholes and not (collections and path[1:]):
        return _of_a_subject(game, wholes, "", path)
    if not collections[0].noun:
        return _of_a_subject(game, collections, "", path[1:])
    if not path[1:]:
        raise UnknownName(f"Name one of them, as in {root}.{step}.NAME.FIGURE.")
    return _of_a_subject(game, collections, _subject(game.world, collections, path[1]), path[2:])


def _subject(world: World, groups: Groups, typed: str) -> str:
    spellings = [
        (id, _name_of(world, id, subject))
        for group in groups
        for id, subject in group.subjects(world).items()
    ]
    return match(typed, spellings, groups[0].noun if groups else "figure")


def _of_a_subject(game: Game, groups: Groups, subject: str, path: list[str]) -> Place:
    """Several groups may hold one subject, as a guard is a character too."""
    places: dict[str, Place] = {}
    for group in groups:
        if subject in group.subjects(game.world):
            for figure in group.figures:
                places.setdefault(figure.name, Place(group, subject, figure))
    owner = subject or groups[0].name
    if not places:
        raise UnknownName(f"There is no {owner} now.")
    if not path:
        raise UnknownName(f"{owner} is no single figure. It holds {', '.join(places)}.")
    place = places[choose(path[0], places, f"figure of {owner} that can be set")]
    rest = path[1:]
    if place.figure.key and rest:
        place = place._replace(key=place.figure.key(game, rest.pop(0)))
    if rest:
        raise UnknownName(f"{place} has nothing called {rest[0]!r} inside it.")
    return place


def _name_of(world: World, id: str, subject: object) -> str:
    if not id:
        return ""
    name = getattr(subject, "name", "") or getattr(subject, "title", "")
    return name or world.names().get(id, id)


def _in_words(world: World, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return listed(_in_words(world, each) for each in value) or "none"
    if isinstance(value, str):
        return world.names().get(value, value) or "none"
    return "none" if value is None else str(value)
