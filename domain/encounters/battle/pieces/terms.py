"""The terms on which one fight is played, and the hotspots of an engagement."""

from typing import Self

from pydantic import model_validator

from warlog.domain.core import limits
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import new_id
from warlog.domain.core.values import Amount, Choice, Count, Name, Text, Value
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Tile
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.pieces.weapon import Effects
from warlog.domain.encounters.battle.pieces.zone import Zone

LONGEST_MASSACRE = 2
"""In exchanges."""
STUNT_DICE = 2


class Kind(Choice):
    """How a fight is played."""

    CLASH = "clash"
    AMBUSH = "ambush"
    MASSACRE = "massacre"
    CHECK = "check"
    COMPLICATION = "complication"

    @property
    def mapped(self) -> bool:
        """Whether it is played on the zone's map."""
        return self not in (Kind.CHECK, Kind.COMPLICATION)


class Doom(Choice):
    """What becomes of a massacre's victims who do not get away."""

    CAPTURED = "captured"
    KILLED = "killed"


class Stunt(Effects):
    """Something in the surroundings that a triumph can turn on the other party, once."""

    name: Name
    note: Text | None = None
    dice: Amount = STUNT_DICE
    damage: tuple[Amount, Amount, Amount] = (1, 2, 3)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        limits.at_most(limits.COUNT, self.dice, "a stunt's dice")
        new_id(self.name)  # This refuses a name that could not be typed.
        return self


class Terms(Value):
    """All that the referee settles before a fight begins. It is stored under the key `plan`."""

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
    """The only tiles by which a massacre's victims may leave, if any are listed."""
    limit: Count = LONGEST_MASSACRE
    doom: Doom = Doom.CAPTURED
    goal: Count = 12
    """The pool that wins a complication."""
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
        """The side that is placed second, and that goes first on equal cards."""
        return self.advantage or self.aggressor

    @property
    def ambushers(self) -> Side | None:
        """The side that begins hidden, if either does."""
        return self.aggressor if self.kind in (Kind.AMBUSH, Kind.MASSACRE) else None

    @property
    def victims(self) -> Side | None:
        """The side that is bound to lose, if it is a massacre."""
        return self.aggressor.other if self.kind is Kind.MASSACRE else None

    def starting_tiles(self, side: Side) -> tuple[Tile, ...]:
        """Those to which the referee has confined a side, if any."""
        return self.band_tiles if side is Side.BAND else self.enemy_tiles

    def escape_tiles(self, side: Side) -> tuple[Tile, ...]:
        """Those by which a side must leave, if any."""
        return self.escape if side is self.victims else ()

    def lets_out(self, side: Side, area: Area) -> bool:
        """Whether one of that side may step off the map from there."""
        escape_tiles = self.escape_tiles(side)
        if escape_tiles and area.tile not in escape_tiles:
            return False
        return area.on_border


class Hotspot(Value):
    """One of an engagement's fights. A single battle has one, with no name."""

    id: str = ""
    name: str = ""
    wave: int = 1
    plan: Terms = Terms()
    who: tuple[str, ...] = ()
    """Those who are expected there."""
