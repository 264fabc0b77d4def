"""What can be done on a turn. All but delaying is the same in other conflicts."""

from collections.abc import Iterator

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.skirmish.state import Skirmish, SkirmishReferee
from warlog.domain.fate.actions import advantages, attack, move, pass_and_concede
from warlog.domain.fate.actions.bases import Acting
from warlog.domain.fate.events import Delayed
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.end_encounter import End


class Attack(
    attack.Attack[SkirmishReferee],
    words="skirmish attack",
    example='skirmish attack troll --skill fighting --dice "mira=++0- troll=0-00"',
):
    pass


class Move(move.Move[SkirmishReferee], words="skirmish move", example="skirmish move 1,0"):
    pass


class Advantage(
    advantages.MakeAdvantage[SkirmishReferee],
    words="skirmish advantage",
    example='skirmish advantage "Off Balance" --skill athletics --on troll',
):
    pass


class Remove(
    advantages.RemoveAdvantage[SkirmishReferee],
    words="skirmish remove",
    example="skirmish remove balance --skill physique",
):
    pass


class Focus(advantages.Focus[SkirmishReferee], words="skirmish focus", example="skirmish focus"):
    pass


class Pass(pass_and_concede.Pass[SkirmishReferee], words="skirmish pass", example="skirmish pass"):
    pass


class Concede(
    pass_and_concede.Concede[SkirmishReferee],
    words="skirmish concede",
    example="skirmish concede autarch",
):
    pass


class EndSkirmish(End, words="skirmish end", example="skirmish end success"):
    pass


class Delay(Acting[SkirmishReferee], words="skirmish delay", example="skirmish delay"):
    """Let slower characters go first. Step back in with --as, after any finished turn."""

    takes_the_action = False

    def run(self, referee: SkirmishReferee) -> None:
        who = referee.acting
        fight = referee.fight
        if reason := _why_not_delaying(fight, who):
            raise Refused(reason)
        # When only delayers remain the slowest must go first, and the slowest delayed last.
        others = [each for each in fight.waiting if each not in fight.delaying]
        delayers = [each for each in fight.waiting if each in fight.delaying]
        referee.record(Delayed(who=who.id, waiting=(*others, who.id, *delayers)))

    @classmethod
    def offers(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        who = referee.acting
        if not _why_not_delaying(referee.fight, who):
            yield Offer(cls(), f"{who.name} lets slower ones go first")


def _why_not_delaying(fight: Skirmish, who: Character) -> str | None:
    if not (fight.turn and fight.turn.fresh):
        return f"{who.name} has moved, and can no longer delay."
    if who.id in fight.delaying or set(fight.waiting) <= set(fight.delaying):
        return f"{who.name} has nobody slower to wait for, and must act or pass."
    return None
