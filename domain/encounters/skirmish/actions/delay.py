"""Letting slower characters go first."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.encounters.skirmish.state import Skirmish
from warlog.domain.fate.actions.bases import Acting
from warlog.domain.fate.events import Delayed
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer


class Delay(Acting[SkirmishReferee], words="skirmish delay", example="skirmish delay"):
    """Let slower characters go first. Step back in with --as, after any finished turn."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    takes_the_action = False

    def run(self, referee: SkirmishReferee) -> None:
        who = referee.acting
        fight = referee.fight
        if reason := _why_not_delay(fight, who):
            raise Refused(reason)
        # When only delayers remain the slowest must go first, and the slowest delayed last.
        others = [each for each in fight.waiting if each not in fight.delaying]
        delayers = [each for each in fight.waiting if each in fight.delaying]
        referee.record(Delayed(who=who.id, waiting=(*others, who.id, *delayers)))

    @classmethod
    def offers(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        who = referee.acting
        if not _why_not_delay(referee.fight, who):
            yield Offer(cls(), f"{who.name} lets slower ones go first")


def _why_not_delay(fight: Skirmish, who: Character) -> str | None:
    if not (fight.turn and fight.turn.fresh):
        return f"{who.name} has moved, and can no longer delay."
    if who.id in fight.delaying or set(fight.waiting) <= set(fight.delaying):
        return f"{who.name} has nobody slower to wait for, and must act or pass."
    return None
