"""Regions, factions, and the missions that could be aimed at them."""

from collections.abc import Iterator

from warlog.domain.core.english import capital, listed, signed
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.factions.faction import EMPIRE, Faction, Role
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import NEUTRAL, Region
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.world import World
from warlog.domain.rules.missions.mission_types import legal_briefs
from warlog.domain.rules.missions.planning import plannable
from warlog.projections import phrases
from warlog.projections.maps import Cell, Map, zone_map
from warlog.projections.page import Block, Facts, Good, Heading, Table, by_sign

MAP_COLUMNS = 6


def regions(game: Game) -> Iterator[Block]:
    world, conquests = game.world, _conquests(game)
    yield Heading("Regions", 1)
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
    yield Table(("Region", "Owner", "Yield (dice)", "Works", "Conquest"), rows)


def region(game: Game, region: Region) -> Iterator[Block]:
    world = game.world
    yield Heading(region.name, 1)
    threats = (each for each in world.autarch.threats.values() if each.target == region.id)
    yield Facts(
        {
            "Owner": "nobody" if region.owner == NEUTRAL else world.name_of(region.owner),
            "Yield": f"{region.yields} (dice)",
            "Works": _works(region),
            "Conquest": _conquests(game).get(region.id, ""),
            "Threats": listed(f"{t.label} ({t.conflict} {t.difficulty})".strip() for t in threats),
            "Bound": listed(h.name for h in world.heroes.values() if h.bound_to == region.id),
            "Aspects": listed(a.name for a in world.aspects.aspects.values() if a.on == region.id),
        }
    )


def factions(game: Game) -> Iterator[Block]:
    yield Heading("Factions", 1)
    rows = [
        (
            each.name,
            "" if each.role is Role.EMPIRE else by_sign(signed(each.disposition), each.disposition),
            "" if each.role is Role.RESISTANCE else signed(each.stability),
            standing(each),
            _trade(each),
        )
        for each in game.world.factions.values()
    ]
    yield Table(("Faction", "Disposition", "Stability", "Standing", "Trade"), rows)


def faction(game: Game, faction: Faction) -> Iterator[Block]:
    leaders = [
        f"{each.name} (dead)" if each.id in faction.dead_leaders else each.name
        for each in game.book.all(StatBlock).values()
        if each.faction == faction.id
    ]
    yield Heading(faction.name, 1)
    yield Facts(
        {
            "Disposition": "" if faction.role is Role.EMPIRE else signed(faction.disposition),
            "Standing": standing(faction),
            "Stability": "" if faction.role is Role.RESISTANCE else signed(faction.stability),
            "Difficulty": ", ".join(f"{c} {faction.difficulty(c)}" for c in faction.ratings),
            "Trade": _trade(faction),
            "Army": phrases.army(faction.army),
            "Regions": listed(r.name for r in game.world.regions.values() if r.owner == faction.id),
            "Leaders": listed(leaders),
            "Unresolved": listed(faction.unresolved),
        }
    )


def missions(game: Game) -> Iterator[Block]:
    yield Heading("Missions that can be planned", 1)
    rows = [
        (each.title, f"{each.conflict} {each.difficulty}", f"{each.plan.type} {each.plan.target}")
        for each in plannable(game)
    ]
    yield Table(("Mission", "Takes", "mission plan ..."), rows)


def realm_map(world: World) -> Map:
    """The game has no geography, so each owner's regions simply lie together."""
    regions = sorted(
        world.regions.values(),
        key=lambda each: (each.owner != STRONGHOLD, each.owner != NEUTRAL, each.owner),
    )
    threatened = {threat.target for threat in world.autarch.threats.values()}
    cells = []
    for n, each in enumerate(regions):
        faction = world.factions.get(each.owner)
        ground = {STRONGHOLD: "start", NEUTRAL: "", EMPIRE: "town"}.get(each.owner, "rough")
        ground = "forest" if faction and faction.disposition > 0 else ground
        marks = (
            world.name_of(each.owner),
            str(each.yields),
            "under threat" if each.id in threatened else _works(each),
        )
        cells.append(
            Cell(
                n % MAP_COLUMNS,
                n // MAP_COLUMNS,
                each.id,
                each.name,
                tuple(filter(None, marks)),
                "danger" if each.id in threatened else ground,
            )
        )
    return zone_map(cells)


def standing(faction: Faction) -> str:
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


def _trade(faction: Faction) -> str:
    if not faction.trade or not faction.rates or faction.collapsed:
        return ""
    gets = faction.trade.gets or "Empire stability"
    return f"{faction.trade.pays} for {gets}, {listed(faction.rates, 'or')}"


def _works(region: Region) -> str:
    return capital(listed(filter(None, [region.capital_of and "capital", region.rampart])))


def _conquests(game: Game) -> dict[str, str]:
    briefs = legal_briefs(game, MissionType.CONQUEST)
    return {brief.region: f"{brief.conflict} {brief.difficulty}" for brief in briefs}
