"""The terms on which one fight is played."""

from typing import Self

from pydantic import model_validator

from warlog.domain.core import limits
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import new_id
from warlog.domain.core.values import Amount, Choice, Count, Name, Text, Value
from warlog.domain.encounters.battle.individual import Effects, Side
from warlog.domain.encounters.battle.zone import Area, Tile, Zone

LONGEST_MASSACRE = 2


class Kind(Choice):
    CLASH = "clash"
    AMBUSH = "ambush"
    MASSACRE = "massacre"
    CHECK = "check"
    COMPLICATION = "complication"

    @property
    def mapped(self) -> bool:
        return self not in (Kind.CHECK, Kind.COMPLICATION)


class Doom(Choice):
    """What becomes of a massacre's victims who do not get away."""

    CAPTURED = "captured"
    KILLED = "killed"


class Stunt(Effects):
    """Something in the surroundings that a triumph can turn on the other party, once."""

    name: Name
    note: Text | None = None
    dice: Amount = 2
    damage: tuple[Amount, Amount, Amount] = (1, 2, 3)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        limits.at_most(limits.COUNT, self.dice, "a stunt's dice")
        new_id(self.name)
        return self


class Plan(Value):
    kind: Kind = Kind.CLASH
    aggressor: Side = Side.BAND
    """The side that lies hidden, or that presses a clash."""
    advantage: Side | None = None
    """Where the referee has handed it over."""
    stronger: Side | None = None
    map: Zone = Zone()
    band_tiles: tuple[Tile, ...] = ()
    enemy_tiles: tuple[Tile, ...] = ()
    escape: tuple[Tile, ...] = ()
    limit: Count = LONGEST_MASSACRE
    doom: Doom = Doom.CAPTURED
    goal: Count = 12
    stunts: tuple[Stunt, ...] = ()

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if Tile.C in self.escape:
            raise Unreadable("An escape tile lies on an edge of the zone, and c does not.")
        if self.limit > LONGEST_MASSACRE:
            raise Unreadable(f"A massacre's limit is 1 or 2 exchanges, not {self.limit}.")
        return self

    @property
    def advantaged(self) -> Side:
        return self.advantage or self.aggressor

    @property
    def hidden(self) -> Side | None:
        return self.aggressor if self.kind in (Kind.AMBUSH, Kind.MASSACRE) else None

    @property
    def victims(self) -> Side | None:
        return self.aggressor.other if self.kind is Kind.MASSACRE else None

    def confines(self, side: Side) -> tuple[Tile, ...]:
        return self.band_tiles if side is Side.BAND else self.enemy_tiles

    def lets_out(self, side: Side, area: Area) -> bool:
        penned = side is self.victims and self.escape and area.tile not in self.escape
        return area.on_border and not penned


class Hotspot(Value):
    """One of an engagement's fights. A single battle has one, with no name."""

    id: str = ""
    name: str = ""
    wave: int = 1
    plan: Plan = Plan()
    who: tuple[str, ...] = ()
    """Those who are expected there."""


class Sequel(Value):
    """A fight that a pursuit has led to."""

    kind: Kind
    fleers: tuple[str, ...]
    pursuers: tuple[str, ...]
