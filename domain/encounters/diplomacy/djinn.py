"""The Sapphire Djinn: the leader who evens the sides in its quest, and its gift to its host."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.referee import DJINN_LEADERS, DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import SingledOut, Source
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.fate.events import OrderSet
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer


def give_djinn_support(referee: DiplomacyReferee, issues: Sequence[str]) -> None:
    for id in dict.fromkeys(issues):
        referee.add_support(id, Side.STRONGHOLD, issues.count(id), Source.DJINN, referee.fight.host)


class DjinnSupport(
    SettingUp[DiplomacyReferee], words="diplomacy djinn", example="diplomacy djinn 1 2"
):
    """Place the 2 support that the Djinn's host brings, on one issue or on two."""

    issues: Annotated[
        tuple[str, ...], Argument(Takes.ZONE, "An issue for each. It may be the same.")
    ]

    def run(self, referee: DiplomacyReferee) -> Self:
        left = referee.fight.djinn_support
        if not left:
            raise Refused("The Djinn's support needs its host here, and is placed only once.")
        if not 0 < len(self.issues) <= left:
            raise Refused(f"The Djinn has {left} support to place.")
        issues = tuple(referee.open_issue(each).id for each in self.issues)
        give_djinn_support(referee, issues)
        return self.but(issues=issues)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        if left := referee.fight.djinn_support:
            ids = tuple(referee.fight.issues)
            for issues in dict.fromkeys([ids[:left], ids[:1] * left]):
                yield Offer(cls(issues=issues), "Place the Djinn's support")


class SingleOut(NewAction[DiplomacyReferee], words="diplomacy pick", example="diplomacy pick tawd"):
    """In the Djinn's quest, pick the leader who sits out against 3 heroes or acts twice against 5.

    That is done between exchanges, and the pick stands until it is changed.
    """

    who: Annotated[str, Argument(Takes.WHO, "One of the four leaders.")]

    def run(self, referee: DiplomacyReferee) -> Self:
        who = referee.find(self.who)
        if not referee.odd_one():
            raise Refused(
                "Nobody sits out or acts twice here. That is for the Sapphire Djinn's quest, "
                f"when the heroes are not {DJINN_LEADERS}."
            )
        if who.ours:
            raise Refused(f"{who.name} is one of the heroes.")
        if referee.paused() or not referee.fight.between_exchanges:
            raise Refused("The pick is made as an exchange begins, before anyone acts.")
        referee.record(SingledOut(who=who.id, twice=referee.acts_twice))
        referee.record(OrderSet(order=tuple(each.id for each in referee.order())))
        return self.but(who=who.id)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        talks, odd = referee.fight, referee.odd_one()
        if odd and talks.between_exchanges and not referee.paused():
            does = "acts twice" if referee.acts_twice else "sits out"
            for who in (each for each in talks.standing(Side.AUTARCH) if each.id != odd.id):
                yield Offer(cls(who=who.id), f"{who.name} {does}, instead of {odd.name}")
