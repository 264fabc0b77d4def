"""The words for a fight that has no map."""

from warlog.domain.encounters.battle.events import unmapped as events
from warlog.domain.encounters.battle.state import Battle
from warlog.projections.encounters.battle.phrases import agreeing, arithmetic, names
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

narrates = Wordings()


@narrates(events.Struggled)
def struggled(event: events.Struggled, narrator: Narrator[Battle]) -> Sentences:
    who = narrator.name(event.check.who)
    working = arithmetic(narrator, event.check)
    if event.pool is None:
        outcome = "carries it" if event.check.success else "is thrown back"
        yield f"{who} leads the fight, and {outcome}."
        yield detail(working)
    else:
        yield f"{who} gains ground." if event.check.success else f"{who} gives ground."
        yield detail(f"{working} The pool is {event.pool}.")


@narrates(events.Felled)
def felled(event: events.Felled, narrator: Narrator[Battle]) -> Narration:
    return f"{names(narrator, event.who)} {agreeing(event.who, 'is', 'are')} out."
