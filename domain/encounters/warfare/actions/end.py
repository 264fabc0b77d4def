"""Ending a battle before it is won."""

from collections.abc import Iterator

from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.actions import concede
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.end_encounter import End, conclude


class Concede(
    concede.Concede[WarfareReferee],
    words="warfare concede",
    example="warfare concede autarch",
):
    """One side gives up, and keeps the units that it has left. That is done between exchanges."""

    def give_up(self, referee: WarfareReferee) -> None:
        won = self.side is not Side.STRONGHOLD
        conclude(referee.game, won, f"The {referee.fight.role_of(self.side)} gives up")

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        war = referee.fight
        if war.between_exchanges:
            yield Offer(cls(side=war.attacker), "The attacker gives up", asks=True)
            yield Offer(cls(side=war.defender), "The defender gives up", asks=True)


class EndWarfare(End, words="warfare end", example="warfare end success"):
    pass
