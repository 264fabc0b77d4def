"""The values that fit a parameter now, for completion in the shell and lists in a form."""

from collections.abc import Callable, Iterable

from warlog.domain.core.declarations import Parameter, Takes
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.resources import Pips
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.figures.paths import places
from warlog.domain.rules.missions.planning import plannable
from warlog.domain.rules.stronghold.build import can_build
from warlog.domain.rules.stronghold.muster import is_unlocked
from warlog.domain.rules.stronghold.purchase_plan import everything_on_sale
from warlog.projections.boards import board_of
from warlog.projections.maps import Map


def values_for(parameter: Parameter, game: Game) -> list[str]:
    found = _VALUES.get(parameter.takes)
    return parameter.choices or list(dict.fromkeys(found(game) if found else ()))


def _in_play(game: Game) -> Iterable[str]:
    return game.world.encounter.names() if game.world.encounter else ()


def _cells(game: Game) -> Iterable[str]:
    fight = game.world.encounter
    blocks = board_of(fight.kind).blocks(fight, game.world) if fight else ()
    return (cell.id for block in blocks if isinstance(block, Map) for cell in block.cells)


def _aspects(game: Game) -> Iterable[str]:
    if hasattr(game.world.encounter, "aspects"):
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
    ]


_VALUES: dict[Takes, Callable[[Game], Iterable[str]]] = {
    Takes.HERO: lambda game: game.world.heroes,
    Takes.PLAYER: lambda game: game.campaign.players,
    Takes.REGION: lambda game: game.world.regions,
    Takes.FACTION: lambda game: game.world.factions,
    Takes.THREAT: lambda game: game.world.autarch.threats,
    Takes.NAME: lambda game: [*game.world.names(), *game.book.all(StatBlock)],
    Takes.SUBJECT: lambda game: [
        "encounter",
        "pool",
        "army",
        "threats",
        "heroes",
        *game.world.names(),
    ],
    Takes.UNIT: lambda g: (
        id for id, u in g.book.all(UnitType).items() if u.price and is_unlocked(g, u)
    ),
    Takes.DEVELOPMENT: lambda g: (
        id for id, d in g.book.all(Development).items() if can_build(g, d)
    ),
    Takes.ITEM: lambda game: (wish.id for wish in everything_on_sale(game)),
    Takes.STUNT: lambda game: game.book.all(Stunt),
    Takes.TARGET: lambda game: _in_play(game) or (each.plan.target for each in plannable(game)),
    Takes.WHO: lambda game: _in_play(game) or game.world.heroes,
    Takes.ASPECT: _aspects,
    Takes.POOL_DICE: _dice,
    Takes.FIGURE: _figures,
    Takes.ASSIGNMENT: _figures,
    **dict.fromkeys((Takes.ZONE, Takes.TILE, Takes.HEX, Takes.SCENE), _cells),
}
