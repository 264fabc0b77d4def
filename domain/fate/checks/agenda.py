"""Carrying a fight forward until it needs the table again."""

from warlog.domain.core.english import possessive
from warlog.domain.fate.checks.backlash import scorch
from warlog.domain.fate.checks.outcomes import settle
from warlog.domain.fate.checks.sway import is_a_plain_hit, settles_itself
from warlog.domain.fate.events import AgendaLeft
from warlog.domain.fate.harm import absorb_cheaply, absorbs_by_itself
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.fate.tasks import Hit, Scorch, Sequel, Task


def proceed(referee: Referee, *, settling: bool = False, absorbing: bool = False) -> None:
    """Play on until the table must choose.

    With `settling`, checks do not wait for invokes, and the opposition takes its own hits.
    With `absorbing`, the table is about to say how a hit is taken, so even a plain one waits.
    """
    fight = referee.fight
    while not fight.over:
        if fight.check:
            if not (settling or settles_itself(referee, fight.check)):
                break
            settle(referee)
        elif referee.agenda:
            task = referee.agenda[0]
            is_plain = not absorbing and is_a_plain_hit(referee, task)
            if waits_for_a_choice(referee, task, settling=settling) and not is_plain:
                break
            do_next(referee)
        elif not _move_on(referee):
            break
    if not fight.over and tuple(referee.agenda) != fight.agenda:
        referee.record(AgendaLeft(agenda=tuple(referee.agenda)))


def do_next(referee: Referee) -> None:
    """The first task, in its default way."""
    task = referee.take_task()
    match task:
        case Sequel():
            referee.handlers.sequels[task.key](referee, task)
        case Hit():
            absorb_cheaply(referee, task)
        case Scorch():
            scorch(referee, task)


def waiting_for(fight: Fight) -> str | None:
    """What an action that is being resolved waits for, as a sentence."""
    if check := fight.check:
        who = fight.characters[check.actor.who]
        totals = f"{check.actor.total} against {check.opposition.total}"
        return f"{possessive(who.name)} check is open for invokes, at {totals}."
    match fight.agenda[:1]:
        case [Hit() as hit]:
            kind = f"{hit.track} stress" if hit.track else "stress, of either kind"
            return f"{fight.characters[hit.who].name} must absorb {hit.stress} {kind}."
        case [Scorch() as task]:
            caster = fight.characters[task.who].name
            return f"{caster} must say what the backlash of {task.deficit} takes."
    return None


def waits_for_a_choice(referee: Referee, task: Task, *, settling: bool) -> bool:
    """A hero's player always chooses. With `settling`, the opposition takes the default."""
    if isinstance(task, Sequel):
        return False
    if isinstance(task, Hit) and absorbs_by_itself(referee, task):
        return False
    return referee[task.who].ours or not settling


def _move_on(referee: Referee) -> bool:
    """End the fight, the turn or the exchange, if it is done. Returns whether anything changed."""
    fight: Fight = referee.fight
    version = fight.version
    referee.new_step()
    referee.judge()
    if fight.over or referee.agenda or referee.is_paused():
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
