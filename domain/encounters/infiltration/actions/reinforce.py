"""Placing the guards who arrive as an exchange ends."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.infiltration.events import GuardsCalled
from warlog.domain.encounters.infiltration.mechanics.guards import (
    PostedFacing,
    best_posts,
    enlist_guard,
    post,
)
from warlog.domain.encounters.infiltration.mechanics.suspicion import alert
from warlog.domain.encounters.infiltration.pieces import Mood
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.fate.zones import find_zone
from warlog.domain.rules.commands import Offer

GuardKind = Annotated[Name | None, Option(Takes.NAME, "A stat block, if not the house's usual.")]


class Reinforce(
    NewAction[InfiltrationReferee],
    words="infiltration reinforce",
    example="infiltration reinforce 1,0 --facing east",
):
    """Place the guards who arrive as an exchange ends: one at most, or two after the alarm."""

    zones: Annotated[
        tuple[str, ...], Argument(Takes.ZONE, "One each. By default, where needed.")
    ] = ()
    facing: PostedFacing = None
    kind: GuardKind = None
    none: Annotated[bool, Switch("Add no guard. That is a choice only before the alarm.")] = False

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        self._require_due(fight)
        if self.none:
            referee.end_reinforcements()
            return self
        named = tuple(find_zone(each, fight.zones).id for each in self.zones)
        zones = named or _where_needed(fight)
        for zone in zones:
            guard = enlist_guard(referee, self.kind)
            post(fight, guard, zone, self.facing)
            if fight.sounded:
                alert(fight, [guard])
        if still_to_come := fight.arriving - len(zones):
            referee.record(GuardsCalled(arriving=still_to_come))
        else:
            referee.end_reinforcements()
        return self.but(zones=zones)

    def _require_due(self, fight: Infiltration) -> None:
        if not fight.arriving:
            raise Refused(
                "Guards arrive as an exchange ends, and before the alarm only while they are "
                "fewer than the heroes."
            )
        guards_are = counted(fight.arriving, "guard is", "guards are")
        if self.none and fight.sounded:
            raise Refused(f"The alarm has sounded, and {guards_are} coming.", instead=Reinforce())
        if self.none and self.zones:
            raise Refused("That is too many zones: no guard is due.")
        if len(self.zones) > fight.arriving:
            raise Refused(f"That is too many zones: {guards_are} due.")

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        fight = referee.fight
        if not fight.arriving:
            return
        mood = Mood.ALERTED if fight.sounded else Mood.UNAWARE
        guards = counted(fight.arriving, f"{mood} guard")
        yield Offer(
            cls(zones=_where_needed(fight)), f"Add {guards}, there or in any zone", asks=True
        )
        if not fight.sounded:
            yield Offer(cls(none=True), "Add no guard")


def _where_needed(fight: Infiltration) -> tuple[str, ...]:
    """All who arrive go to the same zone."""
    return (best_posts(fight)[0],) * fight.arriving
