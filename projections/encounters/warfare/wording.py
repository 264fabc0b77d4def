"""The words for warfare's own events."""

from warlog.domain.encounters.warfare import events
from warlog.domain.encounters.warfare.forces import Manner, Post, Unit, roll_call
from warlog.domain.encounters.warfare.warfare import Warfare
from warlog.domain.english import listed, possessive
from warlog.domain.stronghold.stronghold import STRONGHOLD
from warlog.projections.fate.wording import opening
from warlog.projections.telling import Lines, Said, Teller, detail, tells, unspoken

unspoken(events.TurnEnded, events.DecisionsLeft, events.LongMoveMade)
unspoken(events.ForceDisbanded, events.ChampionReleased)


@tells(events.WarfareOpened)
def opened(event: events.WarfareOpened, teller: Teller[Warfare]) -> Lines:
    yield from opening(event, teller, "A battle begins")  # type: ignore[arg-type]
    where = f" at {teller.name(event.stakes.region)}" if event.stakes.region else ""
    role = "attacks" if event.stakes.attacking else "defends"
    yield f"{teller.name(STRONGHOLD)} {role}{where}."


@tells(events.RampartManned)
def manned(event: events.RampartManned, _: Teller[Warfare]) -> Said:
    return f"A {event.rampart.name.lower()} guards the strategic zone."


@tells(events.MapCompleted)
def completed(event: events.MapCompleted, teller: Teller[Warfare]) -> Said:
    if not event.gauntlet:
        return detail("The map is complete.")
    return f"{listed(map(teller.name, event.bound)) or 'A hero'} must be carried off the far end."


@tells(events.ObstaclePut)
def obstructed(event: events.ObstaclePut, _: Teller[Warfare]) -> Said:
    return detail(f"{event.zone.title} has an obstacle: {event.zone.obstacles[-1]}.")


@tells(events.UnitsJoined)
def joined(event: events.UnitsJoined, teller: Teller[Warfare]) -> Said:
    who = teller.name(event.force.commander)
    if event.force.post is Post.BEAST:
        return f"{who} takes the field."
    if gift := event.units[0].gift:
        return f"{who} raises {roll_call(event.units)} by {gift.rstrip('!')}."
    own = (STRONGHOLD, teller.subject.stakes.enemy, "")
    by_lender: dict[str, list[Unit]] = {}
    for unit in event.units:
        by_lender.setdefault("" if unit.owner in own else unit.owner, []).append(unit)
    parts = [
        roll_call(units) + (f" from {teller.name(lender)}" if lender else "")
        for lender, units in sorted(by_lender.items())
    ]
    return f"{who} leads {', with '.join(parts)}."


@tells(events.ChampionAttached)
def attached(event: events.ChampionAttached, teller: Teller[Warfare]) -> Said:
    return f"{teller.name(event.who)} rides as {possessive(teller.name(event.commander))} champion."


@tells(events.ForceMoved)
def moved(event: events.ForceMoved, teller: Teller[Warfare]) -> Said:
    return f"{teller.name(event.commander)} {event.how} {teller.subject.place_name(event.zone)}."


@tells(events.ForceWithdrew)
def withdrew(event: events.ForceWithdrew, teller: Teller[Warfare]) -> Said:
    return f"{teller.name(event.commander)} marches off the map with {event.units}."


@tells(events.AssaultDeclared)
def declared(event: events.AssaultDeclared, teller: Teller[Warfare]) -> Said:
    who, target = teller.name(event.commander), teller.name(event.target)
    return {
        Manner.VOLLEY: f"{who} orders a volley.",
        Manner.CLASH: f"{who} closes with {target}.",
        Manner.OUTFLANK: f"{who} turns {possessive(target)} flank.",
    }[event.assault.manner]


@tells(events.TargetSwapped)
def swapped(event: events.TargetSwapped, _: Teller[Warfare]) -> Said:
    return f"The {event.exposed.name.lower()} step in front of the {event.spared.name.lower()}."


@tells(events.UnitLost)
def lost(event: events.UnitLost, teller: Teller[Warfare]) -> Said:
    if teller.subject.forces[event.unit.force].post is Post.BEAST:
        return None
    return f"{teller.name(event.commander)} loses {roll_call([event.unit])}."


@tells(events.NoviceTookOver)
def took_over(event: events.NoviceTookOver, _: Teller[Warfare]) -> Said:
    return f"{event.novice.name} takes over the force."
