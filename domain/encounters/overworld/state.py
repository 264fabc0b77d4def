"""A war: its map, its units, and where the round stands."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar, Self, TypeVar

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, match
from warlog.domain.core.values import Choice, Value
from warlog.domain.encounters.overworld.effects import Effect
from warlog.domain.encounters.overworld.hexes import HEX_NUMBER, Hex
from warlog.domain.encounters.overworld.terrain import HexMap
from warlog.domain.encounters.overworld.units import (
    GM,
    Ability,
    AnyUnit,
    Army,
    Attache,
    Cache,
    Commander,
    Peril,
    Rider,
    Side,
    Unit,
)
from warlog.domain.model.missions.encounter import Encounter

U = TypeVar("U", bound=Unit)
R = TypeVar("R", bound=Rider)


class Phase(Choice):
    STRATEGIC = "strategic"
    MILITARY = "military"
    MOVEMENT = "movement"


class MilitaryActions(Choice):
    PER_PLAYER = "per_player"
    PER_UNIT = "per_unit"


class Advantage(Value):
    """A narrative advantage, which may be tied to one army or one hex."""

    id: str
    name: str
    side: Side
    effect: Effect
    uses: int = 1
    army: str = ""
    hex: Hex | None = None

    def fits(self, roller: Army) -> bool:
        aimed_at = self.side.other if self.effect.hostile else self.side
        tied = self.army in ("", roller.id) and self.hex in (None, roller.at)
        return tied and roller.side is aimed_at


class Opening(Value):
    """A hex that an attack has cleared, while the victor decides whether to take it."""

    army: str
    hex: Hex


class War(Encounter, kind="overworld"):
    exchange_word: ClassVar[str] = "Round"

    map: HexMap
    players: dict[str, str]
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
    acted: list[str] = []
    orders: dict[str, int] = {}
    """How many each controller has given in this turn."""
    fresh: list[str] = []
    """The advantages that this turn's strategic actions made, which may still be swapped."""
    cornered: dict[str, str] = {}
    """Commanders who may yet escape, each with the captor."""
    opening: Opening | None = None

    @property
    def actor(self) -> str | None:
        if self.over or not self.exchange:
            return None
        return next(iter(self.cornered), self.opening.army if self.opening else self.side.value)

    def names(self) -> dict[str, str]:
        return {id: unit.name for id, unit in self.units.items()}

    def player_of(self, id: str) -> str:
        return self.players.get(self.units[id].controller, "") if id in self.units else ""

    def face_up(self) -> Self:
        return self

    def name_of(self, controller: str) -> str:
        return self.players.get(controller, Side.GM.label)

    def controllers(self, side: Side) -> list[str]:
        return [GM] if side is Side.GM else list(self.players)

    def unit(self, id: str, kind: type[U]) -> U:
        unit = self.units[id]
        assert isinstance(unit, kind)
        return unit

    def every(self, kind: type[U]) -> list[U]:
        """The destroyed and the captive too."""
        units: Iterable[Unit] = self.units.values()
        return [unit for unit in units if isinstance(unit, kind)]

    def on_map(self, kind: type[U], side: Side | None = None) -> list[U]:
        return [unit for unit in self.every(kind) if unit.at and side in (None, unit.side)]

    @property
    def captives(self) -> list[Rider]:
        return [rider for rider in self.every(Rider) if not rider.at]

    def standing_in(self, hex: Hex, kind: type[U]) -> list[U]:
        units: Iterable[Unit] = self.units.values()
        return [unit for unit in units if unit.at == hex and isinstance(unit, kind)]

    def army_at(self, hex: Hex) -> Army | None:
        return next(iter(self.standing_in(hex, Army)), None)

    def aboard(self, army: Unit, kind: type[R]) -> list[R]:
        return [rider for rider in self.standing_in(army.hex, kind) if rider.host == army.id]

    def has_room(self, army: Army, rider: Rider) -> bool:
        return army.side is rider.side and not self.aboard(army, type(rider))

    def leader(self, army: Army) -> Commander | None:
        """Whoever leads it in person. With nobody, it is ordered from afar."""
        own = (each for each in self.aboard(army, Commander) if each.controller == army.controller)
        return next(own, None)

    def ability(self, army: Unit) -> Ability:
        return next((each.ability for each in self.aboard(army, Attache)), _NO_ABILITY)

    def movement(self, unit: Unit) -> int:
        return unit.movement + self.ability(unit).extra_movement

    def range(self, army: Army) -> int:
        return army.range + self.ability(army).extra_range

    def targets(self, army: Army) -> list[Army]:
        range, enemies = self.range(army), self.on_map(Army, army.side.other)
        return [each for each in enemies if self.map.distance(army.hex, each.hex) <= range]

    def has_acted(self, unit: Unit) -> bool:
        return unit.id in self.acted or (isinstance(unit, Rider) and unit.host in self.acted)

    def change(self, id: str, **changes: Any) -> None:
        self.units[id] = self.units[id].but(**changes)

    def find(self, typed: str, kind: type[U]) -> U:
        """A unit on the map, by its name or its hex. A hex means its army before anyone else."""
        noun = kind.__name__.lower()
        if HEX_NUMBER.fullmatch(typed) and typed not in self.units:
            there = self.standing_in(Hex(typed), kind)
            if not there:
                raise Refused(f"There is no {noun} in {typed}.")
            return max(there, key=lambda unit: isinstance(unit, Army))
        unit = find(typed, {each.id: each for each in self.every(kind)}, noun)
        if unit.at is None:
            fate = "have been destroyed" if isinstance(unit, Army) else "is a captive"
            raise Refused(f"{unit.name} {fate}.")
        return unit

    def find_controller(self, typed: str) -> str:
        return match(typed, [*self.players.items(), (GM, "GM")], "player")


_NO_ABILITY = Ability.model_construct()
