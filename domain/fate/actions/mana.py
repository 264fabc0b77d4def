"""Feeding a spell after its roll."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Switch, Takes
from warlog.domain.core.values import Count
from warlog.domain.fate.actions.bases import As
from warlog.domain.fate.checks.changes import change_effort, effort_of, efforts
from warlog.domain.fate.checks.draws import rerolled
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.on_checks import more_mana, takes_more_mana
from warlog.domain.fate.stunts.paying import mana_price
from warlog.domain.rules.commands import Offer


class Mana(FightCommand, words="mana", example="mana 2"):
    """Put more mana into the spell of the open check. The backlash grows with it."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "amount who reroll dice")

    amount: Annotated[Count, Argument(Takes.NUMBER, "How much more.")] = 1
    who: As = None
    reroll: Annotated[bool, Switch("Roll again, where the spell's mana acts as a fate point.")] = (
        False
    )

    def run(self, referee: Referee) -> Self:
        needs = "No spell in this check takes more mana."
        effort = effort_of(referee, self.who, lambda each: takes_more_mana(referee, each), needs)
        effort = more_mana(referee, effort, self.amount, reroll=self.reroll)
        if self.reroll:
            effort = rerolled(referee, effort)
        change_effort(referee, effort, f"pours in {self.amount} more mana")
        return self.but(who=effort.who)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        for effort in efforts(referee):
            if not takes_more_mana(referee, effort):
                continue
            who = referee[effort.who]
            price = mana_price(referee, 1)
            if price <= who.mana:
                yield Offer(cls(who=who.id), f"{who.name} spends {price} more mana")
