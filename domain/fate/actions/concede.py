"""Giving up a fight."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.fate.commands import R
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.end_encounter import conclude


class Concede(NewAction[R]):
    """One side gives up. That is done between exchanges."""

    side: Annotated[Side, Argument(Takes.SIDE, "Who gives up.")] = Side.STRONGHOLD

    def run(self, referee: R) -> None:
        if not referee.fight.between_exchanges:
            raise Refused("A side can give up only between exchanges.")
        self.give_up(referee)

    def give_up(self, referee: R) -> None:
        """End the fight. A kind overrides this where giving up has a price."""
        if self.side is Side.STRONGHOLD:
            conclude(referee.game, False, "The heroes give up")
        else:
            conclude(referee.game, True, "The opposition gives up")

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        if referee.fight.between_exchanges:
            yield Offer(cls(), "The heroes give up", asks=True)
            yield Offer(cls(side=Side.AUTARCH), "The opposition gives up", asks=True)
