"""Flight, pursuit and results."""

from typing import Any

from warlog.domain.encounters.battle import flight, pursue, victory
from warlog.domain.encounters.battle.individual import Fate
from warlog.domain.encounters.battle.plan import Kind
from warlog.domain.encounters.battle.result import ResultFixed
from warlog.domain.encounters.battle.victory import Ending
from warlog.domain.english import counted
from warlog.projections import phrases
from warlog.projections.encounters.battle.phrases import agreeing, arithmetic, names
from warlog.projections.telling import Lines, Said, Teller, detail, tells, unspoken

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

unspoken(victory.FightClosed)


@tells(flight.Left)
def left(event: flight.Left, teller: Teller[Any]) -> Said:
    who, exit = teller.name(event.who), event.exit
    if exit.following:
        return f"{who} sets off after {names(teller, exit.following)}."
    return f"{who} has slipped away unseen." if exit.hidden else f"{who} flees the zone."


@tells(flight.FateMet)
def fate(event: flight.FateMet, teller: Teller[Any]) -> Said:
    return f"{names(teller, event.who)} {agreeing(event.who, *_FATES[event.fate])}."


@tells(flight.SequelsQueued)
def sequels(event: flight.SequelsQueued, teller: Teller[Any]) -> Lines:
    for each in event.sequels:
        what = "An infiltration" if each.kind is Kind.AMBUSH else "A clash"
        yield detail(f"{what} awaits {names(teller, each.fleers)}.")


@tells(pursue.ChaseRun)
def chase(event: pursue.ChaseRun, teller: Teller[Any]) -> Lines:
    fleer = teller.name(event.fleer)
    if event.winner == event.fleer:
        yield f"{fleer} outruns {names(teller, (id for id, _ in event.totals[1:]))}."
    else:
        yield f"{teller.name(event.winner)} runs {fleer} down."
    yield from (arithmetic(teller, each) for each in event.checks)
    totals = ", ".join(f"{teller.name(id)} {total}" for id, total in event.totals)
    yield detail(f"Toward a goal of {event.goal}: {totals}.")


@tells(pursue.ChaseReversed)
def chase_reversed(event: pursue.ChaseReversed, teller: Teller[Any]) -> Said:
    return f"{teller.name(event.hunter)} turns, and hunts {names(teller, event.hunted)}."


@tells(victory.FightEnded)
def ended(event: victory.FightEnded, _: Teller[Any]) -> Said:
    holder = f"The {event.winner}" if event.winner else "Neither side"
    return f"{_ENDINGS.get(event.how, '')}{holder} holds the field."


@tells(victory.HotspotSettled)
def settled(event: victory.HotspotSettled, teller: Teller[Any]) -> Said:
    if not event.hotspot:
        return None
    holder = f"the {event.holder}" if event.holder else "nobody"
    unopposed = ", unopposed" if event.unopposed else ""
    return f"{teller.name(event.hotspot)} is held by {holder}{unopposed}."


@tells(ResultFixed)
def result(event: ResultFixed, teller: Teller[Any]) -> Lines:
    if event.winner:
        where = f" from {teller.name(event.region)}" if event.region else ""
        yield f"The {event.winner.other} withdraws{where} for {counted(event.days, 'day')}."
    if event.lost:
        yield f"Units lost: {phrases.troops(teller.world, event.lost)}."
    for label, ids in (("Out", event.out), ("Captured", event.captured), ("Killed", event.killed)):
        if ids:
            yield f"{label}: {names(teller, ids)}."
    for each in event.survivors:
        healing = f", healed in {counted(each.markers, 'day')}" if each.markers else ""
        state = f"{counted(each.hits, 'hit')} and {counted(each.markers, 'marker')}{healing}"
        yield detail(f"{teller.name(each.who)} comes through with {state}.")
