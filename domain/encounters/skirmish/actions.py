"""What can be done on a turn. All but delaying is the same in other conflicts."""

from collections.abc import Iterator

from warlog.domain.commands import Offer
from warlog.domain.encounters.lifecycle import End
from warlog.domain.encounters.skirmish.skirmish import Skirmish, SkirmishReferee
from warlog.domain.errors import Refused
from warlog.domain.fate import advantages, attacking, moving, turns
from warlog.domain.fate.character import Character
from warlog.domain.fate.commands import Acting
from warlog.domain.fate.events import Delayed


class Attack(
    attacking.Attack,
    words="skirmish attack",
    example='skirmish attack troll --skill fighting --dice "mira=++0- troll=0-00"',
):
    pass


class Move(moving.Move, words="skirmish move", example="skirmish move 1,0"):
    pass


class Advantage(
    advantages.MakeAdvantage,
    words="skirmish advantage",
    example='skirmish advantage "Off Balance" --skill athletics --on troll',
):
    pass


class Remove(
    advantages.RemoveAdvantage,
    words="skirmish remove",
    example="skirmish remove balance --skill physique",
):
    pass


class Focus(advantages.Focus, words="skirmish focus", example="skirmish focus"):
    pass


class Pass(turns.Pass, words="skirmish pass", example="skirmish pass"):
    pass


class Concede(turns.Concede, words="skirmish concede", example="skirmish concede autarch"):
    pass


class EndSkirmish(End, words="skirmish end", example="skirmish end success"):
    pass


class Delay(Acting, words="skirmish delay", example="skirmish delay"):
    """Let slower characters go first. Step back in with --as, after any finished turn."""

    takes_the_action = False

    def act(self, referee: SkirmishReferee, who: Character) -> None:
        fight = referee.fight
        if reason := _bar_to_delaying(fight, who):
            raise Refused(reason)
        # When only delayers remain the slowest must go first, and the slowest delayed last.
        others = [each for each in fight.waiting if each not in fight.delaying]
        delayers = [each for each in fight.waiting if each in fight.delaying]
        referee.record(Delayed(who=who.id, waiting=(*others, who.id, *delayers)))

    @classmethod
    def choices(cls, referee: SkirmishReferee, who: Character) -> Iterator[Offer]:
        if not _bar_to_delaying(referee.fight, who):
            yield Offer(cls(), f"{who.name} lets slower ones go first")


def _bar_to_delaying(fight: Skirmish, who: Character) -> str | None:
    if not (fight.turn and fight.turn.fresh):
        return f"{who.name} has moved, and can no longer delay."
    if who.id in fight.delaying or set(fight.waiting) <= set(fight.delaying):
        return f"{who.name} has nobody slower to wait for, and must act or pass."
    return None
