"""The campaign aspects that both sides share, and those still waiting for their wording."""

from __future__ import annotations

from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.core.names import new_id
from warlog.domain.core.values import Value
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.terms import Side

SLOTS = 9


class Owed(Value):
    """A campaign aspect that a side has earned, and has yet to word."""

    side: Side
    invokes: int
    cause: str


class CampaignAspects(Aggregate, kind="aspects"):
    """The aspects that last from season to season."""

    aspects: dict[str, Aspect] = {}
    owed: list[Owed] = []

    @property
    def in_slots(self) -> list[Aspect]:
        """A backlash sits on its region and a doom on its hero, so neither takes a slot."""
        return [aspect for aspect in self.aspects.values() if not aspect.on]

    @property
    def full(self) -> bool:
        return len(self.in_slots) >= SLOTS

    def oldest_owed(self, side: Side | None = None) -> Owed | None:
        """A side words its aspects in the order that it earned them."""
        return next((each for each in self.owed if side in (None, each.side)), None)

    def grant(self, side: Side, invokes: int, cause: str) -> None:
        """Let a side word an aspect later."""
        self.record(AspectEarned(owed=Owed(side=side, invokes=invokes, cause=cause)))

    def add(
        self,
        name: str,
        side: Side,
        invokes: int,
        *,
        on: str = "",
        loot: bool = False,
        doom: bool = False,
    ) -> None:
        """Write an aspect. It needs a free slot, unless it sits `on` a region or a hero."""
        if self.full and not on:
            standing = either(aspect.id for aspect in self.in_slots)
            raise Refused(f"All {SLOTS} campaign aspects are in use. Replace {standing}.")
        id = new_id(name, self.aspects)
        aspect = Aspect(
            id=id,
            name=name,
            scope=Scope.CAMPAIGN,
            side=side,
            invokes=invokes,
            on=on,
            loot=loot,
            doom=doom,
        )
        self.record(AspectWritten(aspect=aspect))

    def erase(self, aspect: Aspect) -> None:
        self.record(AspectErased(aspect=aspect.id, name=aspect.name))

    def names(self) -> dict[str, str]:
        return {id: aspect.name for id, aspect in self.aspects.items()}


class AspectsOpened(Creation[CampaignAspects], name="aspects.opened"):
    def create(self, id: str) -> CampaignAspects:
        return CampaignAspects(id=id)


class AspectEarned(Event[CampaignAspects], name="aspects.earned"):
    owed: Owed

    def apply(self, aspects: CampaignAspects) -> None:
        aspects.owed.append(self.owed)


class ClaimSettled(Event[CampaignAspects], name="aspects.claim-settled"):
    owed: Owed
    waived: bool = False

    def apply(self, aspects: CampaignAspects) -> None:
        aspects.owed.remove(self.owed)


class AspectWritten(Event[CampaignAspects], name="aspects.written"):
    aspect: Aspect

    def apply(self, aspects: CampaignAspects) -> None:
        aspects.aspects[self.aspect.id] = self.aspect


class InvokesChanged(Event[CampaignAspects], name="aspects.invokes-changed"):
    aspect: str
    name: str
    invokes: int

    def apply(self, aspects: CampaignAspects) -> None:
        aspects.aspects[self.aspect] = aspects.aspects[self.aspect].but(invokes=self.invokes)


class AspectErased(Event[CampaignAspects], name="aspects.erased"):
    aspect: str
    name: str

    def apply(self, aspects: CampaignAspects) -> None:
        del aspects.aspects[self.aspect]
