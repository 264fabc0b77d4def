"""What a later pack does to the things that are already in play.

What a thing is and does follows the pack. Who holds what is the campaign's history, and stays.
"""

from warlog.domain.core.english import listed, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.rulebook import Listing
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.model.characters.hero import StuntRenamed
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.factions.faction import (
    FactionRenamed,
    LuxuryChanged,
    MarketChanged,
    RatingChanged,
)
from warlog.domain.model.factions.listing import FactionListing
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.missions.quests import Quest
from warlog.domain.model.regions.listing import RegionListing
from warlog.domain.model.regions.region import RegionDescribed
from warlog.domain.model.stronghold.developments import Boon, Development
from warlog.domain.model.stronghold.stronghold import BoonRevised
from warlog.domain.model.threats.scheme import Scheme
from warlog.domain.model.world import World

HOUSE_RULES = "House rules"


def revise(world: World, was: Listing, now: Listing) -> None:
    """Follow a change to one listing, and tell the table of whatever does not follow it."""
    match was, now:
        case RegionListing() as was, RegionListing() as now:
            _revise_region(world, was, now)
        case FactionListing() as was, FactionListing() as now:
            _revise_faction(world, was, now)
        case _, Development() as development:
            _revise_development(world, development)
        case _, Quest() as quest:
            _revise_boon(world, quest.artifact, is_artifact=True)
        case _, Stunt() as stunt:
            _revise_stunt(world, stunt)
        case StatBlock() as was, StatBlock() as now if now.faction != was.faction:
            _require_living(world, was)
        case _, Scheme() if was.id in world.autarch.names():
            _remark(world, f"{was.name} has been declared already, and keeps its old terms.")


def _revise_region(world: World, was: RegionListing, now: RegionListing) -> None:
    region = world.regions[now.id]
    if now.name != was.name:
        region.record(RegionDescribed(name=now.name, capital_of=region.capital_of))
    if now.yields != was.yields:
        region.change_yield(now.yields, HOUSE_RULES)
    if now.owner not in (was.owner, region.owner):
        command = f"set owner.{region.id}={now.owner}"
        _remark(world, f"{region.name} does not change hands. `{command}` would do that.")
    if now.rampart not in (was.rampart, region.rampart):
        command = f"set rampart.{region.id}={now.rampart}"
        _remark(world, f"No {now.rampart} is built in {region.name}. `{command}` would do that.")
    if now.capital != was.capital:
        _remark(world, f"{region.name} is already on the map, so no capital moves.")


def _revise_faction(world: World, was: FactionListing, now: FactionListing) -> None:
    faction = world.factions[now.id]
    if now.name != was.name:
        faction.record(FactionRenamed(was=faction.name, name=now.name))
    if now.trade and now.trade != was.trade:
        faction.record(MarketChanged(trade=now.trade))
    if now.luxurious != was.luxurious:
        faction.record(LuxuryChanged(luxurious=now.luxurious))
    # A rating moves by the difference, to keep what schemes and the difficulty have added.
    for conflict in Conflict:
        if change := now.ratings[conflict] - was.ratings[conflict]:
            rating = max(0, faction.ratings[conflict] + change)
            faction.record(RatingChanged(conflict=conflict, rating=rating))
    if (now.units, now.tragedy_units) != (was.units, was.tragedy_units):
        army = f"{possessive(faction.name)} army"
        _remark(world, f"{army} stays as it is. `set {faction.id}.units.UNIT=N` changes it.")


def _revise_development(world: World, development: Development) -> None:
    if development.rampart and development.id in world.stronghold.developments:
        advice = f"Strike it off first, with `set built.{development.id}=no`."
        raise Refused(f"{development.name} is built, and cannot become a rampart. {advice}")
    _revise_boon(world, development.boon, is_artifact=False)


def _revise_boon(world: World, boon: Boon, *, is_artifact: bool) -> None:
    stronghold = world.stronghold
    held = stronghold.artifacts if is_artifact else stronghold.developments
    if boon.id in held and held[boon.id] != boon:
        stronghold.record(BoonRevised(boon=boon, is_artifact=is_artifact))


def _revise_stunt(world: World, stunt: Stunt) -> None:
    """A sheet holds only a stunt's name, so its effects follow by themselves."""
    holders = [hero for hero in world.heroes.values() if hero.has_stunt(stunt.id)]
    for hero in holders:
        held = next(each for each in hero.stunts if each.id == stunt.id)
        if held.name != stunt.name:
            hero.record(StuntRenamed(was=held, name=stunt.name))
    if holders:
        names = listed(hero.name for hero in holders)
        _remark(world, f"{stunt.name} stays with {names}, and now works as the pack says.")


def _require_living(world: World, leader: StatBlock) -> None:
    faction = world.factions.get(leader.faction)
    if faction and leader.id in faction.dead_leaders:
        raise Refused(f"{leader.name} died a leader of {faction.name}, and cannot change factions.")


def _remark(world: World, text: str) -> None:
    world.campaign.record(Remarked(text=text))
