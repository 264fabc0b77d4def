"""Developments as data: a price, prerequisites, and effects of a few shapes."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.core.values import Amount, Choice, Number, Value
from warlog.domain.model.fate.terms import Conflict, Skill
from warlog.domain.model.stronghold.ramparts import Rampart
from warlog.domain.model.stronghold.resources import Amounts


class Tree(Choice):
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
    """Weakest first."""

    REDRAW = "redraw"
    BEST_OF_2 = "best2"
    BEST_OF_3 = "best3"

    @property
    def draws(self) -> int:
        return list(DrawMode).index(self) + 1


class Quantity(Choice):
    MANA = "mana"
    PHYSICAL_BOXES = "physical_boxes"
    ALLIANCE_GAIN = "alliance_gain"
    FREE_MOVE = "free_move"
    ZONES_PER_TURN = "zones_per_turn"
    HEIST_DICE = "heist_dice"
    SABOTAGE_LOSS = "sabotage_loss"


class Permission(Choice):
    PLACE_ALARMS = "place_alarms"
    PASS_GUARDS = "pass_guards"
    SEARING_ATTACKS = "searing_attacks"


class Cancels(Value):
    shape: Literal["cancel"]
    conflict: Conflict
    limit: Amount


class Draws(Value):
    shape: Literal["draw"]
    check: Drawn
    mode: DrawMode


class Bonus(Value):
    shape: Literal["bonus"]
    quantity: Quantity
    amount: Number


class Permits(Value):
    shape: Literal["permit"]
    permission: Permission


class Teaches(Value):
    shape: Literal["stunt"]
    skill: Skill


class Fortifies(Value):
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
        yield from (f"needs: there is no development {n!r}" for n in self.needs if n not in known)
        seen: set[str] = set()
        waiting = list(self.needs)
        while waiting:
            if (need := waiting.pop()) in known and need not in seen:
                seen.add(need)
                waiting.extend(known[need].needs)
        if self.id in seen:
            yield "needs: its prerequisites form a cycle that leads back to it"
