"""Trapmaster: what a trap does to the hero who walks into it."""

from warlog.domain.encounters.infiltration.events import Halted
from warlog.domain.encounters.infiltration.mechanics.moves import BARGE
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Sequel, SequelKey, Task
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect

TRAPMASTER = "trapmaster"

_SEQUELS_OF_A_MOVE = (SequelKey.LEAVE, SequelKey.STEP, BARGE)


def halt(referee: Referee, hero: Character, trap: Aspect) -> None:
    """Drop whatever is left of the hero's move."""
    kept = [task for task in referee.agenda if not _is_moving(hero, task)]
    if kept != referee.agenda:
        referee.agenda[:] = kept
        referee.record(Halted(who=hero.id, trap=trap.name))


def _is_moving(hero: Character, task: Task) -> bool:
    return isinstance(task, Sequel) and task.who == hero.id and task.key in _SEQUELS_OF_A_MOVE
