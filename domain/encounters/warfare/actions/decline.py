"""Letting go the chance that a battle has stopped for."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.actions.rally import Rally
from warlog.domain.encounters.warfare.mechanics.assaults import judge_clash, roll_assault
from warlog.domain.encounters.warfare.mechanics.decisions import (
    close_decision,
    open_question,
    who_decides,
)
from warlog.domain.encounters.warfare.pieces import Matter
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions.bases import Declaring
from warlog.domain.fate.events import OpeningsChanged
from warlog.domain.rules.commands import Offer


def require_no_question(war: Warfare) -> None:
    """Refuse while a decision or a stunt is awaited, and suggest the way past it."""
    if question := open_question(war):
        way_past = Rally() if who_decides(war, Matter.ROUT) else Continue()
        raise Refused(question, instead=way_past)


class Continue(Declaring[WarfareReferee], words="warfare continue", example="warfare continue"):
    """Go on without the outflank, stunt or last step that is on offer."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    def run(self, referee: WarfareReferee) -> None:
        war = referee.fight
        if who_decides(war, Matter.ROUT):
            # A rout cannot be declined.
            require_no_question(war)
        if war.decisions:
            self._decline(referee, war.decisions[0].matter)
        elif war.openings:
            war.record(OpeningsChanged())
        else:
            raise Refused("Nothing is on offer. `warlog next` says what is due.")

    def _decline(self, referee: WarfareReferee, matter: Matter) -> None:
        close_decision(referee.fight)
        if matter is Matter.OUTFLANK:
            judge_clash(referee)
        elif matter is Matter.REPLY:
            roll_assault(referee, self)
        else:
            referee.begin_exchange()

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        if open_question(referee.fight) and not who_decides(referee.fight, Matter.ROUT):
            yield Offer(cls(), "Let the chance go")
