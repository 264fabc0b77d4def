"""The words for the hidden and their decoys."""

from warlog.domain.core.english import either, possessive
from warlog.domain.encounters.battle.events import hiding as events
from warlog.domain.encounters.battle.state import Battle
from warlog.projections.encounters.battle.phrases import agreeing, compass, description, names
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail, secret

narrates = Wordings()


@narrates(events.Hid)
def hid(event: events.Hid, narrator: Narrator[Battle]) -> Narration:
    return f"{narrator.name(event.who)} might now be at {either(dict.fromkeys(event.decoys))}."


@narrates(events.DecoysMoved)
def decoys_moved(event: events.DecoysMoved, narrator: Narrator[Battle]) -> Narration:
    if not event.decoys:
        return None
    places = [f"at {area}" for area in dict.fromkeys(event.decoys)]
    if event.slipped:
        places.append("gone")
    return f"{narrator.name(event.who)} might now be {either(places)}."


@narrates(events.DecoysSpotted)
def spotted(event: events.DecoysSpotted, narrator: Narrator[Battle]) -> Sentences:
    for sighting in event.sightings:
        whose = possessive(narrator.name(sighting.who))
        yield f"{narrator.name(sighting.by)} spots {whose} decoy at {sighting.area}."


@narrates(events.DecoyRemoved)
def removed(event: events.DecoyRemoved, narrator: Narrator[Battle]) -> Narration:
    return f"{narrator.name(event.who)} is not at {event.area} after all."


@narrates(events.Revealed)
def revealed(event: events.Revealed, narrator: Narrator[Battle]) -> Sentences:
    how = "springs from hiding" if event.freely else "is found"
    yield f"{narrator.name(event.who)} {how} at {event.area}, facing {compass(event.facing)}."
    if event.misled:
        has = agreeing(event.misled, "has", "have")
        yield f"{names(narrator, event.misled)} {has} run off after a decoy."


@narrates(events.Alerted)
def alerted(event: events.Alerted, _: Narrator[Battle]) -> Narration:
    return f"The alarm is raised, and the {event.side} is on guard."


@narrates(events.Veiled)
def veiled(event: events.Veiled, narrator: Narrator[Battle]) -> Narration:
    if event.who not in narrator.subject.aliases():
        return None
    return secret(f"The players know {narrator.name(event.who)} only as {event.alias}.")


@narrates(events.Unveiled)
def unveiled(event: events.Unveiled, narrator: Narrator[Battle]) -> Narration:
    who = narrator.name(event.profile.id)
    return detail(f"{event.alias} proves to be {who}: {description(event.profile)}.")
