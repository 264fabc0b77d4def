"""Regions and factions."""

from typing import Any

from warlog.domain.english import capital, listed, possessive, signed
from warlog.domain.factions import faction
from warlog.domain.regions import region
from warlog.domain.stronghold.stronghold import STRONGHOLD
from warlog.projections import phrases
from warlog.projections.telling import Said, Teller, detail, headline, tells, unspoken

unspoken(region.RegionCharted, faction.FactionMet)


@tells(region.RegionDescribed)
def described(event: region.RegionDescribed, teller: Teller[Any]) -> Said:
    seat = f", the capital of {teller.name(event.capital_of)}" if event.capital_of else ""
    return detail(f"The map now reads {teller.who}{seat}.")


@tells(region.RegionCeded)
def ceded(event: region.RegionCeded, teller: Teller[Any]) -> Said:
    if event.owner == STRONGHOLD:
        return headline(f"{teller.who} joins {teller.name(STRONGHOLD)}.")
    if event.owner == region.NEUTRAL:
        return headline(f"{teller.who} becomes neutral.")
    return headline(
        f"{teller.who} falls to {phrases.owner(teller.world, event.owner)} ({event.cause})."
    )


@tells(region.YieldChanged)
def yielded(event: region.YieldChanged, teller: Teller[Any]) -> Said:
    return f"{teller.who} now yields {event.yields} ({event.cause})."


@tells(region.RampartChanged)
def rampart(event: region.RampartChanged, teller: Teller[Any]) -> Said:
    if event.rampart is None:
        return f"The rampart of {teller.who} is gone."
    paid = f" for {phrases.payment(event.paid)}" if event.paid else ""
    return f"A {event.rampart} is built in {teller.who}{paid}."


@tells(region.CasualtiesSuffered)
def casualties(event: region.CasualtiesSuffered, teller: Teller[Any]) -> Said:
    return f"Casualties at {teller.who}: {phrases.troops(teller.world, event.casualties)}."


@tells(faction.DispositionShifted)
def disposition(event: faction.DispositionShifted, teller: Teller[Any]) -> Said:
    what = f"{possessive(teller.who)} disposition"
    return phrases.shift(what, event.by, event.before, event.after, event.cause)


@tells(faction.FactionShaken)
def shaken(event: faction.FactionShaken, teller: Teller[Any]) -> Said:
    what = f"{possessive(teller.who)} stability"
    return phrases.shift(what, event.by, event.before, event.after, event.cause)


@tells(faction.GrowthDrawn)
def growth(event: faction.GrowthDrawn, teller: Teller[Any]) -> Said:
    return detail(f"{possessive(teller.who)} draw for growth is {signed(event.draw)}.")


@tells(faction.RatingChanged)
def rating(event: faction.RatingChanged, teller: Teller[Any]) -> Said:
    return f"{possessive(teller.who)} {event.conflict} is now {event.rating}."


@tells(faction.FactionArmyChanged)
def army(event: faction.FactionArmyChanged, teller: Teller[Any]) -> Said:
    change = phrases.army_change(event.unit, event.by, event.after, event.cause)
    return detail(f"{possessive(teller.who)} army {change}.")


@tells(faction.FactionCollapsed)
def collapsed(event: faction.FactionCollapsed, teller: Teller[Any]) -> Said:
    fate = "collapses" if event.collapsed else "is restored"
    return headline(f"The power of {teller.who} {fate}.")


@tells(faction.LeaderDied)
def died(event: faction.LeaderDied, teller: Teller[Any]) -> Said:
    teller.about.add(event.leader)
    return headline(f"{event.name} of {teller.who} is dead.")


@tells(faction.LeaderRestored)
def restored(event: faction.LeaderRestored, teller: Teller[Any]) -> Said:
    return f"{teller.name(event.leader)} of {teller.who} lives after all."


@tells(faction.IssuesLeft)
def issues(event: faction.IssuesLeft, teller: Teller[Any]) -> Said:
    return capital(f"left unresolved with {teller.who}: {listed(event.issues) or 'nothing'}.")
