"""The words for fates, the end of a fight, and the result."""

from warlog.domain.core.english import counted
from warlog.domain.encounters.battle.events import endings as events
from warlog.domain.encounters.battle.pieces.individual import Fate
from warlog.domain.encounters.battle.pieces.outcomes import Ending, Survivor
from warlog.domain.encounters.battle.state import Battle
from warlog.projections.encounters.battle.phrases import agreeing, names
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail
from warlog.projections.phrases import troops

narrates = Wordings()
narrates.nothing_of(events.FightClosed)

_FATES = {
    Fate.ESCAPED: ("escapes", "escape"),
    Fate.SURRENDERED: ("surrenders", "surrender"),
    Fate.CAPTURED: ("is captured", "are captured"),
    Fate.KILLED: ("is killed", "are killed"),
}
_ENDINGS = {
    Ending.HALTED: "A halt is called.",
    Ending.TIME: "Time has run out.",
    Ending.YIELDED: "The band yields.",
}


@narrates(events.FateMet)
def fate_met(event: events.FateMet, narrator: Narrator[Battle]) -> Narration:
    one, several = _FATES[event.fate]
    return f"{names(narrator, event.who)} {agreeing(event.who, one, several)}."


@narrates(events.FightEnded)
def fight_ended(event: events.FightEnded, _: Narrator[Battle]) -> Narration:
    holder = f"The {event.winner}" if event.winner else "Neither side"
    verdict = f"{holder} holds the field."
    return f"{_ENDINGS[event.how]} {verdict}" if event.how in _ENDINGS else verdict


@narrates(events.HotspotSettled)
def hotspot_settled(event: events.HotspotSettled, narrator: Narrator[Battle]) -> Narration:
    if not event.hotspot:
        return None
    holder = f"the {event.holder}" if event.holder else "nobody"
    unopposed = ", unopposed" if event.unopposed else ""
    return f"{narrator.name(event.hotspot)} is held by {holder}{unopposed}."


@narrates(events.ResultFixed)
def result_fixed(event: events.ResultFixed, narrator: Narrator[Battle]) -> Sentences:
    if event.winner:
        where = f" from {narrator.name(event.region)}" if event.region else ""
        yield f"The {event.winner.other} withdraws{where} for {counted(event.days, 'day')}."
    if event.lost:
        yield f"Units lost: {troops(narrator.world, event.lost)}."
    for label, ids in (("Out", event.out), ("Captured", event.captured), ("Killed", event.killed)):
        if ids:
            yield f"{label}: {names(narrator, ids)}."
    for survivor in event.survivors:
        how = "unseen" if survivor.who in narrator.aliases else f"with {_health(survivor)}"
        yield detail(f"{narrator.name(survivor.who)} comes through {how}.")


def _health(survivor: Survivor) -> str:
    health = f"{counted(survivor.hits, 'hit')} and {counted(survivor.markers, 'marker')}"
    if survivor.markers:
        health += f", healed in {counted(survivor.markers, 'day')}"
    return health
