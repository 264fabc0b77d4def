"""The words for an infiltration's own events."""

from warlog.domain.encounters.infiltration import events
from warlog.domain.encounters.infiltration.house import Mood, Security
from warlog.domain.english import counted, listed
from warlog.domain.fate.fight import Fight
from warlog.projections.fate.wording import left, opening, place
from warlog.projections.telling import Lines, Said, Teller, detail, secret, tells, unspoken

unspoken(events.CardsLeft, events.GuardsChosen, events.GuardsCalled)
tells(events.Captured, events.Escaped)(left)

_BECOMES = {
    Mood.UNAWARE: "is calmed",
    Mood.SUSPICIOUS: "is made suspicious",
    Mood.ALERTED: "is alerted",
}


def symbols(security: Security) -> list[str]:
    counts = {"sun": security.suns, "moon": security.moons}
    return [counted(count, symbol) for symbol, count in counts.items() if count]


@tells(events.InfiltrationOpened)
def opened(event: events.InfiltrationOpened, teller: Teller[Fight]) -> Lines:
    yield from opening(event, teller, "An infiltration begins")
    if event.map_hall:
        zones = counted(event.zones_per_turn, "zone")
        yield detail(
            f"By the {event.map_hall}, the Stronghold lays {zones} a turn, and the alarms."
        )


@tells(events.OutsideLaid)
def outside_laid(event: events.OutsideLaid, _: Teller[Fight]) -> Said:
    return detail(f"The way in is from {event.zone.title}.")


@tells(events.SecuritySet)
def security_set(event: events.SecuritySet, teller: Teller[Fight]) -> Said:
    security = event.security
    terms = f"{security.skill.label} against {security.difficulty}"
    if shown := symbols(security):
        terms += f", with {listed(shown)}"
    drawn = f" (drew {listed(event.draws)})" if event.draws else ""
    return detail(f"{place(teller, event.zone)} holds {security.name}: {terms}{drawn}.")


@tells(events.SecurityBeaten)
def security_beaten(event: events.SecurityBeaten, _: Teller[Fight]) -> Said:
    security = event.security
    if not security.done:
        return f"The moons come off {security.name}, leaving a difficulty of {security.difficulty}."
    rest = f"with {event.left} to go" if event.left else "and now have only to get out"
    return f"The heroes have beaten {security.name}, {rest}."


@tells(events.AlarmFitted)
def alarm_fitted(event: events.AlarmFitted, teller: Teller[Fight]) -> Said:
    return detail(f"{place(teller, event.zone)} holds an alarm.")


@tells(events.AlarmDisabled)
def alarm_disabled(event: events.AlarmDisabled, teller: Teller[Fight]) -> Said:
    return f"The alarm in {place(teller, event.zone)} is disabled."


@tells(events.AlarmSounded)
def alarm_sounded(event: events.AlarmSounded, teller: Teller[Fight]) -> Said:
    who, where = teller.name(event.who), place(teller, event.zone)
    return f"{who} sounds the alarm in {where}, and every guard is alerted."


@tells(events.GuardPosted)
def posted(event: events.GuardPosted, teller: Teller[Fight]) -> Said:
    who, where = teller.name(event.who), place(teller, event.zone)
    return detail(f"{who} is at {where}, facing {event.facing}.")


@tells(events.Patrolled)
def patrolled(event: events.Patrolled, teller: Teller[Fight]) -> Said:
    who, where = teller.name(event.who), place(teller, event.zone)
    if event.stayed:
        return detail(f"{who} turns about in {where}.")
    verb = "turns about and patrols" if event.turned else "patrols"
    return detail(f"{who} {verb} {event.facing} to {where}.")


@tells(events.MoodChanged)
def mood_changed(event: events.MoodChanged, teller: Teller[Fight]) -> Lines:
    if event.cause:
        yield f"{teller.name(event.who)} {_BECOMES[event.mood]} {event.cause}."
    if aspect := event.aspect:
        yield detail(f'"{aspect.name}" has {counted(aspect.invokes, "free invoke")}.')
    if event.rivals:
        rivals = listed(map(teller.name, event.rivals))
        yield detail(f"Just as near, if the Autarch player prefers: {rivals}.")


@tells(events.AccessGained)
def access_gained(event: events.AccessGained, teller: Teller[Fight]) -> Said:
    return f"{teller.name(event.who)} has access to {place(teller, event.zone)}."


@tells(events.ZoneScried)
def zone_scried(event: events.ZoneScried, teller: Teller[Fight]) -> Said:
    who, where = teller.name(event.who), place(teller, event.zone)
    return secret(f"{who} watches {where} through the Orb of Scrying.")


@tells(events.Halted)
def halted(event: events.Halted, teller: Teller[Fight]) -> Said:
    return f'{teller.name(event.who)} is halted by "{event.trap}".'
