"""How guards are roused and calmed."""

from collections.abc import Iterable

from warlog.domain.core.english import possessive
from warlog.domain.encounters.infiltration.events import MoodChanged
from warlog.domain.encounters.infiltration.pieces import Mood
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.zones import routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope

AS_RULED = "as the table rules"
"""The cause of a mood that nothing in play brought on."""


def set_mood(
    fight: Infiltration, guard: Character, mood: Mood, cause: str = "", rivals: tuple[str, ...] = ()
) -> None:
    """The aspect of the old mood goes, and its free invokes with it."""
    if fight.mood(guard) is mood:
        return
    aspect = _aspect_for(guard, mood)
    fight.record(MoodChanged(who=guard.id, mood=mood, aspect=aspect, cause=cause, rivals=rivals))


def alert(fight: Infiltration, guards: Iterable[Character], cause: str = "") -> None:
    """Those who are alerted already gain nothing by it."""
    for guard in guards:
        set_mood(fight, guard, Mood.ALERTED, cause)


def make_noise(fight: Infiltration, zone: str, cause: str, *, besides: str = "") -> None:
    """The nearest guard grows suspicious. Of several, the Autarch would pick one who was not."""
    unaware = [each for each in _nearest_guards(fight, zone, besides) if fight.is_patrolling(each)]
    if not unaware:
        return
    guard, *rivals = unaware
    set_mood(fight, guard, Mood.SUSPICIOUS, cause, tuple(each.id for each in rivals))


def blunder(fight: Infiltration, hero: Character) -> None:
    """A failed action alerts the guards who see it. If none does, it is heard."""
    cause = f"by {possessive(hero.name)} blunder"
    if witnesses := fight.guards_in(hero.zone):
        alert(fight, witnesses, cause)
    else:
        make_noise(fight, hero.zone, cause)


def _nearest_guards(fight: Infiltration, zone: str, besides: str) -> list[Character]:
    paths = routes(fight.zones, zone)
    guards = [each for each in fight.guards if each.id != besides]
    least = min((len(paths[each.zone]) for each in guards), default=0)
    return [each for each in guards if len(paths[each.zone]) == least]


def _aspect_for(guard: Character, mood: Mood) -> Aspect | None:
    if mood is Mood.UNAWARE:
        return None
    return Aspect(
        id=mood.aspect_id(guard.id),
        name=f"{mood.label} {guard.name}",
        scope=Scope.FIXED,
        side=guard.side,
        invokes=mood.invokes,
        on=guard.id,
    )
