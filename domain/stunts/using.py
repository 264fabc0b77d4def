"""The `stunt` and `cast` commands: a stunt that is asked for outside the declaring of a check."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from warlog.domain.commands import Argument, Offer, Option
from warlog.domain.errors import Refused
from warlog.domain.fate.character import Character
from warlog.domain.fate.commands import As, FightCommand
from warlog.domain.fate.events import OpeningsChanged
from warlog.domain.fate.fight import Opening
from warlog.domain.fate.fortune import with_fortune
from warlog.domain.fate.proceeding import clear_the_way
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.swaying import sway
from warlog.domain.stunts import spells
from warlog.domain.stunts.in_force import held_by
from warlog.domain.stunts.on_checks import (
    bonuses_for,
    could_apply,
    effort_for,
    stunt_named,
    with_stunt,
)
from warlog.domain.stunts.one_offs import anywhere
from warlog.domain.stunts.one_offs.declaring import ONE_OFFS, SUGGESTIONS
from warlog.domain.stunts.paying import bar_to_paying, pay
from warlog.domain.stunts.stunt import Bonus, Multi, Special, Stunt, Swap, Trigger
from warlog.domain.stunts.triggers import DOINGS, Use
from warlog.domain.values import Amount

__all__ = ["Cast", "UseStunt", "anywhere"]


class UseStunt(FightCommand, words="stunt", example="stunt shifty-dodge 1,0 --as wren"):
    """Use a stunt: on the open check, in answer to what has just happened, or by itself."""

    while_busy = True

    stunt: Annotated[str, Argument("STUNT", "Its name.")]
    target: Annotated[tuple[str, ...], Argument("TARGET", "Whom, where or what it is for.")] = ()
    who: As = None
    mana: Annotated[Amount, Option("N", "Mana, for one that grows with it.")] = 0

    def play(self, referee: Referee[Any]) -> Self:
        who, stunt = stunt_named(referee, self.stunt, self._users(referee))
        check = referee.fight.check
        if check and not stunt.lasts and (effort := effort_for(stunt, who, check)):
            lucky = any(each.fortune for each in bonuses_for(stunt, who, effort))
            effort = with_stunt(referee, effort, who, stunt, self.mana)
            sway(
                referee,
                with_fortune(referee, effort, stunt.name) if lucky else effort,
                f"has the help of {stunt.name}",
            )
        else:
            self._by_itself(referee, who, stunt)
        return self.but(stunt=stunt.id, who=who.id)

    def _users(self, referee: Referee[Any]) -> list[Character]:
        fight = referee.fight
        if self.who:
            return [referee.find(self.who)]
        first = [each.who for each in (*fight.openings, *referee.agenda[:1])]
        first = [fight.check.actor.who, fight.check.opposition.who] if fight.check else first
        return sorted(
            fight.standing(), key=lambda each: (each.id not in first, each.id != fight.actor)
        )

    def _by_itself(self, referee: Referee[Any], who: Character, stunt: Stunt) -> None:
        use = Use(who, stunt, target=self.target, mana=self.mana)
        keys = [each.key for each in stunt.shaped(Special) if each.key in ONE_OFFS]
        if not (keys and ONE_OFFS[keys[0]].while_busy):
            clear_the_way(referee)
        if trigger := next((each for each in stunt.shaped(Trigger) if each.asks), None):
            opening = _take_opening(referee, who, stunt)
            pay(referee, who.id, stunt)
            DOINGS[trigger.do](
                referee, Use(referee[who.id], stunt, trigger.n, opening.about, self.target)
            )
        elif spells.is_cast_alone(stunt):
            spells.cast(referee, use)
        elif keys:
            ONE_OFFS[keys[0]].use(referee, use)
        elif stunt.has(Bonus, Swap, Multi) and not stunt.is_plain:
            raise Refused(f"{stunt.name} goes on an action that it fits, as --stunt {stunt.id}.")
        else:
            raise Refused(f"{stunt.name} applies by itself, whenever it can.")

    @classmethod
    def options(cls, referee: Referee[Any]) -> Iterator[Offer]:
        fight = referee.fight
        for who, stunt in could_apply(referee, fight.check) if fight.check else ():
            story = f", if {stunt.when}" if stunt.when else ""
            yield Offer(cls(stunt=stunt.id, who=who.id), f"{who.name} adds {stunt.name}{story}")
        for who in fight.standing():
            for stunt in held_by(referee, who) if who.stunts or who.form else ():
                if not stunt.secret and not bar_to_paying(referee, who, stunt):
                    for target in _targets(referee, who, stunt):
                        yield Offer(
                            cls(stunt=stunt.id, target=target, who=who.id),
                            f"{who.name} uses {stunt.name}",
                        )


class Cast(UseStunt, words="cast", example="cast wind-rider"):
    """Cast a spell that makes no check of its own. One that does goes on the action, as --stunt.

    Casting a form again, at the start of a turn, changes shape for free.
    """

    @classmethod
    def options(cls, referee: Referee[Any]) -> Iterator[Offer]:
        turn = referee.fight.turn
        if turn and not (referee.fight.busy or referee.paused() or turn.must_attack):
            who = referee[turn.who]
            for stunt, target in spells.castable(referee, who):
                yield Offer(
                    cls(stunt=stunt.id, target=target, who=who.id), f"{who.name} casts {stunt.name}"
                )


def _targets(referee: Referee[Any], who: Character, stunt: Stunt) -> Iterator[tuple[str, ...]]:
    fight = referee.fight
    for opening in () if fight.busy else fight.openings[:2]:
        if (opening.who, opening.stunt) == (who.id, stunt.id):
            do = next(each.do for each in stunt.shaped(Trigger) if each.asks)
            use = Use(who, stunt, about=opening.about)
            yield from SUGGESTIONS[do](referee, use) if do in SUGGESTIONS else [()]
    for key in (each.key for each in stunt.shaped(Special)):
        if key in ONE_OFFS and key in SUGGESTIONS and (ONE_OFFS[key].while_busy or not fight.busy):
            yield from SUGGESTIONS[key](referee, Use(who, stunt))


def _take_opening(referee: Referee[Any], who: Character, stunt: Stunt) -> Opening:
    openings: list[Opening] = list(referee.fight.openings)
    for opening in openings:
        if (opening.who, opening.stunt) == (who.id, stunt.id):
            openings.remove(opening)
            referee.record(OpeningsChanged(openings=tuple(openings)))
            return opening
    raise Refused(f"Nothing has just happened that {stunt.name} answers.")
