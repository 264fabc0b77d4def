"""What stands on the map: armies, those who ride with them, caches and perils."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from warlog.domain.core.values import Amount, Choice, Number, Text, Value
from warlog.domain.encounters.overworld.effects import Effect
from warlog.domain.encounters.overworld.hexes import Hex
from warlog.domain.model.regions.region import Troops

GM = "gm"


class Side(Choice):
    PLAYERS = "players"
    GM = "gm"

    @classmethod
    def of(cls, controller: str) -> Side:
        return cls.GM if controller == GM else cls.PLAYERS

    @property
    def other(self) -> Side:
        return Side.GM if self is Side.PLAYERS else Side.PLAYERS

    @property
    def label(self) -> str:
        return "the GM" if self is Side.GM else "the players"


class Attribute(Choice):
    MIGHTY = "mighty"
    DEFT = "deft"
    SMART = "smart"


class Stance(Choice):
    ATTACK = "attack"
    DEFENCE = "defence"


class Unit(Value):
    id: str
    name: str
    controller: str
    """A player's id, or GM."""
    at: Hex | None
    """None once it is destroyed, and while it is a captive."""
    movement: int

    @property
    def side(self) -> Side:
        return Side.of(self.controller)

    @property
    def hex(self) -> Hex:
        assert self.at is not None, "only a unit on the map is asked where it stands"
        return self.at


class Army(Unit):
    kind: Literal["army"]
    attribute: Attribute
    value: int
    hp: int
    full_hp: int
    range: int
    first_side: Side
    troops: Troops | None = None
    """The mustered units that it was formed from."""

    @property
    def units_lost(self) -> int:
        """An army that was not mustered counts as one unit."""
        count = self.troops.count if self.troops else 1
        if self.side is not self.first_side:
            return count
        return count * (self.full_hp - self.hp) // self.full_hp


class Rider(Unit):
    """A commander or an attaché: one whom an army can host."""

    host: str = ""


class Commander(Rider):
    kind: Literal["commander"]
    mighty: int = 0
    deft: int = 0
    smart: int = 0
    skills: tuple[tuple[str, Attribute], ...] = ()
    tags: tuple[str, ...] = ()
    class_: str = ""
    kit: str = ""
    hero: bool = False
    """Whether its id is that of one of the campaign's heroes."""

    def rating(self, attribute: Attribute) -> int:
        rating: int = getattr(self, attribute.value)
        return rating

    def skills_of(self, attribute: Attribute) -> list[str]:
        return [skill for skill, each in self.skills if each is attribute]


class Ability(Value):
    bonus: Number = 0
    advantage: bool = False
    only: Stance | None = None
    """The rolls that the bonus and the advantage are limited to."""
    extra_range: Amount = 0
    extra_movement: Amount = 0
    note: Text | None = None


class Attache(Rider):
    kind: Literal["attache"]
    ability: Ability


AnyUnit = Annotated[Army | Commander | Attache, Field(discriminator="kind")]


class Cache(Value):
    name: str
    effect: Effect
    uses: int = 1


class Peril(Value):
    name: str
    number: int
    damage: int
