"""The Stronghold loses a region."""

from warlog.domain.model.characters.hero import BondChanged
from warlog.domain.model.regions.region import Region
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.world import World


def exposed_regions(world: World) -> list[Region]:
    """Those that a scheme can take, the poorest first."""
    outlying = (region for region in world.held if region.capital_of != STRONGHOLD)
    return sorted(outlying, key=lambda region: region.yields.total)


def lose_region(world: World, region: Region, to: str, cause: str) -> None:
    """Hand it to a new owner. Every bond to it breaks."""
    region.cede(to, cause)
    for hero in world.heroes.values():
        if hero.bound_to == region.id:
            hero.record(BondChanged(region=""))
