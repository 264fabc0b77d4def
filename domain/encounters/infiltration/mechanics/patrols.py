"""The beat that an unaware guard walks."""

from warlog.domain.encounters.infiltration.events import Patrolled
from warlog.domain.encounters.infiltration.pieces import Facing
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.events import TurnUsed
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character


def owes_a_step(fight: Infiltration, who: Character) -> bool:
    """An unaware guard must take one step of its patrol before it acts."""
    return fight.is_patrolling(who) and not fight.has_moved(who)


def acts_from(fight: Infiltration, who: Character) -> str:
    """The zone where they will be when they act."""
    return _next_step(fight, who).zone if owes_a_step(fight, who) else who.zone


def take_patrol_step(referee: Referee[Infiltration], guard: Character) -> None:
    """It is the guard's move for the turn."""
    referee.record(TurnUsed(turn=referee.turn.but(moved=True)))
    referee.record(_next_step(referee.fight, guard))


def longest_beat(fight: Infiltration, zone: str) -> Facing:
    """The facing that has the most house ahead of it."""
    return max(Facing, key=lambda facing: _zones_ahead(fight, zone, facing))


def _next_step(fight: Infiltration, guard: Character) -> Patrolled:
    """Straight ahead, or else about and back. With no way to go, it only turns."""
    here = fight.zones[guard.zone]
    facing = fight.facings[guard.id]
    if facing.ahead_of(here) in fight.house:
        return Patrolled(who=guard.id, zone=facing.ahead_of(here), facing=facing)
    back = facing.opposite
    if back.ahead_of(here) in fight.house:
        return Patrolled(who=guard.id, zone=back.ahead_of(here), facing=back, turned=True)
    return Patrolled(who=guard.id, zone=guard.zone, facing=back, turned=True, stayed=True)


def _zones_ahead(fight: Infiltration, zone: str, facing: Facing) -> int:
    house = fight.house
    count = 0
    ahead = facing.ahead_of(fight.zones[zone])
    while ahead in house:
        count += 1
        ahead = facing.ahead_of(house[ahead])
    return count
