"""The words for a ruling on a running mission or encounter."""

from typing import Any

from warlog.domain.core.english import possessive
from warlog.domain.model.campaign.rulings import FigureRuled
from warlog.domain.model.missions.encounter import StakesRuled
from warlog.domain.model.missions.mission import MissionRuled
from warlog.projections.narration import Narration, Narrator, Sentence, Weight, Wordings

narrates = Wordings()

narrates.nothing_of(MissionRuled, StakesRuled)


@narrates(FigureRuled)
def ruled(event: FigureRuled, _: Narrator[Any]) -> Narration:
    if not event.what:
        return None
    if event.path == "encounter.turn":
        return f"The table gives the turn to {event.value}."
    whose = possessive(event.whose) if event.whose else "the"
    text = f"The table sets {whose} {event.what} to {event.value}"
    return Sentence(text.removesuffix(".") + ".", Weight.STORY, secret=event.secret)
