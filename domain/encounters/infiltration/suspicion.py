"""How guards are roused and calmed, and how the alarm is sounded."""

from collections.abc import Iterable

from warlog.domain.core.english import possessive
from warlog.domain.encounters.infiltration.events import AlarmSounded, MoodChanged
from warlog.domain.encounters.infiltration.house import Mood
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.zones import routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope


def set_mood(
    fight: Infiltration, guard: Character, mood: Mood, cause: str = "", rivals: Iterable[str] = ()
) -> None:
    """The aspect of the old mood goes, and its free invokes with it."""
    if fight.mood(guard) is mood:
        return
    aspect = Aspect(
        id=mood.aspect_of(guard.id),
        name=f"{mood.label} {guard.name}",
        scope=Scope.FIXED,
        side=guard.side,
        invokes=mood.invokes,
        on=guard.id,
    )
    fight.record(
        MoodChanged(
            who=guard.id,
            mood=mood,
            aspect=aspect if mood.invokes else None,
            cause=cause,
            rivals=tuple(rivals),
        )
    )


def alert(fight: Infiltration, guards: Iterable[Character], cause: str = "") -> None:
    for guard in guards:
        set_mood(fight, guard, Mood.ALERTED, cause)


def be_overheard(fight: Infiltration, zone: str, cause: str, *, besides: str = "") -> None:
    """The nearest guard grows suspicious. Of several, the Autarch would pick one who was not."""
    paths = routes(fight.zones, zone)
    guards = [each for each in fight.guards if each.id != besides]
    least = min((len(paths[each.zone]) for each in guards), default=0)
    nearest = [g for g in guards if len(paths[g.zone]) == least and fight.is_patrolling(g)]
    if nearest:
        set_mood(fight, nearest[0], Mood.SUSPICIOUS, cause, (each.id for each in nearest[1:]))


def blunder(fight: Infiltration, hero: Character) -> None:
    cause = f"by {possessive(hero.name)} blunder"
    if witnesses := fight.guards_in(hero.zone):
        alert(fight, witnesses, cause)
    else:
        be_overheard(fight, hero.zone, cause)


def is_at_the_alarm(fight: Infiltration, who: Character) -> bool:
    """Whether they would sound it by ending their turn where they stand."""
    return not fight.sounded and fight.is_alerted(who) and who.zone in fight.alarms


def try_the_alarm(fight: Infiltration, who: Character) -> bool:
    if sounds := is_at_the_alarm(fight, who):
        fight.record(AlarmSounded(who=who.id, zone=who.zone))
        alert(fight, fight.guards)
    return sounds
