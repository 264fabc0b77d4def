"""Flight, pursuit and results."""

from typing import Any

from warlog.domain.core.english import counted
from warlog.domain.encounters.battle import flight, pursue, victory
from warlog.domain.encounters.battle.individual import Fate
from warlog.domain.encounters.battle.plan import Kind
from warlog.domain.encounters.battle.result import ResultFixed
from warlog.domain.encounters.battle.victory import Ending
from warlog.projections import phrases
from warlog.projections.encounters.battle.phrases import agreeing, arithmetic, names
from warlog.projections.narration import Narrator, Said, Sentences, Wordings, detail

narrates = Wordings()

_FATES = {
    Fate.ESCAPED: ("escapes", "escape"),
    Fate.SURRENDERED: ("surrenders", "surrender"),
    Fate.CAPTURED: ("is captured", "are captured"),
    Fate.KILLED: ("is killed", "are killed"),
}
_ENDINGS = {
    Ending.HALTED: "A halt is called. ",
    Ending.TIME: "Time has run out. ",
    Ending.YIELDED: "The band yields. ",
}

narrates.nothing_of(victory.FightClosed)


@narrates(flight.Left)
def left(event: flight.Left, narrator: Narrator[Any]) -> Said:
    who, exit = narrator.name(event.who), event.exit
    if exit.following:
        return f"{who} sets off after {names(narrator, exit.following)}."
    return f"{who} has slipped away unseen." if exit.hidden else f"{who} flees the zone."


@narrates(flight.FateMet)
def fate(event: flight.FateMet, narrator: Narrator[Any]) -> Said:
    return f"{names(narrator, event.who)} {agreeing(event.who, *_FATES[event.fate])}."


@narrates(flight.SequelsQueued)
def sequels(event: flight.SequelsQueued, narrator: Narrator[Any]) -> Sentences:
    for each in event.sequels:
        what = "An infiltration" if each.kind is Kind.AMBUSH else "A clash"
        yield detail(f"{what} awaits {names(narrator, each.fleers)}.")


@narrates(pursue.ChaseRun)
def chase(event: pursue.ChaseRun, narrator: Narrator[Any]) -> Sentences:
    fleer = narrator.name(event.fleer)
    if event.winner == event.fleer:
        yield f"{fleer} outruns {names(narrator, (id for id, _ in event.totals[1:]))}."
    else:
        yield f"{narrator.name(event.winner)} runs {fleer} down."
    yield from (arithmetic(narrator, each) for each in event.checks)
    totals = ", ".join(f"{narrator.name(id)} {total}" for id, total in event.totals)
    yield detail(f"Toward a goal of {event.goal}: {totals}.")


@narrates(pursue.ChaseReversed)
def chase_reversed(event: pursue.ChaseReversed, narrator: Narrator[Any]) -> Said:
    return f"{narrator.name(event.hunter)} turns, and hunts {names(narrator, event.hunted)}."


@narrates(victory.FightEnded)
def ended(event: victory.FightEnded, _: Narrator[Any]) -> Said:
    holder = f"The {event.winner}" if event.winner else "Neither side"
    return f"{_ENDINGS.get(event.how, '')}{holder} holds the field."


@narrates(victory.HotspotSettled)
def settled(event: victory.HotspotSettled, narrator: Narrator[Any]) -> Said:
    if not event.hotspot:
        return None
    holder = f"the {event.holder}" if event.holder else "nobody"
    unopposed = ", unopposed" if event.unopposed else ""
    return f"{narrator.name(event.hotspot)} is held by {holder}{unopposed}."


@narrates(ResultFixed)
def result(event: ResultFixed, narrator: Narrator[Any]) -> Sentences:
    if event.winner:
        where = f" from {narrator.name(event.region)}" if event.region else ""
        yield f"The {event.winner.other} withdraws{where} for {counted(event.days, 'day')}."
    if event.lost:
        yield f"Units lost: {phrases.troops(narrator.world, event.lost)}."
    for label, ids in (("Out", event.out), ("Captured", event.captured), ("Killed", event.killed)):
        if ids:
            yield f"{label}: {names(narrator, ids)}."
    for each in event.survivors:
        healing = f", healed in {counted(each.markers, 'day')}" if each.markers else ""
        state = f"{counted(each.hits, 'hit')} and {counted(each.markers, 'marker')}{healing}"
        yield detail(f"{narrator.name(each.who)} comes through with {state}.")
