"""Stress for success: stress cards for a better check."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Count
from warlog.domain.fate.actions.bases import As
from warlog.domain.fate.checks.changes import change_effort, effort_of, efforts
from warlog.domain.fate.checks.sway import MOST_PUSHES
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.model.characters.stunts import Stat
from warlog.domain.rules.commands import Offer

PUSH = 2
"""What each stress card adds."""


class Push(FightCommand, words="push", example="push"):
    """Stress for success: a hero takes a stress card, unseen, for +2. Twice a check at most."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "cards who dice")

    cards: Annotated[Count, Argument(Takes.NUMBER, "One card, or two.")] = 1
    who: As = None

    def run(self, referee: Referee) -> Self:
        needs = "Only a hero can push."
        effort = effort_of(referee, self.who, lambda each: referee[each.who].is_hero, needs)
        if effort.pushed + self.cards > MOST_PUSHES:
            raise Refused(f"A check can be pushed by {MOST_PUSHES} stress cards at most.")
        per_card = stat(referee, referee[effort.who], Stat.PUSH, PUSH, effort=effort)
        effort = effort.plus("stress for success", per_card * self.cards)
        how = f"takes on {counted(self.cards, 'stress card')} for success"
        change_effort(referee, effort.but(pushed=effort.pushed + self.cards), how)
        return self.but(who=effort.who)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        for effort in efforts(referee):
            if effort.who and referee[effort.who].is_hero and effort.pushed < MOST_PUSHES:
                summary = f"+2 for {referee[effort.who].name}: a stress card"
                yield Offer(cls(who=effort.who), summary)
