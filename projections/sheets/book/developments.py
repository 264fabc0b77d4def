"""A development's page."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, listed
from warlog.domain.encounters.warfare.pieces import RampartType
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Development
from warlog.domain.model.stronghold.units import UnitType
from warlog.projections.page import Block, Facts, Heading
from warlog.projections.sheets.book.boons import boon_in_words
from warlog.projections.sheets.book.english import prose
from warlog.projections.sheets.stronghold import reach_of_development


def sheet(game: Game, id: str) -> Iterator[Block]:
    """What it does, what it takes, and how near the Stronghold is to it."""
    every = game.book.all(Development)
    development = every[id]
    yield Heading(development.name, 1)
    yield Facts(
        {
            "Kind": f"{development.tree.label} development",
            "Does": what_it_does(game, development),
            "Price": f"{development.price} (pips)",
            "Requires": listed(every[need].name for need in development.needs),
            "State": _state(game, development),
            "Leads to": listed(each.name for each in every.values() if id in each.needs),
            "Also called": listed(development.aliases),
            **_rampart(game, development),
        }
    )


def what_it_does(game: Game, development: Development) -> str:
    """In whole sentences."""
    parts = [boon_in_words(effect) for effect in development.effects]
    units = game.book.all(UnitType).values()
    if unlocked := listed(unit.name for unit in units if unit.needs == development.id):
        parts.append(f"the Stronghold can muster {unlocked}")
    return prose(parts) or "Nothing by itself."


def _state(game: Game, development: Development) -> str:
    reach = reach_of_development(game, development)
    if development.id in game.stronghold.used_cancels:
        return f"{reach}, and has cancelled its threat this year"
    return reach


def _rampart(game: Game, development: Development) -> dict[str, str]:
    if development.rampart is None:
        return {}
    walls = game.book.all(RampartType)[development.rampart]
    sites = [each.name for each in game.world.held if each.rampart is development.rampart]
    return {
        "Stands in": listed(sites),
        "Armor": str(walls.armor),
        "Stress": counted(walls.boxes, "box", "boxes"),
        "Slots": ", ".join(slot.label for slot in walls.slots),
        "Aspects": "; ".join(walls.aspects),
    }
