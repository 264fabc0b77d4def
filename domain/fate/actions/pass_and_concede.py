"""Passing a turn, and giving up."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.fate.actions.bases import Acting, NewAction
from warlog.domain.fate.commands import R
from warlog.domain.fate.events import Passed
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.end_encounter import conclude


class Pass(Acting[R]):
    """End the turn without acting."""

    is_an_attack = True  # One who stepped in to attack and found no target is not trapped.

    def run(self, referee: R) -> None:
        who = referee.acting
        referee.record(Passed(who=who.id))

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        who = referee.acting
        yield Offer(cls(), f"{who.name} passes")


class Concede(NewAction[R]):
    """One side gives up. That is done between exchanges."""

    side: Annotated[Side, Argument(Takes.SIDE, "Who gives up.")] = Side.STRONGHOLD

    def run(self, referee: R) -> None:
        if not referee.fight.between_exchanges:
            raise Refused("A side can give up only between exchanges.")
        self.give_up(referee)

    def give_up(self, referee: R) -> None:
        ours = self.side is Side.STRONGHOLD
        conclude(
            referee.game, not ours, "The heroes give up" if ours else "The opposition gives up"
        )

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        if referee.fight.between_exchanges:
            yield Offer(cls(), "The heroes give up")
            yield Offer(cls(side=Side.AUTARCH), "The opposition gives up")
