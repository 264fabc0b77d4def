"""The words for moves, and for what is met on the way."""

from warlog.domain.core.english import listed
from warlog.domain.encounters.overworld.events import movement as events
from warlog.domain.encounters.overworld.state import War
from warlog.projections.encounters.overworld import phrases
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

narrates = Wordings()


@narrates(events.Moved)
def moved(event: events.Moved, narrator: Narrator[War]) -> Narration:
    *way, end = event.path
    by = f" by {listed(way)}" if way else ""
    if event.manner is events.Manner.OCCUPATION:
        return f"{narrator.name(event.unit)} occupy {end}."
    if event.manner is events.Manner.ESCAPE:
        return f"{narrator.name(event.unit)} escapes to {end}{by}."
    moves = phrases.name_and_verb(narrator, event.unit, "move")
    return detail(f"{moves} from {event.start} to {end}{by}.")


@narrates(events.Boarded)
def boarded(event: events.Boarded, narrator: Narrator[War]) -> Narration:
    return detail(f"{narrator.name(event.unit)} rides with {narrator.name(event.army)}.")


@narrates(events.CacheRecovered)
def cache_recovered(event: events.CacheRecovered, narrator: Narrator[War]) -> Narration:
    recovers = phrases.name_and_verb(narrator, event.unit, "recover")
    return f"{recovers} {event.name} in {event.at}."


@narrates(events.PerilMet)
def peril_met(event: events.PerilMet, narrator: Narrator[War]) -> Sentences:
    army = narrator.name(event.throw.who)
    fate = "suffer for it" if event.damage else "come through unharmed"
    yield f"{army} run into {event.peril.name} in {event.at}, and {fate}."
    yield detail(f"{army} need {event.peril.number}, and roll {phrases.working(event.throw)}.")
