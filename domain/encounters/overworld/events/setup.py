"""A war is opened, and its units and landmarks are put on the map."""

from warlog.domain.core.events import Creation, Event
from warlog.domain.encounters.overworld.pieces.features import Cache, Peril
from warlog.domain.encounters.overworld.pieces.hexes import Area, Hex, hexes_in
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.terrain import HexMap, Terrain
from warlog.domain.encounters.overworld.pieces.turns import MilitaryActions
from warlog.domain.encounters.overworld.pieces.units import AnyUnit
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.missions.mission import Stakes


class WarOpened(Creation[War], name="overworld.war-opened"):
    stakes: Stakes
    in_mission: bool
    map: HexMap
    players: tuple[tuple[str, str], ...]
    round_limit: int | None = None
    military_actions: MilitaryActions | None = None

    def create(self, id: str) -> War:
        return War(
            id=id,
            stakes=self.stakes,
            in_mission=self.in_mission,
            map=self.map,
            players=dict(self.players),
            round_limit=self.round_limit,
            military_actions=self.military_actions,
        )


class TerrainLaid(Event[War], name="overworld.terrain-laid"):
    terrain: Terrain
    areas: tuple[Area, ...]

    def apply(self, war: War) -> None:
        war.map = war.map.with_symbols(dict.fromkeys(hexes_in(self.areas), self.terrain.symbol))


class RegionLabelled(Event[War], name="overworld.region-labelled"):
    region: str
    areas: tuple[Area, ...]

    def apply(self, war: War) -> None:
        war.regions |= dict.fromkeys(hexes_in(self.areas), self.region)


class ObjectivesSet(Event[War], name="overworld.objectives-set"):
    side: Side
    hexes: tuple[Hex, ...]

    def apply(self, war: War) -> None:
        war.objectives[self.side] = self.hexes


class UnitPlaced(Event[War], name="overworld.unit-placed"):
    unit: AnyUnit
    late: bool = False
    """Whether the war had begun."""

    def apply(self, war: War) -> None:
        war.units[self.unit.id] = self.unit


class CachePlaced(Event[War], name="overworld.cache-placed"):
    at: Hex
    cache: Cache

    def apply(self, war: War) -> None:
        war.caches[self.at] = self.cache


class PerilPlaced(Event[War], name="overworld.peril-placed"):
    at: Hex
    peril: Peril

    def apply(self, war: War) -> None:
        war.perils[self.at] = self.peril


class WarBegan(Event[War], name="overworld.war-began"):
    """Set-up is closed."""

    military_actions: MilitaryActions

    def apply(self, war: War) -> None:
        war.military_actions = self.military_actions
