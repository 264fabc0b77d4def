"""The words for a skirmish's own events."""

from warlog.domain.core.english import listed
from warlog.domain.encounters.skirmish import events
from warlog.domain.fate.state import Fight
from warlog.projections.fate.wording import opening
from warlog.projections.narration import Narration, Narrator, Wordings, detail

narrates = Wordings()


@narrates(events.SkirmishOpened)
def opened(event: events.SkirmishOpened, narrator: Narrator[Fight]) -> Narration:
    return opening(event, narrator, "A skirmish begins")


@narrates(events.ObstaclesDealt)
def dealt(event: events.ObstaclesDealt, _: Narrator[Fight]) -> Narration:
    return detail(f"Cards with obstacles still to lay: {listed(event.left) or 'none'}.")


@narrates(events.MapCompleted)
def completed(*_: object) -> Narration:
    return detail("The map is complete.")
