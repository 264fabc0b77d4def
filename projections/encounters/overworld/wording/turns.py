"""The words for a war's turns."""

from warlog.domain.core.english import capital, possessive
from warlog.domain.encounters.overworld.events import turns as events
from warlog.domain.encounters.overworld.state import War
from warlog.projections.narration import Narration, Narrator, Wordings, detail

narrates = Wordings()

narrates.nothing_of(events.OrderGiven, events.UnitsReadied)


@narrates(events.TurnBegan)
def turn_began(event: events.TurnBegan, _: Narrator[War]) -> Narration:
    return detail(f"{capital(possessive(event.side.label))} {event.phase} phase opens.")
