"""The bases of what is done in a fight: a new action, one that takes a turn, and one that rolls."""

from __future__ import annotations

from typing import Annotated, ClassVar, Self

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.fate.actions.settle import clear_the_way
from warlog.domain.fate.commands import FightCommand, R
from warlog.domain.fate.events import TurnBegan, TurnUsed
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.campaign.rulings import Bonus, Why

As = Annotated[str | None, Option(Takes.WHO, "Who does it, if not the obvious one.", flag="as")]


class NewAction(FightCommand[R]):
    """A command that is no part of the open action, and so settles that first."""

    def make_way(self, referee: R) -> None:
        clear_the_way(referee)

    @classmethod
    def may_offer(cls, referee: R) -> bool:
        return not referee.fight.busy


class ByCharacter(NewAction[R]):
    """A new action that someone in the fight takes, whether or not it is their turn."""

    who: As = None


class Declaring(ByCharacter[R]):
    """A new action that opens a check, with all that the table may add to it."""

    stunt: Annotated[tuple[str, ...], Option(Takes.STUNT, "A stunt or spell of either side.")] = ()
    mana: Annotated[Amount, Option(Takes.NUMBER, "Mana beyond the stunt's own price.")] = 0
    helpful: Annotated[bool, Switch("Use a helpful relationship or asset: fortune.")] = False
    hindering: Annotated[bool, Switch("Use a hindering one: misfortune.")] = False
    bonus: Bonus = 0
    why: Why = None
    ok: Annotated[bool, Switch("Settle the check at once.")] = False

    @property
    def settles_at_once(self) -> bool:
        return self.ok


class Acting(ByCharacter[R]):
    """Something done on a turn. In its hooks, `referee.acting` is whoever does it."""

    takes_the_action: ClassVar[bool] = True
    is_an_attack: ClassVar[bool] = False

    def perform(self, referee: R) -> Self:
        who = take_turn(referee, self.who)
        if self.takes_the_action:
            use_action(referee, attack=self.is_an_attack)
        return super().perform(referee).but(who=who.id)

    @classmethod
    def may_offer(cls, referee: R) -> bool:
        return may_act(referee, attack=cls.is_an_attack)


class Checking(Acting[R], Declaring[R]):
    """Something done on a turn that opens a check."""


def may_act(referee: Referee, *, attack: bool = False) -> bool:
    """Whether a turn is under way, with nothing to be settled or done before this."""
    turn = referee.fight.turn
    if turn is None or referee.fight.busy or referee.is_paused():
        return False
    return attack or not turn.must_attack


def take_turn(referee: Referee, typed: str | None) -> Character:
    """Whoever's turn it is. Anyone who is still waiting may be named to go ahead of them."""
    fight = referee.fight
    if fight.turn is None or referee.is_paused():
        raise Refused("It is nobody's turn yet. `warlog next` says what is due.")
    current = referee[fight.turn.who]
    who = referee.find(typed) if typed else current
    if who.id != current.id:
        if who.id not in fight.waiting:
            whose = possessive(current.name)
            raise Refused(f"{who.name} has no turn left in this exchange. It is {whose}.")
        if not fight.turn.fresh:
            raise Refused(f"{current.name} has begun a turn, and must act or pass first.")
        if reason := referee.why_not_step_in(who):
            raise Refused(reason)
        referee.record(TurnBegan(who=who.id, ahead_of=current.id))
    referee.taking_turn(who)
    return referee[who.id]


def use_action(referee: Referee, *, attack: bool = False) -> None:
    turn = referee.turn
    if turn.must_attack and not attack:
        raise Refused(f"{referee[turn.who].name} took a step in order to attack.")
    referee.record(TurnUsed(turn=turn.but(acted=True, must_attack=False)))
