"""The bases of a fight's commands: any command, one that takes a turn, and one that rolls."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Self

from warlog.domain.campaign.rulings import Bonus, Why
from warlog.domain.commands import Offer, Option, Rolling, Switch
from warlog.domain.errors import Refused
from warlog.domain.fate.character import Character
from warlog.domain.fate.events import TurnBegan, TurnUsed
from warlog.domain.fate.fight import Turn
from warlog.domain.fate.party import follow_the_sheets
from warlog.domain.fate.proceeding import clear_the_way, proceed
from warlog.domain.fate.referee import Referee
from warlog.domain.game import Game
from warlog.domain.values import Amount

As = Annotated[str | None, Option("WHO", "Who does it, if not the obvious one.", flag="as")]


class FightCommand(Rolling):
    """A subclass writes `play` and `options`. Whatever needs no choice then follows by itself."""

    while_busy: ClassVar[bool] = False
    """Whether it belongs to an action that is being resolved. Any other settles that first."""

    def run(self, game: Game) -> Self:
        referee = Referee[Any].of(game)
        follow_the_sheets(referee)
        if not self.while_busy:
            clear_the_way(referee)
        resolved = self.play(referee) or self
        proceed(referee, settling=getattr(self, "ok", False))
        return resolved

    def play(self, referee: Any) -> Self | None:
        raise NotImplementedError

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        referee = Referee[Any].of(game)
        if cls.while_busy or not referee.fight.busy:
            yield from cls.options(referee)

    @classmethod
    def options(cls, referee: Any) -> Iterator[Offer]:
        return iter(())


class Acting(FightCommand):
    """Something done on a turn. A subclass writes `act` and `choices`."""

    takes_the_action: ClassVar[bool] = True
    is_an_attack: ClassVar[bool] = False

    who: As = None

    def play(self, referee: Any) -> Self:
        who = take_turn(referee, self.who)
        if self.takes_the_action:
            use_action(referee, attack=self.is_an_attack)
        return (self.act(referee, who) or self).but(who=who.id)

    def act(self, referee: Any, who: Character) -> Self | None:
        raise NotImplementedError

    @classmethod
    def options(cls, referee: Any) -> Iterator[Offer]:
        turn = referee.fight.turn
        if turn and not referee.paused() and (cls.is_an_attack or not turn.must_attack):
            yield from cls.choices(referee, referee[turn.who])

    @classmethod
    def choices(cls, referee: Any, who: Character) -> Iterator[Offer]:
        return iter(())


class Checking(Acting):
    """An action that opens a check."""

    stunt: Annotated[tuple[str, ...], Option("STUNT", "A stunt or spell of either side.")] = ()
    mana: Annotated[Amount, Option("N", "Mana beyond the stunt's own price.")] = 0
    helpful: Annotated[bool, Switch("Use a helpful relationship or asset: fortune.")] = False
    hindering: Annotated[bool, Switch("Use a hindering one: misfortune.")] = False
    bonus: Bonus = 0
    why: Why = None
    ok: Annotated[bool, Switch("Settle the check at once.")] = False


def take_turn(referee: Referee[Any], typed: str | None) -> Character:
    """Whoever's turn it is. Anyone who is still waiting may be named to go ahead of them."""
    fight = referee.fight
    if fight.turn is None or referee.paused():
        raise Refused("It is nobody's turn yet. `warlog next` says what is due.")
    current = referee[fight.turn.who]
    who = referee.find(typed) if typed else current
    if who.id != current.id:
        if who.id not in fight.waiting:
            raise Refused(f"{who.name} has no turn left in this exchange. It is {current.name}'s.")
        if not fight.turn.fresh:
            raise Refused(f"{current.name} has begun a turn, and must act or pass first.")
        if reason := referee.bar_to_stepping_in(who):
            raise Refused(reason)
        referee.record(TurnBegan(who=who.id, ahead_of=current.id))
    referee.taking_turn(who)
    return referee[who.id]


def use_action(referee: Referee[Any], *, attack: bool = False) -> None:
    turn: Turn = referee.fight.turn
    if turn.must_attack and not attack:
        raise Refused(f"{referee[turn.who].name} took a step in order to attack.")
    referee.record(TurnUsed(turn=turn.but(acted=True, must_attack=False)))
