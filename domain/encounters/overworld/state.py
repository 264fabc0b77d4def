"""A war: its map, its units, and where the round stands."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, match
from warlog.domain.core.values import Value
from warlog.domain.encounters.overworld.pieces.advantages import Advantage
from warlog.domain.encounters.overworld.pieces.features import Cache, Peril
from warlog.domain.encounters.overworld.pieces.hexes import HEX_NUMBER, Hex
from warlog.domain.encounters.overworld.pieces.sides import GM, Side
from warlog.domain.encounters.overworld.pieces.terrain import HexMap
from warlog.domain.encounters.overworld.pieces.turns import MilitaryActions, Phase
from warlog.domain.encounters.overworld.pieces.units import (
    Ability,
    AnyUnit,
    Army,
    Attache,
    Commander,
    Rider,
    Unit,
)
from warlog.domain.model.missions.encounter import Encounter

U = TypeVar("U", bound=Unit)
R = TypeVar("R", bound=Rider)

# Validating it would build Ability's schema whenever this module is loaded.
_NO_ABILITY = Ability.model_construct()


class Opening(Value):
    """A hex that an attack has cleared, while the victor decides whether to take it."""

    army: str
    hex: Hex


class War(Encounter, kind="overworld"):
    """The players' armies against the GM's, on a map of hexes."""

    exchange_word: ClassVar[str] = "Round"

    map: HexMap
    players: dict[str, str]
    """Their names, by id."""
    round_limit: int | None
    military_actions: MilitaryActions | None
    """None until round 1, unless the table chose."""
    units: dict[str, AnyUnit] = {}
    caches: dict[Hex, Cache] = {}
    perils: dict[Hex, Peril] = {}
    objectives: dict[Side, tuple[Hex, ...]] = {}
    regions: dict[Hex, str] = {}
    advantages: dict[str, Advantage] = {}
    setbacks: dict[str, int] = {}
    """What each player's next army roll will lose."""
    phase: Phase = Phase.STRATEGIC
    side: Side = Side.PLAYERS
    """Whose turn it is."""
    acted: list[str] = []
    """The units that have acted in this round."""
    orders: dict[str, int] = {}
    """How many each controller has given in this turn."""
    fresh: list[str] = []
    """The advantages that this turn's strategic actions made, which may still be swapped."""
    cornered: dict[str, str] = {}
    """Commanders who may yet escape, each with the captor."""
    opening: Opening | None = None

    @property
    def awaits_an_answer(self) -> bool:
        return bool(self.cornered or self.opening)

    @property
    def actor(self) -> str | None:
        if self.over or not self.exchange:
            return None
        if self.cornered:
            return next(iter(self.cornered))
        if self.opening:
            return self.opening.army
        return self.side.value

    def names(self) -> dict[str, str]:
        return {id: unit.name for id, unit in self.units.items()}

    def player_of(self, id: str) -> str:
        if id not in self.units:
            return ""
        return self.players.get(self.units[id].controller, "")

    def name_of(self, controller: str) -> str:
        return self.players.get(controller, Side.GM.label)

    def controllers(self, side: Side) -> list[str]:
        return [GM] if side is Side.GM else list(self.players)

    def unit(self, id: str, kind: type[U]) -> U:
        """A unit that is known to be of this kind."""
        unit = self.units[id]
        assert isinstance(unit, kind)
        return unit

    def every(self, kind: type[U]) -> list[U]:
        """The destroyed, the captive and the dismissed too."""
        units: Iterable[Unit] = self.units.values()
        return [unit for unit in units if isinstance(unit, kind)]

    def on_map(self, kind: type[U], side: Side | None = None) -> list[U]:
        """Those of one side, or of both."""
        return [unit for unit in self.every(kind) if unit.at and side in (None, unit.side)]

    @property
    def captives(self) -> list[Rider]:
        return [rider for rider in self.every(Rider) if not (rider.at or rider.dismissed)]

    @property
    def sides_without_army(self) -> list[Side]:
        return [side for side in Side if not self.on_map(Army, side)]

    def standing_in(self, hex: Hex, kind: type[U]) -> list[U]:
        units: Iterable[Unit] = self.units.values()
        return [unit for unit in units if unit.at == hex and isinstance(unit, kind)]

    def army_at(self, hex: Hex) -> Army | None:
        return next(iter(self.standing_in(hex, Army)), None)

    def aboard(self, host: Unit, kind: type[R]) -> list[R]:
        return [rider for rider in self.standing_in(host.hex, kind) if rider.host == host.id]

    def ids_aboard(self, host: Unit) -> tuple[str, ...]:
        return tuple(rider.id for rider in self.aboard(host, Rider))

    def has_room(self, army: Army, rider: Rider) -> bool:
        """An army hosts one commander and one attaché, of its own side."""
        return army.side is rider.side and not self.aboard(army, type(rider))

    def leader(self, army: Army) -> Commander | None:
        """Whoever leads it in person. With nobody, it is ordered from afar."""
        own = (each for each in self.aboard(army, Commander) if each.controller == army.controller)
        return next(own, None)

    def ability(self, host: Unit) -> Ability:
        """What its attaché lends it."""
        return next((each.ability for each in self.aboard(host, Attache)), _NO_ABILITY)

    def movement(self, unit: Unit) -> int:
        return unit.movement + self.ability(unit).extra_movement

    def range(self, army: Army) -> int:
        return army.range + self.ability(army).extra_range

    def targets(self, army: Army) -> list[Army]:
        """The enemy armies in its range, whatever lies between."""
        reach = self.range(army)
        enemies = self.on_map(Army, army.side.other)
        return [each for each in enemies if self.map.distance(army.hex, each.hex) <= reach]

    def has_acted(self, unit: Unit) -> bool:
        """One who is aboard has acted once their host has."""
        return unit.id in self.acted or (isinstance(unit, Rider) and unit.host in self.acted)

    def change(self, id: str, **changes: object) -> None:
        """Replace some of a unit's fields. Only events call this."""
        self.units[id] = self.units[id].but(**changes)

    def means_a_hex(self, typed: str) -> bool:
        """Four digits do, unless they are a unit's id."""
        return bool(HEX_NUMBER.fullmatch(typed)) and typed not in self.units

    def find(self, typed: str, kind: type[U]) -> U:
        """A unit on the map, by its name or its hex."""
        unit = self.find_anywhere(typed, kind)
        if unit.at is None:
            raise Refused(unit.absence)
        return unit

    def find_anywhere(self, typed: str, kind: type[U]) -> U:
        """The same, though it may be off the map."""
        if self.means_a_hex(typed):
            return self._find_in(Hex(typed), kind)
        return find(typed, {each.id: each for each in self.every(kind)}, kind.noun)

    def _find_in(self, hex: Hex, kind: type[U]) -> U:
        """A hex means its army before anyone else."""
        there = self.standing_in(hex, kind)
        if not there:
            raise Refused(f"There is no {kind.noun} in {hex}.")
        return next((unit for unit in there if isinstance(unit, Army)), there[0])

    @property
    def controller_names(self) -> list[tuple[str, str]]:
        """Each controller's id, with the name that may be typed for it."""
        return [*self.players.items(), (GM, "GM")]

    def find_controller(self, typed: str) -> str:
        return match(typed, self.controller_names, "player")
