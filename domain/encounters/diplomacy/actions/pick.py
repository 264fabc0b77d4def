"""Picking which of the Sapphire Djinn's leaders evens the sides."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.events import SingledOut
from warlog.domain.encounters.diplomacy.mechanics.djinn import (
    DJINN_LEADERS,
    acts_twice,
    odd_one_out,
)
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.fate.events import OrderSet
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer


class SingleOut(NewAction[DiplomacyReferee], words="diplomacy pick", example="diplomacy pick tawd"):
    """In the Djinn's quest, pick the leader who sits out against 3 heroes or acts twice against 5.

    That is done between exchanges, and the pick stands until it is changed.
    """

    who: Annotated[str, Argument(Takes.WHO, "One of the four leaders.")]

    def run(self, referee: DiplomacyReferee) -> Self:
        talks = referee.fight
        who = referee.find(self.who)
        if not odd_one_out(talks):
            raise Refused(
                "Nobody sits out or acts twice here. That is for the Sapphire Djinn's quest, "
                f"when the heroes are not {DJINN_LEADERS}."
            )
        if who.ours:
            raise Refused(f"{who.name} is one of the heroes.")
        if not _is_time_to_pick(referee):
            raise Refused("The pick is made as an exchange begins, before anyone acts.")
        referee.record(SingledOut(who=who.id, twice=acts_twice(talks)))
        referee.record(OrderSet(order=tuple(each.id for each in referee.order())))
        return self.but(who=who.id)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        talks = referee.fight
        picked = odd_one_out(talks)
        if not (picked and _is_time_to_pick(referee)):
            return
        does = "acts twice" if acts_twice(talks) else "sits out"
        for who in talks.standing(Side.AUTARCH):
            if who.id != picked.id:
                yield Offer(cls(who=who.id), f"{who.name} {does}, instead of {picked.name}")


def _is_time_to_pick(referee: DiplomacyReferee) -> bool:
    return referee.fight.between_exchanges and not referee.is_paused()
