"""The top of a subject's page: its figures, as they stand."""

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module

from warlog.domain.model.game import Game
from warlog.domain.model.story.subjects import Subject, SubjectKind
from warlog.projections.boards import board_of
from warlog.projections.page import Block, Heading
from warlog.projections.sheets import heroes, mission, realm, story, stronghold

Sheet = Callable[[Game, str], Iterable[Block]]
"""Given the subject's id. It begins with a heading."""


def sheet_of(game: Game, subject: Subject) -> Iterable[Block]:
    """A heading alone, for a subject that has no figures."""
    sheet = _SHEETS.get(subject.kind)
    blocks = list(sheet(game, subject.id)) if sheet else []
    return blocks or [Heading(subject.name, 1)]


def _from_the_book(module: str) -> Sheet:
    """That module's sheet, which is loaded only when it is asked for."""
    return lambda game, id: import_module(f"{__package__}.book.{module}").sheet(game, id)


def _hero(game: Game, id: str) -> Iterator[Block]:
    sheet = list(heroes.sheet(game, game.world.heroes[id]))
    yield from sheet
    yield from _in_the_fight(game, id, below=sheet)


def _unit(game: Game, id: str) -> Iterator[Block]:
    sheet = list(_from_the_book("units")(game, id))
    yield from sheet
    is_also_a_fighter = id in game.world.names()
    if not is_also_a_fighter:
        yield from _in_the_fight(game, id, below=sheet)


def _fighter(game: Game, id: str) -> Iterable[Block]:
    """What an encounter names and is no fighter, such as a hotspot, is found on the board."""
    encounter = game.world.encounter
    assert encounter is not None
    if figures := _figures(game, id):
        return [Heading(game.world.name_of(id), 1), *figures]
    return mission.board(encounter, game.world)


def _in_the_fight(game: Game, id: str, below: list[Block]) -> Iterator[Block]:
    """Whatever the sheet above has already said is left out."""
    if figures := [block for block in _figures(game, id) if block not in below]:
        yield Heading("In this fight")
        yield from figures


def _figures(game: Game, id: str) -> list[Block]:
    encounter = game.world.encounter
    return list(board_of(encounter.kind).fighter(encounter, id, game)) if encounter else []


_SHEETS: dict[SubjectKind, Sheet] = {
    SubjectKind.HERO: _hero,
    SubjectKind.REGION: lambda game, id: realm.region(game, game.world.regions[id]),
    SubjectKind.FACTION: lambda game, id: realm.faction(game, game.world.factions[id]),
    SubjectKind.STRONGHOLD: lambda game, _: stronghold.stronghold(game),
    SubjectKind.FIGHTER: _fighter,
    SubjectKind.PERSON: lambda game, id: story.person(game, game.world.people[id]),
    SubjectKind.THREAD: lambda game, id: story.thread(game, game.world.threads[id]),
    SubjectKind.LEADER: _from_the_book("foes"),
    SubjectKind.FOE: _from_the_book("foes"),
    SubjectKind.DEVELOPMENT: _from_the_book("developments"),
    SubjectKind.UNIT: _unit,
    SubjectKind.QUEST: _from_the_book("quests"),
    SubjectKind.SCHEME: _from_the_book("schemes"),
    SubjectKind.SPELL: _from_the_book("stunts"),
    SubjectKind.STUNT: _from_the_book("stunts"),
}
