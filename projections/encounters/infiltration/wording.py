"""The words for an infiltration's own events."""

from warlog.domain.core.english import counted, listed
from warlog.domain.encounters.infiltration import events
from warlog.domain.encounters.infiltration.pieces import Mood, Security
from warlog.domain.fate.state import Fight
from warlog.projections.fate.wording import left, opening, place
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail, secret

narrates = Wordings()

narrates.nothing_of(events.CardsLeft, events.GuardsChosen, events.GuardsCalled)
narrates(events.Captured, events.Escaped)(left)

_BECOMES = {
    Mood.UNAWARE: "is calmed",
    Mood.SUSPICIOUS: "is made suspicious",
    Mood.ALERTED: "is alerted",
}


def symbols(security: Security) -> list[str]:
    """Those that it has: `2 suns` and `1 moon`."""
    counts = {"sun": security.suns, "moon": security.moons}
    return [counted(count, symbol) for symbol, count in counts.items() if count]


@narrates(events.InfiltrationOpened)
def opened(event: events.InfiltrationOpened, narrator: Narrator[Fight]) -> Sentences:
    yield from opening(event, narrator, "An infiltration begins")
    if event.map_hall:
        hall = event.map_hall
        zones = counted(event.zones_per_turn, "zone")
        yield detail(f"By the {hall}, the Stronghold lays {zones} a turn, and the alarms.")


@narrates(events.OutsideLaid)
def outside_laid(event: events.OutsideLaid, _: Narrator[Fight]) -> Narration:
    return detail(f"The way in is from {event.zone.title}.")


@narrates(events.SecuritySet)
def security_set(event: events.SecuritySet, narrator: Narrator[Fight]) -> Narration:
    security = event.security
    terms = f"{security.skill.label} against {security.difficulty}"
    if shown := symbols(security):
        terms += f", with {listed(shown)}"
    drawn = f" (drew {listed(event.draws)})" if event.draws else ""
    return detail(f"{place(narrator, event.zone)} holds {security.name}: {terms}{drawn}.")


@narrates(events.SecurityBeaten)
def security_beaten(event: events.SecurityBeaten, _: Narrator[Fight]) -> Narration:
    security = event.security
    if not security.done:
        return f"The moons come off {security.name}, leaving a difficulty of {security.difficulty}."
    rest = f"with {event.left} to go" if event.left else "and now have only to get out"
    return f"The heroes have beaten {security.name}, {rest}."


@narrates(events.SecurityRuled)
def security_ruled(event: events.SecurityRuled, _: Narrator[Fight]) -> Narration:
    return f"The heroes have {event.security.name} still to beat." if event.reopened else None


@narrates(events.SecurityRemoved)
def security_removed(event: events.SecurityRemoved, narrator: Narrator[Fight]) -> Narration:
    return f"{place(narrator, event.zone)} no longer holds {event.name}."


@narrates(events.AlarmFitted)
def alarm_fitted(event: events.AlarmFitted, narrator: Narrator[Fight]) -> Narration:
    return detail(f"{place(narrator, event.zone)} holds an alarm.")


@narrates(events.AlarmDisabled)
def alarm_disabled(event: events.AlarmDisabled, narrator: Narrator[Fight]) -> Narration:
    return f"The alarm in {place(narrator, event.zone)} is disabled."


@narrates(events.AlarmSounded)
def alarm_sounded(event: events.AlarmSounded, narrator: Narrator[Fight]) -> Narration:
    who = narrator.name(event.who)
    where = place(narrator, event.zone)
    return f"{who} sounds the alarm in {where}, and every guard is alerted."


@narrates(events.AlarmRuled)
def alarm_ruled(event: events.AlarmRuled, _: Narrator[Fight]) -> Narration:
    if event.sounded:
        return "The alarm sounds, and every guard is alerted."
    return "The alarm falls silent."


@narrates(events.GuardPosted)
def posted(event: events.GuardPosted, narrator: Narrator[Fight]) -> Narration:
    who = narrator.name(event.who)
    where = place(narrator, event.zone)
    return detail(f"{who} is at {where}, facing {event.facing}.")


@narrates(events.Patrolled)
def patrolled(event: events.Patrolled, narrator: Narrator[Fight]) -> Narration:
    who = narrator.name(event.who)
    where = place(narrator, event.zone)
    if event.stayed:
        return detail(f"{who} turns about in {where}.")
    verb = "turns about and patrols" if event.turned else "patrols"
    return detail(f"{who} {verb} {event.facing} to {where}.")


@narrates(events.MoodChanged)
def mood_changed(event: events.MoodChanged, narrator: Narrator[Fight]) -> Sentences:
    if event.cause:
        yield f"{narrator.name(event.who)} {_BECOMES[event.mood]} {event.cause}."
    if aspect := event.aspect:
        yield detail(f'"{aspect.name}" has {counted(aspect.invokes, "free invoke")}.')
    if event.rivals:
        rivals = listed(map(narrator.name, event.rivals))
        yield detail(f"Just as near, if the Autarch player prefers: {rivals}.")


@narrates(events.AccessGained)
def access_gained(event: events.AccessGained, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.who)} has access to {place(narrator, event.zone)}."


@narrates(events.AccessLost)
def access_lost(event: events.AccessLost, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.who)} no longer has access to {place(narrator, event.zone)}."


@narrates(events.ZoneScried)
def zone_scried(event: events.ZoneScried, narrator: Narrator[Fight]) -> Narration:
    who = narrator.name(event.who)
    where = place(narrator, event.zone)
    return secret(f"{who} watches {where} through the Orb of Scrying.")


@narrates(events.ScryingEnded)
def scrying_ended(event: events.ScryingEnded, narrator: Narrator[Fight]) -> Narration:
    return secret(f"{narrator.name(event.who)} no longer watches through the Orb of Scrying.")


@narrates(events.Halted)
def halted(event: events.Halted, narrator: Narrator[Fight]) -> Narration:
    return f'{narrator.name(event.who)} is halted by "{event.trap}".'


@narrates(events.ExitForgotten)
def exit_forgotten(event: events.ExitForgotten, narrator: Narrator[Fight]) -> Narration:
    if not event.struck_off:
        return None
    return f"{narrator.name(event.who)} counts as neither captured nor escaped."
