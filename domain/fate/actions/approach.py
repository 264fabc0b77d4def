"""The free move that an attack makes by itself, to bring its target within reach."""

from collections.abc import Sequence

from warlog.domain.core.errors import Refused
from warlog.domain.fate.checks.agenda import do_next
from warlog.domain.fate.events import TurnUsed
from warlog.domain.fate.mechanics.attacks import range_to
from warlog.domain.fate.mechanics.movement import (
    Path,
    cost_of,
    free_zones,
    movement_points,
    paths_from,
)
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Sequel
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Skill


def way_into_reach(referee: Referee, target: Character, weapons: Sequence[Skill]) -> Path:
    """The free move for the first weapon that can reach. It is empty if that needs none."""
    who = referee.acting
    paths = [path for path in paths_from(referee, who).values() if _is_free(referee, who, path)]
    for weapon in weapons:
        if range_to(referee, who, target, weapon) is not None:
            return ()
        ranges = {path: range_to(referee, who.but(zone=path[-1]), target, weapon) for path in paths}
        reaching = {path: zones for path, zones in ranges.items() if zones is not None}
        if reaching:
            return min(reaching, key=reaching.__getitem__)
    return ()


def finish_the_move(referee: Referee) -> None:
    """Take the steps that are queued, ahead of the attack. None may need the table."""
    name = referee.acting.name
    referee.record(TurnUsed(turn=referee.turn.but(moved=True)))
    while referee.agenda:
        is_a_step = isinstance(referee.agenda[0], Sequel)
        if is_a_step:
            do_next(referee)
        if not is_a_step or referee.fight.check or referee.is_paused():
            raise Refused(f"{name} may be stopped on the way, so `move` comes first.")
    referee.new_step()


def _is_free(referee: Referee, who: Character, path: Path) -> bool:
    """It leaves the action, and costs no stress card for breaking away."""
    if not 0 < len(path) <= free_zones(referee, who):
        return False
    if len(path) > 1 and cost_of(referee, who, path) > movement_points(referee, who):
        return False
    return not any(referee.hinderers(who.but(zone=zone)) for zone in (who.zone, *path[:-1]))
