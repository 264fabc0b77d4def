"""Marking out the map: its terrain, its regions, and each side's objectives."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import Field

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.overworld.events.setup import (
    ObjectivesSet,
    RegionLabelled,
    TerrainLaid,
)
from warlog.domain.encounters.overworld.mechanics.features import first_vacant_hex, occupied_hexes
from warlog.domain.encounters.overworld.pieces.hexes import Area, hexes_in
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.terrain import Terrain
from warlog.domain.encounters.overworld.setup.bases import Placing
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

Areas = Annotated[
    tuple[Area, ...],
    Argument(Takes.HEX, "Hexes, or blocks of them like 0101-0304."),
    Field(min_length=1, max_length=limits.COUNT),
]


class LayTerrain(Placing, words="overworld terrain", example="overworld terrain rough 0701-0703"):
    """Change the ground of some hexes."""

    terrain: Annotated[str, Argument(Takes.NAME, "Clear, rough, perilous or impassable.")]
    hexes: Areas

    def run(self, game: Game, war: War) -> Self:
        terrain = find(self.terrain, {each.id: each for each in war.map.legend}, "terrain")
        _require_on_map(war, self.hexes)
        if terrain.cost is None:
            self._require_unused(war, terrain)
        war.record(TerrainLaid(terrain=terrain, areas=self.hexes))
        return self.but(terrain=terrain.id)

    def _require_unused(self, war: War, terrain: Terrain) -> None:
        in_use = occupied_hexes(war).union(*war.objectives.values())
        for hex in hexes_in(self.hexes):
            if hex in in_use:
                raise Refused(f"{hex} is in use, and cannot be made {terrain.name.lower()}.")

    @classmethod
    def fitting(
        cls, game: Game, war: War, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "terrain":
            return {each.id: each.name for each in war.map.legend}
        return None

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if hex := first_vacant_hex(war):
            yield Offer(
                cls(terrain="rough", hexes=(Area(hex, hex),)), "Change the ground", asks=True
            )


class LabelRegion(
    Placing, words="overworld region", example="overworld region echo-lake 0101-0510"
):
    """Label hexes with one of the campaign's regions, so that the result says who holds it."""

    region: Annotated[str, Argument(Takes.REGION, "The region.")]
    hexes: Areas

    def run(self, game: Game, war: War) -> Self:
        region = find(self.region, game.world.regions, "region")
        _require_on_map(war, self.hexes)
        war.record(RegionLabelled(region=region.id, areas=self.hexes))
        return self.but(region=region.id)

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if hex := first_vacant_hex(war):
            region = war.stakes.region or next(iter(game.world.regions))
            yield Offer(
                cls(region=region, hexes=(Area(hex, hex),)), "Label hexes with a region", asks=True
            )


class SetObjectives(
    Placing, words="overworld objective", example="overworld objective players 0905"
):
    """Give a side the hexes that it wins by holding, all at once, at the end of a round."""

    side: Annotated[Side, Argument(Takes.SIDE, "Whose they are. They replace any that it had.")]
    hexes: Areas

    def run(self, game: Game, war: War) -> None:
        _require_on_map(war, self.hexes)
        hexes = hexes_in(self.hexes)
        for hex in hexes:
            war.map.require_passable(hex)
        war.record(ObjectivesSet(side=self.side, hexes=hexes))

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        if hex := first_vacant_hex(war):
            yield Offer(
                cls(side=Side.PLAYERS, hexes=(Area(hex, hex),)),
                "Set a side's objectives",
                asks=True,
            )


def _require_on_map(war: War, areas: Iterable[Area]) -> None:
    for area in areas:
        war.map.require_inside(area.first)
        war.map.require_inside(area.last)
