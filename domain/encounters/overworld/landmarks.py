"""All that set-up places besides units: ground, caches, perils, objectives and advantages."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.names import find, new_id
from warlog.domain.core.values import Amount, Count, Name
from warlog.domain.encounters.overworld.advantages import gain, read_tie
from warlog.domain.encounters.overworld.deployment import At, first_given, vacant
from warlog.domain.encounters.overworld.effects import Effect
from warlog.domain.encounters.overworld.figures import defaults
from warlog.domain.encounters.overworld.hexes import Area, Hex
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.terrain import Terrain
from warlog.domain.encounters.overworld.units import Cache, Peril, Side
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.missions.manifest import running

Areas = Annotated[
    tuple[Area, ...],
    Argument(Takes.HEX, "Hexes, or blocks of them like 0101-0304."),
    Field(min_length=1, max_length=limits.COUNT),
]
Benefit = Annotated[
    Effect | None, Option(Takes.VALUE, "Such as advantage, or -2. Default +2.", metavar="EFFECT")
]
Uses = Annotated[Count, Option(Takes.NUMBER, "How many rolls it lasts.")]


class TerrainLaid(Event[War], name="overworld.terrain-laid"):
    terrain: Terrain
    areas: tuple[Area, ...]

    def apply(self, war: War) -> None:
        war.map = war.map.laid({hex: self.terrain.symbol for area in self.areas for hex in area})


class RegionLabelled(Event[War], name="overworld.region-labelled"):
    region: str
    areas: tuple[Area, ...]

    def apply(self, war: War) -> None:
        war.regions |= {hex: self.region for area in self.areas for hex in area}


class ObjectivesSet(Event[War], name="overworld.objectives-set"):
    side: Side
    hexes: tuple[Hex, ...]

    def apply(self, war: War) -> None:
        war.objectives[self.side] = self.hexes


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


def _hexes(war: War, areas: tuple[Area, ...]) -> tuple[Hex, ...]:
    for area in areas:
        war.map.require_inside(area.first)
        war.map.require_inside(area.last)
    return tuple(dict.fromkeys(hex for area in areas for hex in area))


def _require_clear_of(war: War, hex: Hex, its_like: Cache | Peril | None) -> None:
    war.map.require_passable(hex)
    if its_like:
        raise Refused(f"{its_like.name} already lies in {hex}.")


def _somewhere(game: Game) -> list[Hex]:
    """An empty hex to offer, if there is one."""
    return list(vacant(running(game, War)))[:1]


class LayTerrain(
    GameCommand, words="overworld terrain", example="overworld terrain rough 0701-0703"
):
    """Change the ground of some hexes."""

    terrain: Annotated[str, Argument(Takes.NAME, "Clear, rough, perilous or impassable.")]
    hexes: Areas

    def run(self, game: Game) -> "LayTerrain":
        war = running(game, War)
        terrain = find(self.terrain, {each.id: each for each in war.map.legend}, "terrain")
        goals = (hex for hexes in war.objectives.values() for hex in hexes)
        in_use = {*war.caches, *war.perils, *goals, *(unit.at for unit in war.units.values())}
        for hex in _hexes(war, self.hexes):
            if hex in in_use and not terrain.cost:
                raise Refused(f"{hex} is in use, and cannot be made {terrain.name.lower()}.")
        war.record(TerrainLaid(terrain=terrain, areas=self.hexes))
        return self.but(terrain=terrain.id)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for hex in _somewhere(game):
            yield Offer(cls(terrain="rough", hexes=(Area(hex, hex),)), "Change the ground")


class LabelRegion(
    GameCommand, words="overworld region", example="overworld region echo-lake 0101-0510"
):
    """Label hexes with one of the campaign's regions, so that the result says who holds it."""

    region: Annotated[str, Argument(Takes.REGION, "The region.")]
    hexes: Areas

    def run(self, game: Game) -> "LabelRegion":
        war, region = running(game, War), find(self.region, game.world.regions, "region")
        _hexes(war, self.hexes)
        war.record(RegionLabelled(region=region.id, areas=self.hexes))
        return self.but(region=region.id)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        region = running(game, War).stakes.region or next(iter(game.world.regions))
        for hex in _somewhere(game):
            yield Offer(cls(region=region, hexes=(Area(hex, hex),)), "Label hexes with a region")


class SetObjectives(
    GameCommand, words="overworld objective", example="overworld objective players 0905"
):
    """Give a side the hexes that it wins by holding, all at once, at the end of a round."""

    side: Annotated[Side, Argument(Takes.SIDE, "Whose they are. They replace any that it had.")]
    hexes: Areas

    def run(self, game: Game) -> None:
        war = running(game, War)
        hexes = _hexes(war, self.hexes)
        for hex in hexes:
            war.map.require_passable(hex)
        war.record(ObjectivesSet(side=self.side, hexes=hexes))

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for hex in _somewhere(game):
            yield Offer(cls(side=Side.PLAYERS, hexes=(Area(hex, hex),)), "Set a side's objectives")


class PlaceCache(
    GameCommand, words="overworld cache", example='overworld cache "Old Armory" --at 0404'
):
    """Place a cache, which gives a narrative advantage to whoever ends a move on it."""

    name: Annotated[Name, Argument(Takes.NAME, "What it is called.")]
    at: At
    effect: Benefit = None
    uses: Uses = 1

    def run(self, game: Game) -> None:
        war = running(game, War)
        new_id(self.name)
        _require_clear_of(war, self.at, war.caches.get(self.at))
        cache = Cache(
            name=self.name, effect=self.effect or defaults(game.book).cache, uses=self.uses
        )
        war.record(CachePlaced(at=self.at, cache=cache))

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for hex in _somewhere(game):
            yield Offer(cls(name="Supplies", at=hex), "Place a cache")


class PlacePeril(
    GameCommand, words="overworld peril", example="overworld peril Sinkhole --at 0506"
):
    """Place a peril, which stops the first army to enter its hex and may harm it."""

    name: Annotated[Name, Argument(Takes.NAME, "What it is called.")]
    at: At
    number: Annotated[
        Amount | None, Option(Takes.NUMBER, "The roll that avoids harm. Default 7.")
    ] = None
    damage: Annotated[Count | None, Option(Takes.NUMBER, "The harm. Default 1.")] = None

    def run(self, game: Game) -> None:
        war, usual = running(game, War), defaults(game.book)
        _require_clear_of(war, self.at, war.perils.get(self.at))
        number = first_given(self.number, usual.peril_number)
        peril = Peril(name=self.name, number=number, damage=self.damage or usual.peril_damage)
        war.record(PerilPlaced(at=self.at, peril=peril))

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for hex in _somewhere(game):
            yield Offer(cls(name="Pitfall", at=hex), "Place a peril")


class GrantAdvantage(
    GameCommand, words="overworld advantage", example='overworld advantage "High Ground" --side gm'
):
    """Give a side a narrative advantage to begin the war with."""

    name: Annotated[Name, Argument(Takes.NAME, "What it is called.")]
    side: Annotated[Side, Option(Takes.SIDE, "Whose it is.")]
    effect: Benefit = None
    uses: Uses = 1
    on: Annotated[str | None, Option(Takes.TARGET, "An army or a hex that it is tied to.")] = None

    def run(self, game: Game) -> "GrantAdvantage":
        war, effect = running(game, War), self.effect or defaults(game.book).cache
        tie = read_tie(war, self.on, self.side.other if effect.hostile else self.side)
        gain(war, self.side, self.name, effect, uses=self.uses, tie=tie)
        return self.but(on=tie and str(tie))

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield Offer(cls(name="Head Start", side=Side.PLAYERS), "Grant a narrative advantage")
