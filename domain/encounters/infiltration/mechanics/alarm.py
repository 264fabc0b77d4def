"""How the alarm is sounded."""

from warlog.domain.encounters.infiltration.events import AlarmSounded
from warlog.domain.encounters.infiltration.mechanics.suspicion import alert
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.model.characters.character import Character


def would_sound_alarm(fight: Infiltration, who: Character) -> bool:
    """An alerted guard sounds it by ending their turn in its zone."""
    return not fight.sounded and fight.is_alerted(who) and who.zone in fight.alarms


def sound_alarm(fight: Infiltration, guard: Character) -> None:
    """Every guard is alerted, for the rest of the infiltration."""
    fight.record(AlarmSounded(who=guard.id, zone=guard.zone))
    alert(fight, fight.guards)
