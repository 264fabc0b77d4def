"""The top of a subject's page: its figures, as they stand."""

from collections.abc import Callable, Iterable

from warlog.domain.model.game import Game
from warlog.domain.model.story.subjects import Subject, SubjectKind
from warlog.projections.page import Block, Heading
from warlog.projections.sheets import heroes, realm, story, stronghold

Sheet = Callable[[Game, str], Iterable[Block]]
"""Given the subject's id. It begins with a heading."""

_SHEETS: dict[SubjectKind, Sheet] = {
    SubjectKind.HERO: lambda game, id: heroes.sheet(game, game.world.heroes[id]),
    SubjectKind.REGION: lambda game, id: realm.region(game, game.world.regions[id]),
    SubjectKind.FACTION: lambda game, id: realm.faction(game, game.world.factions[id]),
    SubjectKind.STRONGHOLD: lambda game, _: stronghold.stronghold(game),
    SubjectKind.PERSON: lambda game, id: story.person(game, game.world.people[id]),
    SubjectKind.THREAD: lambda game, id: story.thread(game, game.world.threads[id]),
}


def sheet_of(game: Game, subject: Subject) -> Iterable[Block]:
    if subject.kind not in _SHEETS:
        return [Heading(subject.name, 1)]
    return _SHEETS[subject.kind](game, subject.id)
