"""The free move that a force makes by itself, to close with the enemy that it attacks."""

from warlog.domain.encounters.warfare.mechanics.movement import (
    hindering_commanders,
    march_to,
    why_not_follow,
)
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.actions.approach import finish_the_move
from warlog.domain.fate.zones import neighbours


def close_in(referee: WarfareReferee, zone: str) -> None:
    """March the acting commander's force into the next zone, if that costs nothing."""
    war = referee.fight
    who = referee.acting
    force = war.led_by(who.id)
    if force is None or referee.turn.moved or zone not in neighbours(war.zones, who.zone):
        return
    if hindering_commanders(war, who) or why_not_follow(war, force, [zone]):
        return
    referee.then(*march_to(who, zone))
    finish_the_move(referee)
