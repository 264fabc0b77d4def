"""The words for captures, escapes and releases."""

from warlog.domain.encounters.overworld.events import capture as events
from warlog.domain.encounters.overworld.state import War
from warlog.projections.encounters.overworld import phrases
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings

narrates = Wordings()


@narrates(events.Cornered)
def cornered(event: events.Cornered, narrator: Narrator[War]) -> Narration:
    return f"{narrator.name(event.captor)} close in on {narrator.name(event.commander)}."


@narrates(events.EscapeTried)
def escape_tried(event: events.EscapeTried, narrator: Narrator[War]) -> Sentences:
    yield phrases.rolled(narrator, event.flight)
    yield phrases.rolled(narrator, event.pursuit)


@narrates(events.Captured)
def captured(event: events.Captured, narrator: Narrator[War]) -> Narration:
    trapped = ", who has nowhere to run" if event.no_way_out else ""
    return f"{narrator.name(event.captor)} capture {narrator.name(event.unit)}{trapped}."


@narrates(events.Freed)
def freed(event: events.Freed, narrator: Narrator[War]) -> Narration:
    how = "rescued" if event.rescued else "released"
    return f"{narrator.name(event.unit)} is {how}, and returns to {event.at}."
