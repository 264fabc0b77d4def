"""Arriving and leaving by the table's word, whatever the fight is in the middle of."""

from warlog.domain.core.errors import Refused
from warlog.domain.fate.checks.agenda import do_next
from warlog.domain.fate.checks.outcomes import settle
from warlog.domain.fate.events import AgendaLeft, Left, OpeningsChanged, Returned
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Hit, Sequel, SequelKey, Task
from warlog.domain.model.characters.character import Character


def finish_the_action(referee: Referee) -> None:
    """Settle all that is open, each choice in its default way."""
    fight = referee.fight
    while not fight.over and (fight.check or referee.agenda):
        _take_the_default(referee)
    keep_the_agenda(referee)


def _take_the_default(referee: Referee) -> None:
    if referee.fight.check:
        settle(referee)
    else:
        do_next(referee)


def keep_the_agenda(referee: Referee) -> None:
    """Record it, since the referee who plays on after the ruling is another."""
    if not referee.fight.over and tuple(referee.agenda) != referee.fight.agenda:
        referee.record(AgendaLeft(agenda=tuple(referee.agenda)))


def disentangle(referee: Referee, id: str) -> None:
    """Settle as much of the open action as concerns someone, so that they can be moved or removed.

    The choices that are left stay with those who have them to make.
    """
    while not referee.fight.over and _is_entangled(referee, id):
        _take_the_default(referee)
    keep_the_agenda(referee)


def _is_entangled(referee: Referee, id: str) -> bool:
    """A later target of an attack is not, since the attack looks afresh at each in turn."""
    check = referee.fight.check
    if check and id in (check.actor.who, check.opposition.who):
        return True
    return any(task.who == id or _may_concern_anyone(task) for task in referee.agenda)


def _may_concern_anyone(task: Task) -> bool:
    return isinstance(task, Sequel) and task.key != SequelKey.NEXT_TARGET


def let_go(referee: Referee, id: str) -> None:
    """Free someone who is about to leave. A hit that they had yet to absorb is forgotten."""
    referee.agenda[:] = [
        task for task in referee.agenda if not (isinstance(task, Hit) and task.who == id)
    ]
    disentangle(referee, id)


def send_away(referee: Referee, id: str, how: str) -> None:
    """They leave without being taken out."""
    fight = referee.fight
    let_go(referee, id)
    who = referee[id]
    if fight.over or who.out:
        return
    referee.record(Left(who=id, how=how, unharmed=True))
    if any(opening.who == id or opening.about == id for opening in fight.openings):
        others = [each for each in fight.openings if id not in (each.who, each.about)]
        referee.record(OpeningsChanged(openings=tuple(others)))
    referee.after_leaving(who)
    keep_the_agenda(referee)


def welcome(referee: Referee, who: Character, at: str | None) -> None:
    """Find a place for a newcomer. Before play that is left to the set-up, unless one is named."""
    if not referee.fight.untouched:
        referee.arrive(who, at)
        return
    if at is not None:
        referee.put(who, at)


def bring_back(referee: Referee, who: Character, at: str | None = None) -> None:
    """Someone who is out of the fight is in it again."""
    if not who.out:
        raise Refused(f"{who.name} is in the fight already.")
    referee.record(Returned(who=who.id))
    welcome(referee, referee[who.id], at)
