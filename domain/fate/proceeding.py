"""Carrying a fight forward until it needs the table again."""

from typing import Any

from warlog.domain.errors import Refused
from warlog.domain.fate.backlash import scorch
from warlog.domain.fate.events import AgendaLeft
from warlog.domain.fate.fight import Fight
from warlog.domain.fate.harm import absorb_cheaply, absorbs_by_itself
from warlog.domain.fate.referee import SEQUELS, Referee
from warlog.domain.fate.settling import choice_in, settle
from warlog.domain.fate.tasks import Hit, Scorch, Sequel, Task


def proceed(referee: Referee[Any], *, settling: bool = False) -> None:
    """With `settling`, checks do not wait for invokes, and the opposition takes its own hits."""
    fight = referee.fight
    while not fight.over:
        if fight.check:
            if not settling:
                break
            settle(referee)
        elif referee.agenda:
            if _waits(referee, referee.agenda[0], settling):
                break
            do_next(referee)
        elif not _move_on(referee):
            break
    if not fight.over and tuple(referee.agenda) != fight.agenda:
        referee.record(AgendaLeft(agenda=tuple(referee.agenda)))


def do_next(referee: Referee[Any]) -> None:
    """The first task, in its default way."""
    task = referee.take_task()
    match task:
        case Sequel():
            SEQUELS[task.key](referee, task)
        case Hit():
            absorb_cheaply(referee, task)
        case Scorch():
            scorch(referee, task)


def clear_the_way(referee: Referee[Any]) -> None:
    """Before a new action, settle the last one, unless that needs a choice."""
    from warlog.domain.fate.resolving import Absorb, Ok

    fight = referee.fight
    while fight.busy and not fight.over:
        if fight.check and (choice := choice_in(referee, fight.check)):
            raise Refused(choice, instead=Ok())
        if fight.check:
            settle(referee)
        elif _waits(referee, referee.agenda[0], settling=True):
            task = referee.agenda[0]
            raise Refused(
                waiting_for(fight) or "", instead=Absorb() if isinstance(task, Hit) else Ok()
            )
        else:
            do_next(referee)
        proceed(referee)
    if fight.over:
        raise Refused("Settling the open check ends the fight.", instead=Ok())
    referee.new_step()


def waiting_for(fight: Fight) -> str | None:
    """What an action that is being resolved waits for, as a sentence."""
    if check := fight.check:
        who, totals = (
            fight.characters[check.actor.who],
            f"{check.actor.total} against {check.opposition.total}",
        )
        return f"{who.name}'s check is open for invokes, at {totals}."
    match fight.agenda[:1]:
        case [Hit() as hit]:
            kind = f"{hit.track} stress" if hit.track else "stress, of either kind"
            return f"{fight.characters[hit.who].name} must absorb {hit.stress} {kind}."
        case [Scorch() as task]:
            caster = fight.characters[task.who].name
            return f"{caster} must say what the backlash of {task.deficit} takes."
    return None


def _waits(referee: Referee[Any], task: Task, settling: bool) -> bool:
    if isinstance(task, Sequel) or (isinstance(task, Hit) and absorbs_by_itself(referee, task)):
        return False
    return referee[task.who].ours or not settling


def _move_on(referee: Referee[Any]) -> bool:
    """Whether anything came of it."""
    fight: Fight = referee.fight
    version = fight.version
    referee.new_step()
    referee.judge()
    if fight.over or referee.agenda or referee.paused():
        return fight.version != version or bool(referee.agenda)
    if turn := fight.turn:
        if not (turn.acted or referee[turn.who].out):
            return False
        referee.end_turn(referee[turn.who])
    if fight.waiting:
        referee.begin_turn(fight.waiting[0])
    else:
        referee.end_exchange()
    return fight.version != version
