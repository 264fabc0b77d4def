"""The values that fit a parameter now, for completion in the shell and lists in a form."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from warlog.domain.core.declarations import Parameter, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.game import Game
from warlog.domain.model.story.subjects import SubjectKind
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.resources import Pips
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.characters.roster import active_hero, active_heroes
from warlog.domain.rules.characters.stunts import Learn, stunt_choices
from warlog.domain.rules.figures.paths import places
from warlog.domain.rules.figures.running import running_places
from warlog.domain.rules.missions.planning import plannable
from warlog.domain.rules.story.secrets import secret_subjects
from warlog.domain.rules.story.subjects import every_subject
from warlog.domain.rules.story.threads import open_threads
from warlog.domain.rules.stronghold.build import can_build
from warlog.domain.rules.stronghold.muster import is_unlocked
from warlog.domain.rules.stronghold.purchase_plan import everything_on_sale
from warlog.projections.boards import board_of
from warlog.projections.maps import Map

_PARTS = ("encounter", "pool", "army", "threats", "heroes")


def values_for(
    parameter: Parameter, game: Game, given: Mapping[str, str] | None = None
) -> list[str]:
    """Its choices if it has any, and otherwise what the campaign holds of its kind.

    `given` holds the arguments that have been typed before it, by name.
    """
    if parameter.takes is Takes.STUNT and parameter in Learn.parameters():
        return list(dict.fromkeys(_stunts_to_pick(game, (given or {}).get("hero"))))
    if parameter.choices:
        return parameter.choices
    if parameter.takes not in _VALUES:
        return []
    return list(dict.fromkeys(_VALUES[parameter.takes](game)))


def _stunts_to_pick(game: Game, typed_hero: str | None) -> Iterable[str]:
    """Until a hero is named, those of any hero."""
    with suppress(Refused):
        heroes = [active_hero(game, typed_hero)] if typed_hero else active_heroes(game.world)
        for hero in heroes:
            for stunts in stunt_choices(game, hero).values():
                yield from (stunt.id for stunt in stunts)


def _pages(game: Game) -> Iterable[str]:
    """An id that an earlier kind has too is offered with its own kind."""
    taken = set()
    for subject in every_subject(game):
        needs_its_kind = subject.id in taken or subject.kind is SubjectKind.SESSION
        yield subject.key if needs_its_kind else subject.id
        taken.add(subject.id)


def _in_play(game: Game) -> Iterable[str]:
    return game.world.encounter.names() if game.world.encounter else ()


def _targets(game: Game) -> Iterable[str]:
    return _in_play(game) or [each.plan.target for each in plannable(game)]


def _units(game: Game) -> Iterable[str]:
    units = game.book.all(UnitType)
    return [id for id, unit in units.items() if unit.price and is_unlocked(game, unit)]


def _developments(game: Game) -> Iterable[str]:
    developments = game.book.all(Development)
    return [id for id, development in developments.items() if can_build(game, development)]


def _cells(game: Game) -> Iterable[str]:
    encounter = game.world.encounter
    if encounter is None:
        return
    for block in board_of(encounter.kind).blocks(encounter, game.world):
        if isinstance(block, Map):
            yield from (cell.id for cell in block.cells)


def _aspects(game: Game) -> Iterable[str]:
    if hasattr(game.world.encounter, "aspects"):
        # Imported here, so that the Fate rules load only in a Fate fight.
        from warlog.domain.fate.aspects import all_aspects
        from warlog.domain.fate.manifest import referee_of

        return all_aspects(referee_of(game))
    return game.world.aspects.aspects


def _dice(game: Game) -> Iterable[str]:
    for resource, faces in game.world.treasury.pool:
        yield from (f"{resource}={face}" for face in faces)
        yield f"{resource}={Pips(faces)}"


def _figures(game: Game) -> Iterable[str]:
    return [
        "stability",
        *(f"units.{unit}" for unit in game.stronghold.army),
        *map(str, places(game.world)),
        *map(str, running_places(game.world)),
    ]


_VALUES: dict[Takes, Callable[[Game], Iterable[str]]] = {
    Takes.HERO: lambda game: game.world.heroes,
    Takes.PLAYER: lambda game: game.campaign.players,
    Takes.REGION: lambda game: game.world.regions,
    Takes.FACTION: lambda game: game.world.factions,
    Takes.THREAT: lambda game: game.world.autarch.threats,
    Takes.NAME: lambda game: [*game.world.names(), *game.world.people, *game.book.all(StatBlock)],
    Takes.SUBJECT: lambda game: [*_PARTS, *_pages(game)],
    Takes.ABOUT: _pages,
    Takes.PERSON: lambda game: [*game.world.people, *game.book.all(StatBlock)],
    Takes.THREAD: lambda game: (each.id for each in open_threads(game.world)),
    Takes.SECRET: lambda game: (each.id for each in secret_subjects(game)),
    Takes.UNIT: _units,
    Takes.DEVELOPMENT: _developments,
    Takes.ITEM: lambda game: (wish.id for wish in everything_on_sale(game)),
    Takes.STUNT: lambda game: game.book.all(Stunt),
    Takes.TARGET: _targets,
    Takes.WHO: lambda game: _in_play(game) or game.world.heroes,
    Takes.ASPECT: _aspects,
    Takes.POOL_DICE: _dice,
    Takes.FIGURE: _figures,
    Takes.ASSIGNMENT: _figures,
    Takes.ZONE: _cells,
    Takes.TILE: _cells,
    Takes.HEX: _cells,
    Takes.SCENE: _cells,
}
