"""Giving up an infiltration: one hero who has not gone in, or a whole side."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.actions import concede
from warlog.domain.fate.actions.bases import Acting
from warlog.domain.fate.events import Left
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.end_encounter import End


class Withdraw(
    Acting[InfiltrationReferee], words="infiltration withdraw", example="infiltration withdraw"
):
    """A hero who is still Outside gives up the idea of going in."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    def run(self, referee: InfiltrationReferee) -> None:
        who = referee.acting
        if not _may_withdraw(referee.fight, who):
            raise Refused("Only a hero who has not gone in can withdraw.")
        referee.record(Left(who=who.id, how="never goes in", unharmed=True))

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        if _may_withdraw(referee.fight, who):
            yield Offer(cls(), f"{who.name} stays out for good", asks=True)


def _may_withdraw(fight: Infiltration, who: Character) -> bool:
    return who.ours and who.zone == fight.outside


class Concede(
    concede.Concede[InfiltrationReferee],
    words="infiltration concede",
    example="infiltration concede",
):
    """One side gives up, between exchanges. Heroes who do so in the house are captured."""

    def give_up(self, referee: InfiltrationReferee) -> None:
        if self.side is Side.AUTARCH:
            super().give_up(referee)
            return
        for hero in referee.fight.intruders:
            referee.capture(hero, "gives up, and is captured")
        referee.finish()


class EndInfiltration(End, words="infiltration end", example="infiltration end success"):
    pass
