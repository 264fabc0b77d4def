"""Aura of Terror: a force enters the zone of a unit that has it only if its commander dares."""

from warlog.domain.encounters.warfare.mechanics.movement import APPROACH, MARCH
from warlog.domain.encounters.warfare.mechanics.unit_figures import unit_stunt
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.tasks import Sequel, Task
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill

TERROR = "terror"
"""The key of the stunt, and the purpose of its check."""
TERROR_DIFFICULTY = 4


def face_terror(referee: WarfareReferee, task: Sequel) -> None:
    """As a force approaches a zone, any aura there calls for a check of Command."""
    who = referee[task.who]
    [zone] = task.about
    aura = unit_stunt(referee, referee.fight.forces_in(zone, who.side.other), TERROR)
    if aura and not who.out:
        attempt = Attempt(who, Skill.COMMAND)
        doing = f"faces the {aura.name}"
        open_check(referee, TERROR, Action.OVERCOME, doing, attempt, TERROR_DIFFICULTY)


def resolve_terror(referee: WarfareReferee, settled: Settled) -> None:
    """On a failure, the rest of the move is lost."""
    if not settled.succeeded:
        referee.agenda[:] = [task for task in referee.agenda if not _is_part_of_a_move(task)]


def _is_part_of_a_move(task: Task) -> bool:
    return isinstance(task, Sequel) and task.key in (APPROACH, MARCH)
