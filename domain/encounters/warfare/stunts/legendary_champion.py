"""Legendary Champion: a champion gives up their turn to bring fortune to one group in a clash."""

from collections.abc import Iterable

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.mechanics.strikes import CLASH_TAG
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.checks.changes import change_effort
from warlog.domain.fate.checks.fortune import with_fortune
from warlog.domain.fate.events import OrderSet
from warlog.domain.fate.handlers import Target, Use
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Effort


def lead_the_group(referee: WarfareReferee, use: Use) -> None:
    """Add fortune to the open strike, and take the champion out of those waiting to act."""
    war = referee.fight
    effort = _strike_to_lead(war, use.who)
    if effort is None:
        raise Refused(
            f"{use.stunt.name} is for a champion who has yet to act, "
            "while a group of their force is striking in a clash."
        )
    pay(referee, use.who.id, use.stunt)
    war.record(OrderSet(order=tuple(id for id in war.waiting if id != use.who.id), anew=False))
    change_effort(
        referee, with_fortune(referee, effort, use.stunt.name), f"has {use.who.name} in the van"
    )


def targets(referee: WarfareReferee, use: Use) -> Iterable[Target]:
    return [()] if _strike_to_lead(referee.fight, use.who) else []


def _strike_to_lead(war: Warfare, who: Character) -> Effort | None:
    if war.check is None or who.id not in war.champions or who.id not in war.waiting:
        return None
    effort = war.check.actor
    is_own_force = war.force_with(who.id) == war.led_by(effort.who)
    if is_own_force and CLASH_TAG in effort.tags and not effort.hindered:
        return effort
    return None
