"""Marches, attacks and captures in words. An army is spoken of in the plural."""

from warlog.domain.encounters.overworld import arrival, attack, capture, damage, escape, occupation
from warlog.domain.encounters.overworld.arrival import Manner
from warlog.domain.encounters.overworld.rolling import Throw
from warlog.domain.encounters.overworld.units import Army
from warlog.domain.encounters.overworld.war import War
from warlog.domain.english import listed
from warlog.projections.encounters.overworld import phrases
from warlog.projections.telling import Line, Lines, Said, Teller, detail, tells, unspoken

unspoken(occupation.OpeningChanged)


def _verb(teller: Teller[War], id: str, verb: str) -> str:
    return f"{teller.name(id)} {verb}{'' if isinstance(teller.subject.units[id], Army) else 's'}"


def _roll(throw: Throw, teller: Teller[War]) -> Line:
    return detail(f"{_verb(teller, throw.who, 'roll')} {phrases.working(throw)}.")


@tells(arrival.Moved)
def moved(event: arrival.Moved, teller: Teller[War]) -> Said:
    *way, end = event.path
    by = f" by {listed(way)}" if way else ""
    match event.manner:
        case Manner.OCCUPATION:
            return f"{teller.name(event.unit)} occupy {end}."
        case Manner.ESCAPE:
            return f"{teller.name(event.unit)} escapes to {end}{by}."
    return detail(f"{_verb(teller, event.unit, 'move')} from {event.start} to {end}{by}.")


@tells(arrival.Boarded)
def boarded(event: arrival.Boarded, teller: Teller[War]) -> Said:
    return detail(f"{teller.name(event.unit)} rides with {teller.name(event.army)}.")


@tells(arrival.CacheRecovered)
def recovered(event: arrival.CacheRecovered, teller: Teller[War]) -> Said:
    return f"{_verb(teller, event.unit, 'recover')} {event.name} in {event.at}."


@tells(arrival.PerilMet)
def imperilled(event: arrival.PerilMet, teller: Teller[War]) -> Lines:
    army, peril = teller.name(event.throw.who), event.peril
    fate = "suffer for it" if event.damage else "come through unharmed"
    yield f"{army} run into {peril.name} in {event.at}, and {fate}."
    yield detail(f"{army} need {peril.number}, and roll {phrases.working(event.throw)}.")


@tells(attack.Attacked)
def attacked(event: attack.Attacked, teller: Teller[War]) -> Lines:
    ours, theirs = event.attack, event.defence
    led = f"Led by {teller.name(ours.leader)}" if ours.leader else "On orders from afar"
    under = f" under {teller.name(theirs.leader)}" if theirs.leader else ""
    far = f" from {event.distance} hexes off" if event.distance > 1 else ""
    results = {theirs.throw.who: "win", ours.throw.who: "are thrown back", "": "neither gives way"}
    yield (
        f"{led}, {teller.name(ours.throw.who)} attack {teller.name(theirs.throw.who)}{under}{far}, "
        f"and {results[event.loser]}: {phrases.total(ours.throw)} against "
        f"{phrases.total(theirs.throw)}."
    )
    for effort in (ours, theirs):
        if effort.excuse:
            yield detail(f"{teller.name(effort.leader)} cites {effort.excuse}")
        yield _roll(effort.throw, teller)


@tells(damage.HpChanged)
def hp_changed(event: damage.HpChanged, teller: Teller[War]) -> Said:
    verb = "regain" if event.by > 0 else "lose"
    changed = f"{teller.name(event.army)} {verb} {abs(event.by)} HP"
    return f"{changed}, and have {event.hp}." if event.hp else detail(f"{changed}, their last.")


@tells(damage.ArmyDestroyed)
def destroyed(event: damage.ArmyDestroyed, teller: Teller[War]) -> Said:
    return f"{teller.name(event.army)} are destroyed."


@tells(occupation.Stayed)
def stayed(event: occupation.Stayed, teller: Teller[War]) -> Said:
    return detail(f"{teller.name(event.army)} stay in {event.at}.")


@tells(capture.Cornered)
def cornered(event: capture.Cornered, teller: Teller[War]) -> Said:
    return f"{teller.name(event.captor)} close in on {teller.name(event.commander)}."


@tells(capture.Captured)
def captured(event: capture.Captured, teller: Teller[War]) -> Said:
    trapped = ", who has nowhere to run" if event.no_way_out else ""
    return f"{teller.name(event.captor)} capture {teller.name(event.unit)}{trapped}."


@tells(escape.EscapeTried)
def fled(event: escape.EscapeTried, teller: Teller[War]) -> Lines:
    return [_roll(event.flight, teller), _roll(event.pursuit, teller)]


@tells(escape.Freed)
def freed(event: escape.Freed, teller: Teller[War]) -> Said:
    how = "rescued" if event.rescued else "released"
    return f"{teller.name(event.unit)} is {how}, and returns to {event.at}."
