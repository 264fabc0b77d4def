"""The Stronghold's sheet, and what it could build and muster."""

from collections.abc import Iterator

from warlog.domain.core.english import listed, signed
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development, Tree
from warlog.domain.model.stronghold.resources import Amounts, Resource
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.seasons.gather import next_pool
from warlog.domain.rules.stronghold.build import can_build, missing_for
from warlog.domain.rules.stronghold.feeding import food_needed, spendable
from warlog.domain.rules.stronghold.festival import festival_price
from warlog.domain.rules.stronghold.muster import is_unlocked
from warlog.projections import phrases
from warlog.projections.page import Block, Dim, Facts, Good, Heading, Strong, Table, by_sign

BUILT = Good("built")
AFFORDABLE = Strong("affordable")


def stronghold(game: Game) -> Iterator[Block]:
    """Its figures, and what it has built."""
    world = game.world
    ours = game.stronghold
    yield Heading(ours.name, 1)
    yield Facts(
        {
            "Stability": by_sign(signed(ours.stability), ours.stability),
            **{theme.label: text for theme, text in ours.aspects.items()},
            "Players": listed(game.campaign.players),
            "Favours": listed(ours.favoured),
            "Regions": listed(region.name for region in world.held),
            "Yield": f"{next_pool(world, [])} (dice)",
            "Feeding": f"{food_needed(world)} food a season",
            "Army": phrases.army(ours.army),
            "Artifacts": listed(each.name for each in ours.artifacts.values()),
        }
    )
    yield _built_table(game)


def pool(game: Game) -> Iterator[Block]:
    """The dice that are left to spend, and what this upkeep has seen to."""
    world = game.world
    treasury = world.treasury
    rows = [
        (each.label, " ".join(map(str, treasury.pool[each])), str(treasury.pool.pips(each)))
        for each in Resource
    ]
    yield Heading("The pool", 1)
    yield Table(("Resource", "Dice", "Pips"), rows)
    yield Facts(
        {
            "Fed": f"{treasury.fed} of {food_needed(world)}",
            "Festival": "held" if treasury.festival else f"costs {festival_price(world)}",
            "Traded with": listed(map(world.name_of, treasury.traded)),
        }
    )


def developments(game: Game) -> Iterator[Block]:
    """A table for each tree."""
    for tree in Tree:
        rows = [
            (each.name, str(each.price), reach_of_development(game, each), gives(game, each))
            for each in game.book.all(Development).values()
            if each.tree is tree
        ]
        yield Heading(tree.label)
        yield Table(("Development", "Price", "Reach", "Gives"), rows)


def units(game: Game) -> Iterator[Block]:
    """Those that have a price, and any other that the army holds."""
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
    yield Heading("Units", 1)
    yield Table(("Unit", "Held", "Price", "Fight/Armor/Move", "Ranged", "Reach"), rows)


def reach_of_development(game: Game, development: Development) -> str:
    """How near the Stronghold is to building it, in a word or two."""
    if development.id in game.stronghold.developments:
        return BUILT
    if missing := missing_for(game, development):
        return Dim(f"needs {listed(missing)}")
    if not can_build(game, development):
        return Dim("no site")
    return _reach_of_price(game, development.price)


def reach_of_unit(game: Game, unit: UnitType) -> str:
    """How near the Stronghold is to mustering it, in a word or two."""
    if unit.price is None:
        return Dim("not for muster")
    if not is_unlocked(game, unit):
        return Dim(f"needs {game.book.all(Development)[unit.needs].name}")
    return _reach_of_price(game, unit.price)


def _reach_of_price(game: Game, price: Amounts) -> str:
    return AFFORDABLE if spendable(game.world).covers(price) else "open"


def _built_table(game: Game) -> Table:
    listings = game.book.all(Development)
    rows = []
    for boon in game.stronghold.developments.values():
        if boon.id in listings:
            is_used = boon.id in game.stronghold.used_cancels
            name = f"{boon.name} (used this year)" if is_used else boon.name
            rows.append((name, gives(game, listings[boon.id])))
    return Table(("Built", "Gives"), rows)


def gives(game: Game, development: Development) -> str:
    """What it does, in a few words."""
    every_unit = game.book.all(UnitType).values()
    unlocked = [unit.name.lower() for unit in every_unit if unit.needs == development.id]
    effects = [phrases.effect(effect) for effect in development.effects]
    return "; ".join(unlocked + effects)
