"""Armies, and the commanders and attachés who ride with them."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from warlog.domain.core.values import Amount, Choice, Number, Text, Value
from warlog.domain.encounters.overworld.pieces.effects import ADVANTAGE, NO_EDGE
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.model.regions.region import Troops


class Attribute(Choice):
    """What a roll is made with. An army has one of them, and a commander has all three."""

    MIGHTY = "mighty"
    DEFT = "deft"
    SMART = "smart"


class Stance(Choice):
    """An army's part in a fight."""

    ATTACK = "attack"
    DEFENCE = "defence"


class Unit(Value):
    """Anything that takes orders and moves."""

    noun: ClassVar[str] = "unit"

    id: str
    name: str
    controller: str
    """A player's id, or GM."""
    at: Hex | None
    """None once it is destroyed or dismissed, and while it is a captive."""
    movement: int
    dismissed: bool = False
    """Whether it has left the war by the table's word."""

    @property
    def side(self) -> Side:
        return Side.of(self.controller)

    @property
    def hex(self) -> Hex:
        """Where it stands, when it is known to be on the map."""
        assert self.at is not None, "only a unit on the map is asked where it stands"
        return self.at

    @property
    def absence(self) -> str:
        """Why it is not on the map, as a sentence."""
        fate = "has left the war" if self.dismissed else "is a captive"
        return f"{self.name} {fate}."


class Army(Unit):
    """The only unit that fights. No two share a hex."""

    noun: ClassVar[str] = "army"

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
    def absence(self) -> str:
        fate = "have left the war" if self.dismissed else "have been destroyed"
        return f"{self.name} {fate}."

    @property
    def strength(self) -> str:
        """What it rolls with, as `Mighty 3`."""
        return f"{self.attribute.label} {self.value}"

    @property
    def hp_lost(self) -> int:
        return self.full_hp - self.hp

    @property
    def units_lost(self) -> int:
        """In proportion to its lost HP, or all of them if it has changed sides.

        An army that was not mustered counts as one unit.
        """
        count = self.troops.count if self.troops else 1
        if self.side is not self.first_side:
            return count
        return count * self.hp_lost // self.full_hp


class Rider(Unit):
    """A commander or an attaché: one whom an army can host."""

    noun: ClassVar[str] = "rider"

    host: str = ""
    person: str = ""
    """The person of the story that it is."""


class Sheet(Value):
    """The figures that a hero's sheet, or a person's page, gives them as a commander."""

    name: str
    mighty: int
    deft: int
    smart: int
    skills: tuple[tuple[str, Attribute], ...]
    tags: tuple[str, ...]


class Commander(Rider):
    """A character who can lead an army in person, and who makes a player's strategic rolls."""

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
    sheet: Sheet | None = None
    """A hero's or a person's, as it was last read, so that a change to it can be followed."""

    @property
    def class_and_kit(self) -> list[str]:
        """Whichever of the two it has."""
        return [each for each in (self.class_, self.kit) if each]

    def rating(self, attribute: Attribute) -> int:
        ratings = {
            Attribute.MIGHTY: self.mighty,
            Attribute.DEFT: self.deft,
            Attribute.SMART: self.smart,
        }
        return ratings[attribute]

    def attribute_of(self, skill: str) -> Attribute:
        return dict(self.skills)[skill]

    def skills_of(self, attribute: Attribute) -> list[str]:
        return [skill for skill, each in self.skills if each is attribute]


class Ability(Value):
    """What an attaché lends to an army."""

    bonus: Number = 0
    advantage: bool = False
    only: Stance | None = None
    """The rolls that the bonus and the advantage are limited to."""
    extra_range: Amount = 0
    extra_movement: Amount = 0
    note: Text | None = None

    @property
    def edge(self) -> int:
        return ADVANTAGE if self.advantage else NO_EDGE

    def changes_rolls_in(self, stance: Stance) -> bool:
        return self.only in (None, stance) and bool(self.bonus or self.advantage)


class Attache(Rider):
    """A character who lends an ability to the army that hosts them."""

    kind: Literal["attache"]
    ability: Ability


AnyUnit = Annotated[Army | Commander | Attache, Field(discriminator="kind")]
