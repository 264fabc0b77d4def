"""The page of a kind of unit."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.units import Ranged, Trait, UnitType
from warlog.projections.page import Block, Facts, Heading
from warlog.projections.sheets.book.checks import units_named
from warlog.projections.sheets.book.english import prose, ranks
from warlog.projections.sheets.book.stunt_wording import stunt_table
from warlog.projections.sheets.stronghold import reach_of_unit

_TRAITS = {
    Trait.PINNED: "it cannot shoot while an enemy unit shares its zone",
    Trait.FORCED_MARCH: "a force of nothing but such marchers may make a long move and still clash",
    Trait.MOUNTED_ARCHERS: "it can shoot after any move, and attacks with fortune "
    "on a turn in which it has moved",
    Trait.SOARING: "it shoots over a rampart",
    Trait.SUMMONED: "developments do nothing for it",
}


def sheet(game: Game, id: str) -> Iterator[Block]:
    """Its figures in warfare, what it takes to muster, and who has how many."""
    unit = game.book.all(UnitType)[id]
    armies = [(game.stronghold.name, game.stronghold.army)]
    armies += [(each.name, each.army) for each in game.world.factions.values()]
    held = [f"{name} {army[id]}" for name, army in armies if id in army]
    yield Heading(unit.name, 1)
    yield Facts(
        {
            "Kind": "Unit",
            "Fighting": signed(unit.fighting),
            "Armor": signed(unit.armor),
            "Movement": counted(unit.movement, "zone"),
            "Shoots": _shot(unit.ranged) if unit.ranged else "",
            "Does": prose(_own_rules(game, unit)),
            "Skills": ranks(unit.body.skills) if unit.body else "",
            "Aspects": "; ".join(unit.aspects),
            "Price": f"{unit.price} (pips)" if unit.price else "",
            "Requires": game.book.all(Development)[unit.needs].name if unit.needs else "",
            "State": reach_of_unit(game, unit),
            "Held by": ", ".join(held) or "nobody",
        }
    )
    yield stunt_table(game.book, unit.stunts)


def _shot(weapon: Ranged) -> str:
    parts = [f"{weapon.skill.label} {signed(weapon.rank)}"]
    if weapon.aimed is not None:
        parts.append(f"or {signed(weapon.aimed)} if its force has not moved")
    parts.append(
        "at any range" if weapon.range is None else f"up to {counted(weapon.range, 'zone')}"
    )
    return ", ".join(parts)


def _own_rules(game: Game, unit: UnitType) -> Iterator[str]:
    if unit.charge is not None:
        yield f"its Fighting is {signed(unit.charge)} on a turn in which it has moved"
    if unit.homeland is not None:
        yield f"its Fighting is {signed(unit.homeland)} while it defends a region"
    if guards := [f"{by} against {units_named(game.book, foe)}" for foe, by in unit.guard]:
        yield f"its Armor rises by {listed(guards)}"
    if unit.body:
        yield f"it leads itself, and has {counted(unit.body.boxes, 'stress box', 'stress boxes')}"
    yield from (_TRAITS[trait] for trait in unit.traits)
