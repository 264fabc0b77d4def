"""Marches, attacks and captures in words. An army is spoken of in the plural."""

from warlog.domain.core.english import listed
from warlog.domain.encounters.overworld import arrival, attack, capture, damage, escape, occupation
from warlog.domain.encounters.overworld.arrival import Manner
from warlog.domain.encounters.overworld.rolling import Throw
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army
from warlog.projections.encounters.overworld import phrases
from warlog.projections.narration import Narrator, Said, Sentence, Sentences, Wordings, detail

narrates = Wordings()

narrates.nothing_of(occupation.OpeningChanged)


def _verb(narrator: Narrator[War], id: str, verb: str) -> str:
    return (
        f"{narrator.name(id)} {verb}{'' if isinstance(narrator.subject.units[id], Army) else 's'}"
    )


def _roll(throw: Throw, narrator: Narrator[War]) -> Sentence:
    return detail(f"{_verb(narrator, throw.who, 'roll')} {phrases.working(throw)}.")


@narrates(arrival.Moved)
def moved(event: arrival.Moved, narrator: Narrator[War]) -> Said:
    *way, end = event.path
    by = f" by {listed(way)}" if way else ""
    match event.manner:
        case Manner.OCCUPATION:
            return f"{narrator.name(event.unit)} occupy {end}."
        case Manner.ESCAPE:
            return f"{narrator.name(event.unit)} escapes to {end}{by}."
    return detail(f"{_verb(narrator, event.unit, 'move')} from {event.start} to {end}{by}.")


@narrates(arrival.Boarded)
def boarded(event: arrival.Boarded, narrator: Narrator[War]) -> Said:
    return detail(f"{narrator.name(event.unit)} rides with {narrator.name(event.army)}.")


@narrates(arrival.CacheRecovered)
def recovered(event: arrival.CacheRecovered, narrator: Narrator[War]) -> Said:
    return f"{_verb(narrator, event.unit, 'recover')} {event.name} in {event.at}."


@narrates(arrival.PerilMet)
def imperilled(event: arrival.PerilMet, narrator: Narrator[War]) -> Sentences:
    army, peril = narrator.name(event.throw.who), event.peril
    fate = "suffer for it" if event.damage else "come through unharmed"
    yield f"{army} run into {peril.name} in {event.at}, and {fate}."
    yield detail(f"{army} need {peril.number}, and roll {phrases.working(event.throw)}.")


@narrates(attack.Attacked)
def attacked(event: attack.Attacked, narrator: Narrator[War]) -> Sentences:
    ours, theirs = event.attack, event.defence
    led = f"Led by {narrator.name(ours.leader)}" if ours.leader else "On orders from afar"
    under = f" under {narrator.name(theirs.leader)}" if theirs.leader else ""
    far = f" from {event.distance} hexes off" if event.distance > 1 else ""
    results = {theirs.throw.who: "win", ours.throw.who: "are thrown back", "": "neither gives way"}
    yield (
        f"{led}, {narrator.name(ours.throw.who)} "
        f"attack {narrator.name(theirs.throw.who)}{under}{far}, "
        f"and {results[event.loser]}: {phrases.total(ours.throw)} against "
        f"{phrases.total(theirs.throw)}."
    )
    for effort in (ours, theirs):
        if effort.excuse:
            yield detail(f"{narrator.name(effort.leader)} cites {effort.excuse}")
        yield _roll(effort.throw, narrator)


@narrates(damage.HpChanged)
def hp_changed(event: damage.HpChanged, narrator: Narrator[War]) -> Said:
    verb = "regain" if event.by > 0 else "lose"
    changed = f"{narrator.name(event.army)} {verb} {abs(event.by)} HP"
    return f"{changed}, and have {event.hp}." if event.hp else detail(f"{changed}, their last.")


@narrates(damage.ArmyDestroyed)
def destroyed(event: damage.ArmyDestroyed, narrator: Narrator[War]) -> Said:
    return f"{narrator.name(event.army)} are destroyed."


@narrates(occupation.Stayed)
def stayed(event: occupation.Stayed, narrator: Narrator[War]) -> Said:
    return detail(f"{narrator.name(event.army)} stay in {event.at}.")


@narrates(capture.Cornered)
def cornered(event: capture.Cornered, narrator: Narrator[War]) -> Said:
    return f"{narrator.name(event.captor)} close in on {narrator.name(event.commander)}."


@narrates(capture.Captured)
def captured(event: capture.Captured, narrator: Narrator[War]) -> Said:
    trapped = ", who has nowhere to run" if event.no_way_out else ""
    return f"{narrator.name(event.captor)} capture {narrator.name(event.unit)}{trapped}."


@narrates(escape.EscapeTried)
def fled(event: escape.EscapeTried, narrator: Narrator[War]) -> Sentences:
    return [_roll(event.flight, narrator), _roll(event.pursuit, narrator)]


@narrates(escape.Freed)
def freed(event: escape.Freed, narrator: Narrator[War]) -> Said:
    how = "rescued" if event.rescued else "released"
    return f"{narrator.name(event.unit)} is {how}, and returns to {event.at}."
