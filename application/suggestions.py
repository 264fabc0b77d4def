"""The values that fit a parameter now, for completion in the shell and lists in a form."""

from collections.abc import Callable, Iterable

from warlog.domain.characters.opposition import StatBlock
from warlog.domain.commands import Parameter
from warlog.domain.corrections.paths import places
from warlog.domain.game import Game
from warlog.domain.missions.planning import plannable
from warlog.domain.stronghold.build import can_build
from warlog.domain.stronghold.developments import Development
from warlog.domain.stronghold.muster import is_unlocked
from warlog.domain.stronghold.resources import Pips
from warlog.domain.stronghold.units import UnitType
from warlog.domain.stronghold.wishes import everything_on_sale
from warlog.domain.stunts.stunt import Stunt
from warlog.projections.encounters import board_of
from warlog.projections.maps import Map


def values_for(parameter: Parameter, game: Game) -> list[str]:
    found = _BY_SHAPE.get(parameter.declared.shape)
    return parameter.choices or list(dict.fromkeys(found(game) if found else ()))


def _in_play(game: Game) -> Iterable[str]:
    return game.world.encounter.names() if game.world.encounter else ()


def _cells(game: Game) -> Iterable[str]:
    fight = game.world.encounter
    blocks = board_of(fight.kind).blocks(fight, game.world) if fight else ()
    return (cell.id for block in blocks if isinstance(block, Map) for cell in block.cells)


def _aspects(game: Game) -> Iterable[str]:
    if hasattr(game.world.encounter, "aspects"):
        from warlog.domain.fate.aspect_play import all_aspects
        from warlog.domain.fate.referee import Referee

        return all_aspects(Referee.of(game))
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


_BY_SHAPE: dict[str, Callable[[Game], Iterable[str]]] = {
    "HERO": lambda game: game.world.heroes,
    "[PLAYER=]HERO": lambda game: game.world.heroes,
    "PLAYER": lambda game: game.campaign.players,
    "REGION": lambda game: game.world.regions,
    "FACTION": lambda game: game.world.factions,
    "THREAT": lambda game: game.world.autarch.threats,
    "NAME": lambda game: [*game.world.names(), *game.book.all(StatBlock)],
    "WHAT": lambda game: ["encounter", "pool", "army", "threats", "heroes", *game.world.names()],
    "UNIT": lambda g: (
        id for id, u in g.book.all(UnitType).items() if u.price and is_unlocked(g, u)
    ),
    "DEVELOPMENT": lambda g: (id for id, d in g.book.all(Development).items() if can_build(g, d)),
    "ITEM": lambda game: (wish.id for wish in everything_on_sale(game)),
    "STUNT": lambda game: game.book.all(Stunt),
    "TARGET": lambda game: _in_play(game) or (each.plan.target for each in plannable(game)),
    "WHO": lambda game: _in_play(game) or game.world.heroes,
    "ASPECT": _aspects,
    "RESOURCE=DICE": _dice,
    "FIGURE": _figures,
    "KEY=VALUE": _figures,
    **dict.fromkeys(("ZONE", "TILE", "HEX", "SCENE", "ISSUE"), _cells),
}
