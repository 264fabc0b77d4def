"""Regions and factions."""

from collections.abc import Iterator

from warlog.domain.core.english import capital, either, listed, signed
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.factions.faction import EMPIRE, Faction, Role
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import NEUTRAL, Region
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.world import World
from warlog.domain.rules.missions.mission_types import legal_briefs
from warlog.projections import phrases
from warlog.projections.maps import Cell, Map, zone_map
from warlog.projections.page import Block, Facts, Good, Heading, Table, by_sign

_MAP_COLUMNS = 6
_GROUNDS = {STRONGHOLD: "start", NEUTRAL: "", EMPIRE: "town"}


def regions(game: Game) -> Iterator[Block]:
    """A row for each, the Stronghold's first."""
    world = game.world
    conquests = _conquests(game)
    rows = [
        (
            Good(each.name) if each.owner == STRONGHOLD else each.name,
            world.name_of(each.owner),
            str(each.yields),
            _works(each),
            conquests.get(each.id, ""),
        )
        for each in sorted(world.regions.values(), key=lambda each: each.owner != STRONGHOLD)
    ]
    yield Heading("Regions", 1)
    yield Table(("Region", "Owner", "Yield (dice)", "Works", "Conquest"), rows)


def region(game: Game, region: Region) -> Iterator[Block]:
    """One region's sheet."""
    # Every `show` loads this module, and scenarios bring the Fate rules with them.
    from warlog.projections.sheets.book.opposition import defenders

    world = game.world
    threats = [
        f"{threat.label} ({threat.conflict} {threat.difficulty})".strip()
        for threat in world.autarch.threats.values()
        if threat.target == region.id
    ]
    bound = [hero.name for hero in world.heroes.values() if hero.bound_to == region.id]
    aspects = [aspect.name for aspect in world.aspects.aspects.values() if aspect.on == region.id]
    yield Heading(region.name, 1)
    yield Facts(
        {
            "Owner": "nobody" if region.owner == NEUTRAL else world.name_of(region.owner),
            "Yield": f"{region.yields} (dice)",
            "Works": _works(region),
            "Conquest": _conquests(game).get(region.id, ""),
            **defenders(game, region),
            "Threats": listed(threats),
            "Bound": listed(bound),
            "Aspects": listed(aspects),
        }
    )


def factions(game: Game) -> Iterator[Block]:
    """A row for each, the Empire and the Resistance too."""
    rows = [
        (
            each.name,
            by_sign(_disposition(each), each.disposition),
            _stability(each),
            standing_of(each),
            trade_of(each),
        )
        for each in game.world.factions.values()
    ]
    yield Heading("Factions", 1)
    yield Table(("Faction", "Disposition", "Stability", "Standing", "Trade"), rows)


def faction(game: Game, faction: Faction) -> Iterator[Block]:
    """One faction's sheet."""
    difficulties = [f"{conflict} {faction.difficulty(conflict)}" for conflict in faction.ratings]
    held = [each.name for each in game.world.regions.values() if each.owner == faction.id]
    leaders = [
        f"{each.name} (dead)" if each.id in faction.dead_leaders else each.name
        for each in game.book.all(StatBlock).values()
        if each.faction == faction.id
    ]
    yield Heading(faction.name, 1)
    yield Facts(
        {
            "Disposition": _disposition(faction),
            "Standing": standing_of(faction),
            "Stability": _stability(faction),
            "Difficulty": ", ".join(difficulties),
            "Trade": trade_of(faction),
            "Army": phrases.army(faction.army),
            "Regions": listed(held),
            "Leaders": listed(leaders),
            "Unresolved": listed(faction.unresolved),
        }
    )


def realm_map(world: World) -> Map:
    """The game has no geography, so each owner's regions simply lie together."""
    by_owner = sorted(
        world.regions.values(),
        key=lambda each: (each.owner != STRONGHOLD, each.owner != NEUTRAL, each.owner),
    )
    return zone_map([_cell(world, each, index) for index, each in enumerate(by_owner)])


def _cell(world: World, region: Region, index: int) -> Cell:
    y, x = divmod(index, _MAP_COLUMNS)
    is_threatened = any(threat.target == region.id for threat in world.autarch.threats.values())
    note = "under threat" if is_threatened else _works(region)
    marks = tuple(filter(None, [world.name_of(region.owner), str(region.yields), note]))
    ground = "danger" if is_threatened else _ground_of(world, region.owner)
    return Cell(x, y, region.id, region.name, marks, ground)


def _ground_of(world: World, owner: str) -> str:
    if owner in world.factions and world.factions[owner].disposition > 0:
        return "forest"
    return _GROUNDS.get(owner, "rough")


def _disposition(faction: Faction) -> str:
    return "" if faction.role is Role.EMPIRE else signed(faction.disposition)


def _stability(faction: Faction) -> str:
    return "" if faction.role is Role.RESISTANCE else signed(faction.stability)


def standing_of(faction: Faction) -> str:
    """Whose side a minor faction is on, and what follows from that."""
    if faction.role is not Role.MINOR:
        return ""
    if faction.collapsed:
        return "collapsed"
    words = {
        "enemy": faction.is_enemy,
        "ally": not faction.is_enemy,
        "offers its quest": faction.offers_quest,
        "lends units": faction.lends_to_stronghold,
        "aids the Empire": faction.lends_to_empire,
    }
    return ", ".join(word for word, holds in words.items() if holds)


def trade_of(faction: Faction) -> str:
    """What it takes and gives, and at what rates."""
    if not faction.trade or not faction.rates or faction.collapsed:
        return ""
    gets = faction.trade.gets or "Empire stability"
    return f"{faction.trade.pays} for {gets}, {either(faction.rates)}"


def _works(region: Region) -> str:
    works = []
    if region.capital_of:
        works.append("capital")
    if region.rampart:
        works.append(region.rampart)
    return capital(listed(works))


def _conquests(game: Game) -> dict[str, str]:
    """What it would take to conquer each region that can be, by its id."""
    briefs = legal_briefs(game, MissionType.CONQUEST)
    return {brief.region: f"{brief.conflict} {brief.difficulty}" for brief in briefs}
