"""The free second roll that a development gives."""

from collections.abc import Iterator
from typing import Self

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.fate.actions.bases import As
from warlog.domain.fate.checks.changes import change_effort, effort_of, efforts
from warlog.domain.fate.checks.draws import rerolled
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.referee import Referee
from warlog.domain.rules.commands import Offer


class Redraw(FightCommand, words="redraw", example="redraw"):
    """Take the free reroll that a development gives. The second roll stands."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    who: As = None

    def run(self, referee: Referee) -> Self:
        needs = "This check has no free redraw."
        effort = effort_of(referee, self.who, lambda each: each.may_redraw, needs)
        redrawn = rerolled(referee, effort).but(may_redraw=False)
        change_effort(referee, redrawn, f"redraws, by {effort.drawn_by}")
        return self.but(who=effort.who)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        for effort in efforts(referee):
            if effort.may_redraw:
                yield Offer(cls(who=effort.who), f"Roll again, free, by {effort.drawn_by}")
