"""Moving through the house, and out of the door."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Giver, Opening, Switch
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import GuardsCalled
from warlog.domain.encounters.infiltration.mechanics.alarm import sound_alarm, would_sound_alarm
from warlog.domain.encounters.infiltration.mechanics.moves import (
    Path,
    cheapest_ways,
    stretch_towards,
    way_to,
)
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.actions import move
from warlog.domain.fate.events import TurnUsed
from warlog.domain.fate.mechanics.movement import free_zones, zone_meant
from warlog.domain.fate.tasks import Sequel, sequel
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer

LATE_ALARM = "late-alarm"

_STEPS_PER_RANK = 3
"""How far out of their way a hero is advised to go for a challenge that is 1 easier for them."""


class Move(
    move.Move[InfiltrationReferee],
    words="infiltration move",
    example="infiltration move 1,0 --done",
):
    """Move, round the guards if that can be done. One zone is free, before or after the action.

    To move after acting, name the mover with --as before the next one acts. A hero who steps
    Outside has escaped, and does not come back.
    """

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "to done openly who stunt mana dice")

    done: Annotated[bool, Switch("End the turn there, with no action.")] = False
    openly: Annotated[bool, Switch("Alert the guards passed, despite the Shadow Hall.")] = False

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        referee.openly = self.openly
        # Given every zone of the way, the move of any Fate fight has no path of its own to pick.
        routed = self.but(to=self._route(referee))
        moved = super(Move, routed).run(referee)
        assert moved.who is not None
        if moved.who != fight.actor:
            referee.then(sequel(LATE_ALARM, moved.who))
        elif self.done:
            referee.record(TurnUsed(turn=referee.turn.but(acted=True)))
        return moved

    def _route(self, referee: InfiltrationReferee) -> Path:
        """Every zone to be entered. With no mover it is as typed, and the move will be refused."""
        fight = referee.fight
        mover = self.who or fight.actor
        if not mover:
            return self.to
        who = referee.find(mover)
        if fight.is_patrolling(who):
            raise Refused(f"{who.name} is unaware, and keeps to the patrol.")
        route: Path = ()
        for typed in self.to:
            here = route[-1] if route else who.zone
            route += way_to(referee, who.but(zone=here), zone_meant(referee, typed))
        if who.ours and fight.outside in route[:-1]:
            raise Refused(f"Once Outside, {who.name} has escaped and goes no further.")
        return route

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        fight = referee.fight
        if fight.is_patrolling(who) or fight.has_moved(who):
            return
        paths: list[Path] = [(each,) for each in neighbours(fight.zones, who.zone)]
        if onward := _way_onward(referee, who):
            paths.insert(0, onward)
        for path in dict.fromkeys(paths):
            goal = path[-1]
            goal_is_enough = len(path) == 1 or way_to(referee, who, goal) == path
            to = (goal,) if goal_is_enough else path
            yield Offer(cls(to=to), _summary(referee, who, path))


def sound_alarm_late(referee: InfiltrationReferee, task: Sequel) -> None:
    """A move made after the action ends the turn again. If it was the last, guards are owed."""
    fight = referee.fight
    who = referee[task.who]
    if not would_sound_alarm(fight, who):
        return
    sound_alarm(fight, who)
    if fight.arriving or fight.between_exchanges:
        referee.record(GuardsCalled(arriving=fight.reinforcements))


def _summary(referee: InfiltrationReferee, who: Character, path: Path) -> str:
    fight = referee.fight
    goal = path[-1]
    verb = "escapes" if who.ours and goal == fight.outside else "moves"
    free = ", free" if len(path) <= free_zones(referee, who) else ""
    return f"{who.name} {verb} to {fight.place_name(goal)}{free}"


def _way_onward(referee: InfiltrationReferee, who: Character) -> Path:
    """As much of the way to the best goal as can be gone quietly this turn."""
    paths = cheapest_ways(referee, who)
    worth = _goals(referee.fight, who)
    goal = max(worth, key=lambda zone: worth[zone] - len(paths[zone]), default=who.zone)
    return stretch_towards(referee, who, goal)


def _goals(fight: Infiltration, who: Character) -> dict[str, int]:
    """Zones to head for, each with how many steps out of the way it is worth."""
    if not who.ours:
        return dict.fromkeys(_goals_of_a_guard(fight, who), 0)
    if fight.unresolved:
        return {
            zone: _STEPS_PER_RANK * (who.rank(security.skill) - security.difficulty)
            for zone, security in fight.unresolved.items()
        }
    if who.zone == fight.outside:
        # Only one who has gone in can come back.
        return dict.fromkeys(fight.house, 0)
    return {fight.outside: 0}


def _goals_of_a_guard(fight: Infiltration, guard: Character) -> list[str]:
    if fight.is_alerted(guard) and fight.alarms and not fight.sounded:
        return fight.alarms
    return [each.zone for each in fight.intruders]
