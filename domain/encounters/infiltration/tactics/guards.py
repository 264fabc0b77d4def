"""The guards find the heroes, raise the alarm, and capture them."""

from warlog.domain.encounters.infiltration.actions.confront import Capture, Detect
from warlog.domain.encounters.infiltration.actions.move import Move
from warlog.domain.encounters.infiltration.actions.patrol import Patrol
from warlog.domain.encounters.infiltration.actions.reinforce import Reinforce
from warlog.domain.encounters.infiltration.actions.shared import Pass
from warlog.domain.encounters.infiltration.actions.traps import LayTrap
from warlog.domain.encounters.infiltration.mechanics.alarm import would_sound_alarm
from warlog.domain.encounters.infiltration.mechanics.moves import stretch_towards
from warlog.domain.encounters.infiltration.pieces import Facing
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.zones import routes
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Command


def take_turn(referee: InfiltrationReferee) -> Command:
    """The turn of the guard who is acting."""
    guard = referee.acting
    fight = referee.fight
    if would_sound_alarm(fight, guard):
        return Pass()
    if fight.is_alerted(guard):
        return _run_for_the_alarm(referee, guard) or _hunt(referee, guard, Capture)
    if not fight.is_patrolling(guard):
        return _hunt(referee, guard, Detect)
    if seen := Detect.targets_for(referee, guard):
        return Detect(hero=seen[0].id)
    offers = (*LayTrap.offers(referee), *Patrol.offers(referee))
    return offers[0].command if offers else Pass()


def reinforce(fight: Infiltration) -> Command:
    """Alerted guards come down on a hero. An unaware one is posted to walk into them."""
    if not fight.intruders:
        return Reinforce()
    hero = max(fight.intruders, key=lambda each: each.zone in fight.unresolved)
    if fight.sounded:
        return Reinforce(zones=(hero.zone,) * fight.arriving)
    for facing in Facing:
        behind = facing.opposite.ahead_of(fight.zones[hero.zone])
        if behind in fight.house:
            return Reinforce(zones=(behind,), facing=facing)
    return Reinforce()


def _run_for_the_alarm(referee: InfiltrationReferee, guard: Character) -> Command | None:
    """Unless a hero is at hand, or it is too far to reach in this turn."""
    fight = referee.fight
    if fight.sounded or fight.has_moved(guard) or fight.heroes_in(guard.zone):
        return None
    for alarm in fight.alarms:
        way = stretch_towards(referee, guard, alarm)
        if way[-1] == alarm:
            return Move(to=way)
    return None


def _hunt(
    referee: InfiltrationReferee, guard: Character, confront: type[Capture | Detect]
) -> Command:
    """Confront a hero within reach, or else close in on the nearest."""
    fight = referee.fight
    if targets := confront.targets_for(referee, guard):
        return confront(hero=targets[0].id)
    sought = {each.zone for each in fight.intruders} - {guard.zone}
    if not sought or fight.has_moved(guard):
        return Pass()
    nearest = next(zone for zone in routes(fight.zones, guard.zone) if zone in sought)
    return Move(to=stretch_towards(referee, guard, nearest))
