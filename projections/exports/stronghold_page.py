"""What the table needs to know of the Stronghold, on one page."""

from typing import NamedTuple

from warlog.domain.core.english import listed, signed
from warlog.domain.model.factions.faction import Faction
from warlog.domain.model.game import Game
from warlog.domain.model.missions.quests import Quest
from warlog.domain.model.stronghold.developments import Boon, Cancels
from warlog.domain.model.stronghold.stronghold import HIGHEST_STABILITY, LOWEST_STABILITY, Theme
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.seasons.gather import next_pool
from warlog.domain.rules.stronghold.feeding import food_needed
from warlog.domain.rules.stronghold.festival import festival_price
from warlog.projections.page import Facts, Table
from warlog.projections.sheets.book.boons import boon_in_words
from warlog.projections.sheets.book.english import prose


class BoonLine(NamedTuple):
    """A development or an artifact."""

    name: str
    does: str
    is_yearly: bool
    """Whether it cancels a threat once a year, and so has a box to tick."""
    is_used: bool


class StrongholdPage(NamedTuple):
    """`templates/sheets.html` draws it."""

    name: str
    players: str
    stability: dict[str, bool]
    """Each step of the track, and whether it is where the Stronghold stands."""
    upkeep: Facts
    aspects: Table
    regions: list[tuple[str, str]]
    tables: dict[str, Table]
    """By their headings, as the boons are."""
    boons: dict[str, list[BoonLine]]


def stronghold_page(game: Game) -> StrongholdPage:
    """As it stands now."""
    world = game.world
    ours = game.stronghold
    track = range(LOWEST_STABILITY, HIGHEST_STABILITY + 1)
    upkeep = {
        "Dice": str(next_pool(world, [])),
        "Feeding": f"{food_needed(world)} food",
        "Festival": str(festival_price(world)),
        "Fate points": f"{ours.fate_points} for each player",
    }
    return StrongholdPage(
        name=ours.name,
        players=listed(game.campaign.players),
        stability={signed(step): step == ours.stability for step in track},
        upkeep=Facts(upkeep),
        aspects=Table((), [(theme.label, ours.aspects.get(theme, "")) for theme in Theme]),
        regions=_regions(game),
        tables={
            "Threats": _threats(game),
            "Campaign aspects": _campaign_aspects(game),
            "Army": _army(game),
            "Neighbours": _neighbours(game),
        },
        boons={
            "Developments": [_boon(game, each) for each in ours.developments.values()],
            "Artifacts": [_boon(game, each) for each in ours.artifacts.values()],
        },
    )


def _threats(game: Game) -> Table:
    world = game.world
    rows = [
        (world.name_of(each.target), each.label, f"{each.conflict} {each.difficulty}")
        for each in world.autarch.threats.values()
    ]
    return Table((), rows)


def _campaign_aspects(game: Game) -> Table:
    rows = [
        (each.name, f"{each.invokes} for the {each.side.label}" if each.invokes else "")
        for each in game.world.aspects.aspects.values()
    ]
    return Table(("Aspect", "Free invokes"), rows)


def _regions(game: Game) -> list[tuple[str, str]]:
    return [
        (f"{each.name} ({each.rampart})" if each.rampart else each.name, str(each.yields))
        for each in game.world.held
    ]


def _army(game: Game) -> Table:
    types = game.book.all(UnitType)
    rows = []
    for id, held in game.stronghold.army.items():
        unit = types[id]
        figures = f"{unit.fighting}/{unit.armor}/{unit.movement}"
        ranged = f"{unit.ranged.skill} {unit.ranged.rank}" if unit.ranged else ""
        rows.append((unit.name, str(held), figures, ranged))
    return Table(("Unit", "Held", "Fight / Armor / Move", "Ranged"), rows)


def _neighbours(game: Game) -> Table:
    factions = game.world.factions.values()
    rows = [(each.name, signed(each.disposition), _standing(each)) for each in factions]
    return Table(("Faction", "Disposition", ""), rows)


def _standing(faction: Faction) -> str:
    if faction.collapsed:
        return "collapsed"
    if faction.is_enemy:
        return "enemy"
    return "friend" if faction.is_friend else ""


def _boon(game: Game, boon: Boon) -> BoonLine:
    parts = [boon_in_words(effect) for effect in boon.effects]
    units = game.book.all(UnitType).values()
    if unlocked := listed(unit.name for unit in units if unit.needs == boon.id):
        parts.append(f"musters {unlocked}")
    if not parts and (quest := game.book.all(Quest).get(boon.id)):
        parts.append(quest.reward)
    cancels = any(isinstance(effect, Cancels) for effect in boon.effects)
    return BoonLine(boon.name, prose(parts), cancels, boon.id in game.stronghold.used_cancels)
