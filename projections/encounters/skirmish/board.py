"""The board of a skirmish."""

from collections.abc import Iterator

from warlog.domain.encounters.skirmish.state import Skirmish
from warlog.domain.model.world import World
from warlog.projections.fate.board import below_the_map, cell, figures, outcome
from warlog.projections.fate.fighter import fighter
from warlog.projections.maps import zone_map
from warlog.projections.page import Block

__all__ = ["blocks", "fighter", "figures", "outcome"]


def blocks(skirmish: Skirmish, world: World) -> Iterator[Block]:
    zones = skirmish.zones.values()
    grounds = {skirmish.start: "start"}
    yield zone_map([cell(skirmish, zone, ground=grounds.get(zone.id, "")) for zone in zones])
    yield from below_the_map(skirmish, world)
