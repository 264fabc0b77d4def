"""Passing a turn, and giving up."""

from collections.abc import Iterator
from typing import Annotated, Any

from warlog.domain.commands import Argument, Offer
from warlog.domain.encounters.lifecycle import conclude
from warlog.domain.errors import Refused
from warlog.domain.fate.character import Character
from warlog.domain.fate.commands import Acting, FightCommand
from warlog.domain.fate.events import Passed
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.terms import Side


class Pass(Acting):
    """End the turn without acting."""

    is_an_attack = True  # One who stepped in to attack and found no target is not trapped.

    def act(self, referee: Referee[Any], who: Character) -> None:
        referee.record(Passed(who=who.id))

    @classmethod
    def choices(cls, referee: Referee[Any], who: Character) -> Iterator[Offer]:
        yield Offer(cls(), f"{who.name} passes")


class Concede(FightCommand):
    """One side gives up. That is done between exchanges."""

    side: Annotated[Side, Argument("SIDE", "Who gives up.")] = Side.STRONGHOLD

    def play(self, referee: Referee[Any]) -> None:
        if not referee.fight.between_exchanges:
            raise Refused("A side can give up only between exchanges.")
        self.give_up(referee)

    def give_up(self, referee: Any) -> None:
        ours = self.side is Side.STRONGHOLD
        conclude(
            referee.game, not ours, "The heroes give up" if ours else "The opposition gives up"
        )

    @classmethod
    def options(cls, referee: Referee[Any]) -> Iterator[Offer]:
        if referee.fight.between_exchanges:
            yield Offer(cls(), "The heroes give up")
            yield Offer(cls(side=Side.AUTARCH), "The opposition gives up")
