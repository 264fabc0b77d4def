"""The beat that an unaware guard walks."""

from warlog.domain.encounters.infiltration.events import Patrolled
from warlog.domain.encounters.infiltration.house import Facing
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.events import TurnUsed
from warlog.domain.model.characters.character import Character


def next_step(fight: Infiltration, guard: Character) -> Patrolled:
    """Straight ahead, or else about and back. With no way to go, it only turns."""
    facing, here, house = fight.facings[guard.id], fight.zones[guard.zone], fight.house
    if turned := facing.ahead_of(here) not in house:
        facing = facing.about
    stayed = facing.ahead_of(here) not in house
    zone = guard.zone if stayed else facing.ahead_of(here)
    return Patrolled(who=guard.id, zone=zone, facing=facing, turned=turned, stayed=stayed)


def owes_a_step(fight: Infiltration, who: Character) -> bool:
    return fight.is_patrolling(who) and not fight.has_moved(who)


def acts_from(fight: Infiltration, who: Character) -> str:
    """The zone where they will be when they act."""
    return next_step(fight, who).zone if owes_a_step(fight, who) else who.zone


def walk_the_beat(fight: Infiltration, guard: Character) -> None:
    assert fight.turn is not None
    fight.record(TurnUsed(turn=fight.turn.but(moved=True)))
    fight.record(next_step(fight, guard))


def longest_beat(fight: Infiltration, zone: str) -> Facing:
    """The facing that has the most house ahead of it."""
    house = fight.house

    def length(facing: Facing) -> int:
        steps, here = 0, fight.zones[zone]
        while ahead := house.get(facing.ahead_of(here)):
            steps, here = steps + 1, ahead
        return steps

    return max(Facing, key=length)
