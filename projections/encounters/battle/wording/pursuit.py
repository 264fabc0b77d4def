"""The words for flight and pursuit."""

from warlog.domain.encounters.battle.events import pursuit as events
from warlog.domain.encounters.battle.pieces.terms import Kind
from warlog.domain.encounters.battle.state import Battle
from warlog.projections.encounters.battle.phrases import arithmetic, names
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

narrates = Wordings()


@narrates(events.Left)
def left(event: events.Left, narrator: Narrator[Battle]) -> Narration:
    who = narrator.name(event.who)
    if event.exit.following:
        return f"{who} sets off after {names(narrator, event.exit.following)}."
    return f"{who} has slipped away unseen." if event.exit.hidden else f"{who} flees the zone."


@narrates(events.ChaseRun)
def chase_run(event: events.ChaseRun, narrator: Narrator[Battle]) -> Sentences:
    fleer = narrator.name(event.fleer)
    if event.winner == event.fleer:
        pursuers = [id for id, _ in event.totals if id != event.fleer]
        yield f"{fleer} outruns {names(narrator, pursuers)}."
    else:
        yield f"{narrator.name(event.winner)} runs {fleer} down."
    for check in event.checks:
        yield detail(arithmetic(narrator, check))
    totals = ", ".join(f"{narrator.name(id)} {total}" for id, total in event.totals)
    yield detail(f"Toward a goal of {event.goal}: {totals}.")


@narrates(events.ChaseReversed)
def chase_reversed(event: events.ChaseReversed, narrator: Narrator[Battle]) -> Narration:
    return f"{narrator.name(event.hunter)} turns, and hunts {names(narrator, event.hunted)}."


@narrates(events.SequelsQueued)
def sequels_queued(event: events.SequelsQueued, narrator: Narrator[Battle]) -> Sentences:
    for sequel in event.sequels:
        what = "An infiltration" if sequel.kind is Kind.AMBUSH else "A clash"
        yield detail(f"{what} awaits {names(narrator, sequel.fleers)}.")
