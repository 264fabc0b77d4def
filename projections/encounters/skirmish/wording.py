"""The words for a skirmish's own events."""

from warlog.domain.encounters.skirmish import skirmish
from warlog.domain.english import listed
from warlog.domain.fate.fight import Fight
from warlog.projections.fate.wording import opening
from warlog.projections.telling import Said, Teller, detail, tells


@tells(skirmish.SkirmishOpened)
def opened(event: skirmish.SkirmishOpened, teller: Teller[Fight]) -> Said:
    return opening(event, teller, "A skirmish begins")


@tells(skirmish.ObstaclesDealt)
def dealt(event: skirmish.ObstaclesDealt, _: Teller[Fight]) -> Said:
    return detail(f"Cards with obstacles still to lay: {listed(event.left) or 'none'}.")


@tells(skirmish.MapCompleted)
def completed(*_: object) -> Said:
    return detail("The map is complete.")
