"""Heroic Action: a commander whose force has had its turn takes one more action in person."""

from collections.abc import Iterable

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.mechanics.decisions import close_decision, who_decides
from warlog.domain.encounters.warfare.pieces import Matter
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.events import TurnBegan, TurnUsed
from warlog.domain.fate.handlers import Target, Use
from warlog.domain.fate.state import Turn
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.model.characters.character import Character


def act_again(referee: WarfareReferee, use: Use) -> None:
    """Give them a turn with no move, ahead of whoever was next."""
    war = referee.fight
    if not _may_act_again(referee, use.who):
        raise Refused(
            f"{use.stunt.name} is for a commander who has acted in this exchange, between turns."
        )
    pay(referee, use.who.id, use.stunt)
    if war.decisions:
        close_decision(war)
    war.record(TurnBegan(who=use.who.id, ahead_of=war.actor or ""))
    war.record(TurnUsed(turn=Turn(who=use.who.id, moved=True)))


def targets(referee: WarfareReferee, use: Use) -> Iterable[Target]:
    return [()] if _may_act_again(referee, use.who) else []


def _may_act_again(referee: WarfareReferee, who: Character) -> bool:
    war = referee.fight
    force = war.led_by(who.id)
    if force is None or not war.has_acted(force):
        return False
    is_between_turns = war.turn is not None and war.turn.fresh and not referee.is_paused()
    return is_between_turns or who_decides(war, Matter.LAST_WORD) == who.id
