"""What a new campaign begins with: its militia, factions, regions and three friends."""

from collections.abc import Sequence

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.tally import Tally
from warlog.domain.model.campaign.aspects import AspectsOpened
from warlog.domain.model.campaign.campaign import CampaignFounded
from warlog.domain.model.campaign.options import Difficulty, Options
from warlog.domain.model.factions.faction import Faction, FactionMet, Role
from warlog.domain.model.factions.listing import FactionListing
from warlog.domain.model.game import Game
from warlog.domain.model.missions.quests import QuestsOpened
from warlog.domain.model.regions.listing import RegionListing
from warlog.domain.model.regions.region import RegionCharted
from warlog.domain.model.stronghold.stronghold import STRONGHOLD, StrongholdFounded
from warlog.domain.model.stronghold.treasury import TreasuryOpened
from warlog.domain.model.stronghold.units import MILITIA
from warlog.domain.model.threats.autarch import AutarchRoused
from warlog.domain.model.world import World

OPENING_MILITIA = 10
OPENING_DISPOSITIONS = (3, 2, 1)


def create_world(game: Game, founded: CampaignFounded, stronghold_name: str) -> None:
    """Make every aggregate that a campaign starts with."""
    world = game.world
    world.create("campaign", founded)
    world.create(STRONGHOLD, StrongholdFounded(name=stronghold_name))
    world.stronghold.change_army(MILITIA, OPENING_MILITIA, "The founding")
    world.create("treasury", TreasuryOpened())
    world.create("aspects", AspectsOpened())
    world.create("autarch", AutarchRoused())
    world.create("quests", QuestsOpened())
    draw_the_map(game)


def draw_the_map(game: Game) -> None:
    """Bring in each faction and region of the rulebook that is not yet in play."""
    world = game.world
    for faction in game.book.all(FactionListing).values():
        if faction.id not in world.factions:
            world.create(faction.id, _met(faction, game.campaign.options))
    for region in game.book.all(RegionListing).values():
        if region.id not in world.regions:
            world.create(region.id, _charted(region))


def befriend(world: World, typed: Sequence[str]) -> list[Faction]:
    """Up to three minor factions begin as friends, the first the warmest."""
    if len(typed) > len(OPENING_DISPOSITIONS):
        raise Refused("Three factions begin as friends, at +3, +2 and +1.")
    minor = {faction.id: faction for faction in world.minor_factions}
    allies = [find(name, minor, "minor faction") for name in typed]
    for ally, disposition in zip(allies, OPENING_DISPOSITIONS, strict=False):
        if ally.disposition:
            twice = f"{ally.name} is named twice"
            raise Refused(f"The three allies are different factions, and {twice}.")
        ally.shift_disposition(disposition, "An old friendship")
    return allies


def _met(faction: FactionListing, options: Options) -> FactionMet:
    bonus = options.empire_bonus if faction.role is Role.EMPIRE else 0
    army = dict(faction.units.pairs)
    if options.difficulty.includes(Difficulty.TRAGEDY):
        army.update(faction.tragedy_units.pairs)
    return FactionMet(
        name=faction.name,
        role=faction.role,
        ratings=Tally.of({conflict: rating + bonus for conflict, rating in faction.ratings}),
        army=Tally.of({unit: count for unit, count in army.items() if count}),
        trade=faction.trade,
        luxurious=faction.luxurious,
    )


def _charted(region: RegionListing) -> RegionCharted:
    return RegionCharted(
        name=region.name,
        owner=region.owner,
        yields=region.yields,
        capital_of=region.owner if region.capital else "",
        rampart=region.rampart,
    )
