"""Finding anything that has a page, by what was typed or by its key."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress

from warlog.domain.core.errors import AmbiguousName, UnknownName
from warlog.domain.core.names import Named, match, slug, whole_matches
from warlog.domain.core.rulebook import Listing
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.game import Game
from warlog.domain.model.missions.quests import Quest
from warlog.domain.model.story.subjects import (
    IN_FIGHTS,
    OF_THE_WORLD,
    Subject,
    SubjectKind,
    link_key,
)
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.model.threats.scheme import Scheme

Spellings = list[tuple[str, str]]
"""Ids, each with a name that it goes by. Its own name comes first."""

_OTHER_WORDS = {"npc": SubjectKind.PERSON}
_BEYOND_THE_WORLD = [kind for kind in SubjectKind if kind not in OF_THE_WORLD]


def find_subject(game: Game, typed: str) -> Subject:
    """`KIND:NAME` picks a kind. Otherwise the start of a name in the world outranks the rest."""
    if subject := _of_the_kind_typed(game, typed):
        return subject
    try:
        return in_the_world(game, match(typed, game.world.names().items(), "hero or place"))
    except AmbiguousName:
        if subject := next(namesakes(game, typed), None):
            return subject
        raise
    except UnknownName:
        return next(namesakes(game, typed), None) or _by_its_start(game, typed)


def namesakes(game: Game, name: str) -> Iterator[Subject]:
    """All whose whole name it is, the likeliest first."""
    for kind in SubjectKind:
        spellings = _spellings(game, kind)
        for id in whole_matches(name, spellings):
            yield _subject(kind, id, spellings)


def subject_at(game: Game, key: str) -> Subject | None:
    """None if the reader may not know of it, or it is gone."""
    kind, has_kind, id = key.partition(":")
    if not has_kind and key in game.world.names():
        return in_the_world(game, key)
    kinds = [each for each in _BEYOND_THE_WORLD if each == kind] if has_kind else IN_FIGHTS
    for each in kinds:
        spellings = _spellings(game, each)
        if (id or key) in dict(spellings):
            return _subject(each, id or key, spellings)
    return None


def in_the_world(game: Game, id: str) -> Subject:
    """The hero, region, faction, Stronghold or fighter that has this id."""
    kind = next(each for each in OF_THE_WORLD if id in dict(_spellings(game, each)))
    return Subject(kind, id, game.world.name_of(id))


def every_subject(game: Game, kinds: Iterable[SubjectKind] = SubjectKind) -> Iterator[Subject]:
    for kind in kinds:
        for id, name in _own_names(_spellings(game, kind)).items():
            yield Subject(kind, id, name)


def keys_of(game: Game, subject: Subject) -> set[str]:
    """All that a note or an entry may call it. In a fight, a person or a foe goes by a bare id."""
    keys = {subject.key, link_key(subject.name)}
    world = game.world
    is_taken = any(subject.id in each for each in (world.heroes, world.regions, world.factions))
    if subject.kind in (*IN_FIGHTS, SubjectKind.FIGHTER) and not is_taken:
        keys |= {subject.id, *(f"{kind}:{subject.id}" for kind in IN_FIGHTS)}
    return keys


def is_secret(game: Game, subject: Subject) -> bool:
    if subject.kind is SubjectKind.PERSON:
        return game.world.people[subject.id].secret
    return subject.kind is SubjectKind.THREAD and game.world.threads[subject.id].secret


def _of_the_kind_typed(game: Game, typed: str) -> Subject | None:
    word, has_kind, name = typed.partition(":")
    kind = _OTHER_WORDS.get(slug(word))
    with suppress(ValueError):
        kind = kind or SubjectKind(word)
    if not (has_kind and kind):
        return None
    spellings = _spellings(game, kind)
    return _subject(kind, match(name.strip(), spellings, kind), spellings)


def _by_its_start(game: Game, typed: str) -> Subject:
    """People come first, since threads are named after them. The rulebook's names come last."""
    for kinds in ([SubjectKind.PERSON], [SubjectKind.THREAD], _BEYOND_THE_WORLD):
        subjects = {each.key: each for each in every_subject(game, kinds)}
        with suppress(UnknownName):
            return subjects[match(typed, [(key, each.name) for key, each in subjects.items()], "")]
    names = {each.id: each.name for each in every_subject(game)}
    id = match(typed, names.items(), "hero, place or anything else")
    return next(each for each in every_subject(game) if each.id == id)


def _subject(kind: SubjectKind, id: str, spellings: Spellings) -> Subject:
    return Subject(kind, id, _own_names(spellings)[id])


def _own_names(spellings: Spellings) -> dict[str, str]:
    names: dict[str, str] = {}
    for id, name in spellings:
        names.setdefault(id, name)
    return names


def _spellings(game: Game, kind: SubjectKind) -> Spellings:
    return _SPELLINGS[kind](game)


def _named(things: Mapping[str, Named]) -> Spellings:
    return [(id, thing.name) for id, thing in things.items()]


def _listed(listings: Iterable[Listing]) -> Spellings:
    return [spelling for listing in listings for spelling in listing.spellings]


def _fighters(game: Game) -> Spellings:
    world = game.world
    names = world.encounter.names() if world.encounter else {}
    return [(id, name) for id, name in names.items() if id not in world.heroes]


def _people(game: Game) -> Spellings:
    return [(id, each.name) for id, each in game.world.people.items() if not each.listed]


def _leaders(game: Game) -> Spellings:
    return _listed(each for each in game.book.all(StatBlock).values() if each.faction)


def _foes(game: Game) -> Spellings:
    blocks = game.book.all(StatBlock)
    made_up = game.archive.foes().items()
    unlisted = [each for each in made_up if each[0] not in (*blocks, *game.world.people)]
    return [*_listed(each for each in blocks.values() if not each.faction), *unlisted]


def _stunts(game: Game, *, spells: bool) -> Spellings:
    return _listed(each for each in game.book.all(Stunt).values() if bool(each.secret) == spells)


def _sessions(game: Game) -> Spellings:
    spellings = []
    for number, title in game.archive.sessions().items():
        spellings.append((str(number), f"Session {number}"))
        if title:
            spellings.append((str(number), title))
    return spellings


_SPELLINGS: dict[SubjectKind, Callable[[Game], Spellings]] = {
    SubjectKind.HERO: lambda game: _named(game.world.heroes),
    SubjectKind.REGION: lambda game: _named(game.world.regions),
    SubjectKind.FACTION: lambda game: _named(game.world.factions),
    SubjectKind.STRONGHOLD: lambda game: [(STRONGHOLD, game.stronghold.name)],
    SubjectKind.FIGHTER: _fighters,
    SubjectKind.PERSON: _people,
    SubjectKind.THREAD: lambda game: _named(game.world.threads),
    SubjectKind.LEADER: _leaders,
    SubjectKind.FOE: _foes,
    SubjectKind.DEVELOPMENT: lambda game: _listed(game.book.all(Development).values()),
    SubjectKind.UNIT: lambda game: _listed(game.book.all(UnitType).values()),
    SubjectKind.QUEST: lambda game: _listed(game.book.all(Quest).values()),
    SubjectKind.SCHEME: lambda game: _listed(game.book.all(Scheme).values()),
    SubjectKind.SPELL: lambda game: _stunts(game, spells=True),
    SubjectKind.STUNT: lambda game: _stunts(game, spells=False),
    SubjectKind.SESSION: _sessions,
}
