"""The Stronghold's sheet, and what it could build and muster."""

from collections.abc import Iterator

from warlog.domain.core.english import listed, signed
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development, Tree
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.seasons.opening import yield_of
from warlog.domain.rules.stronghold.build import can_build, missing_for
from warlog.domain.rules.stronghold.feeding import festival_price, food_needed, spendable
from warlog.domain.rules.stronghold.muster import is_unlocked
from warlog.projections import phrases
from warlog.projections.page import Block, Dim, Facts, Good, Heading, Strong, Table, by_sign


def stronghold(game: Game) -> Iterator[Block]:
    held, world = game.stronghold, game.world
    yield Heading(held.name, 1)
    yield Facts(
        {
            "Stability": by_sign(signed(held.stability), held.stability),
            **{theme.label: text for theme, text in held.aspects.items()},
            "Players": listed(game.campaign.players),
            "Favours": listed(held.favoured),
            "Regions": listed(region.name for region in world.held),
            "Yield": f"{yield_of(world, [])} (dice)",
            "Feeding": f"{food_needed(world)} food a season",
            "Army": phrases.army(held.army),
            "Artifacts": listed(each.name for each in held.artifacts.values()),
        }
    )
    rows = [
        (
            f"{boon.name} (used this year)" if boon.id in held.used_cancels else boon.name,
            _gives(game, game.book.all(Development)[boon.id]),
        )
        for boon in held.developments.values()
        if boon.id in game.book.all(Development)
    ]
    yield Table(("Built", "Gives"), rows)


def pool(game: Game) -> Iterator[Block]:
    world, treasury = game.world, game.world.treasury
    yield Heading("The pool", 1)
    rows = [
        (each.label, " ".join(map(str, treasury.pool[each])), str(treasury.pool.pips(each)))
        for each in Resource
    ]
    yield Table(("Resource", "Dice", "Pips"), rows)
    yield Facts(
        {
            "Fed": f"{treasury.fed} of {food_needed(world)}",
            "Festival": "held" if treasury.festival else f"costs {festival_price(world)}",
            "Traded with": listed(map(world.name_of, treasury.traded)),
        }
    )


def reach_of(game: Game, development: Development) -> str:
    if development.id in game.stronghold.developments:
        return Good("built")
    if missing := missing_for(game, development):
        return Dim(f"needs {listed(missing)}")
    if not can_build(game, development):
        return Dim("no site")
    return Strong("affordable") if spendable(game.world).covers(development.price) else "open"


def developments(game: Game) -> Iterator[Block]:
    for tree in Tree:
        yield Heading(tree.label)
        rows = [
            (each.name, str(each.price), reach_of(game, each), _gives(game, each))
            for each in game.book.all(Development).values()
            if each.tree is tree
        ]
        yield Table(("Development", "Price", "Reach", "Gives"), rows)


def reach_of_unit(game: Game, unit: UnitType) -> str:
    if unit.price is None:
        return Dim("not for muster")
    if not is_unlocked(game, unit):
        return Dim(f"needs {game.book.all(Development)[unit.needs].name}")
    return Strong("affordable") if spendable(game.world).covers(unit.price) else "open"


def units(game: Game) -> Iterator[Block]:
    yield Heading("Units", 1)
    rows = [
        (
            unit.name,
            str(game.stronghold.army.get(unit.id, 0)),
            str(unit.price or ""),
            f"{unit.fighting}/{unit.armor}/{unit.movement}",
            f"{unit.ranged.skill} {unit.ranged.rank}" if unit.ranged else "",
            reach_of_unit(game, unit),
        )
        for unit in game.book.all(UnitType).values()
        if unit.price or unit.id in game.stronghold.army
    ]
    yield Table(("Unit", "Held", "Price", "Fight/Armor/Move", "Ranged", "Reach"), rows)


def _gives(game: Game, development: Development) -> str:
    unlocked = (
        u.name.lower() for u in game.book.all(UnitType).values() if u.needs == development.id
    )
    return "; ".join([*unlocked, *map(phrases.effect, development.effects)])
