"""Developments as data: a price, prerequisites, and effects of a few shapes."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.values import Amount, Choice, Number, Value
from warlog.domain.model.fate.terms import Conflict, Skill
from warlog.domain.model.stronghold.ramparts import Rampart
from warlog.domain.model.stronghold.resources import Amounts


class Tree(Choice):
    """The five families of developments."""

    ARCANE = "arcane"
    DIPLOMACY = "diplomacy"
    INFILTRATION = "infiltration"
    SKIRMISH = "skirmish"
    WARFARE = "warfare"


class Drawn(Choice):
    """The checks that a development can improve."""

    SPELL = "spell"
    BACKLASH = "backlash"
    RAPPORT = "rapport"
    SOCIETY = "society"
    THIEVERY = "thievery"
    DISGUISE = "disguise"
    STEALTH = "stealth"
    MELEE = "melee"
    SHOOTING = "shooting"
    CLASH = "clash"


class DrawMode(Choice):
    """How a development improves a roll, the weakest first."""

    REDRAW = "redraw"
    BEST_OF_2 = "best2"
    BEST_OF_3 = "best3"

    @property
    def draws(self) -> int:
        """How many are made at once."""
        return {DrawMode.REDRAW: 1, DrawMode.BEST_OF_2: 2, DrawMode.BEST_OF_3: 3}[self]


class Quantity(Choice):
    """A figure that a development can add to."""

    MANA = "mana"
    PHYSICAL_BOXES = "physical_boxes"
    ALLIANCE_GAIN = "alliance_gain"
    FREE_MOVE = "free_move"
    ZONES_PER_TURN = "zones_per_turn"
    HEIST_DICE = "heist_dice"
    SABOTAGE_LOSS = "sabotage_loss"


class Permission(Choice):
    """Something that only a development allows."""

    PLACE_ALARMS = "place_alarms"
    PASS_GUARDS = "pass_guards"
    SEARING_ATTACKS = "searing_attacks"


class Cancels(Value):
    """Once a year, it cancels a threat of this conflict, up to this difficulty."""

    shape: Literal["cancel"]
    conflict: Conflict
    limit: Amount


class Draws(Value):
    """It gives a redraw, or the best of several draws, on one kind of check."""

    shape: Literal["draw"]
    check: Drawn
    mode: DrawMode


class Bonus(Value):
    """It adds to a quantity."""

    shape: Literal["bonus"]
    quantity: Quantity
    amount: Number


class Permits(Value):
    """It allows something."""

    shape: Literal["permit"]
    permission: Permission


class Teaches(Value):
    """It gives every hero a stunt pick in this skill."""

    shape: Literal["stunt"]
    skill: Skill


class Fortifies(Value):
    """It is built in a region, as its rampart."""

    shape: Literal["rampart"]
    kind: Rampart


Effect = Annotated[
    Cancels | Draws | Bonus | Permits | Teaches | Fortifies, Field(discriminator="shape")
]


class Boon(Value):
    """A development or an artifact as it came into play."""

    id: str
    name: str
    effects: tuple[Effect, ...] = ()


class Development(Listing, section="developments", noun="development"):
    """Something that the Stronghold can build during upkeep."""

    tree: Tree
    price: Amounts
    needs: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()

    @property
    def rampart(self) -> Rampart | None:
        return next((each.kind for each in self.effects if isinstance(each, Fortifies)), None)

    @property
    def boon(self) -> Boon:
        return Boon(id=self.id, name=self.name, effects=self.effects)

    def mistakes(self, book: Rulebook) -> Iterator[str]:
        known = book.all(Development)
        for need in self.needs:
            if need not in known:
                yield f"needs: there is no development {need!r}"
        if self.id in self._all_prerequisites(known):
            yield "needs: its prerequisites form a cycle that leads back to it"

    def _all_prerequisites(self, known: Mapping[str, "Development"]) -> set[str]:
        found: set[str] = set()
        waiting = list(self.needs)
        while waiting:
            need = waiting.pop()
            if need in known and need not in found:
                found.add(need)
                waiting.extend(known[need].needs)
        return found
