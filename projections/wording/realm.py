"""Regions and factions."""

from typing import Any

from warlog.domain.core.english import listed, possessive, signed
from warlog.domain.model.factions import faction
from warlog.domain.model.regions import region
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.projections import phrases
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail, headline

narrates = Wordings()

narrates.nothing_of(region.RegionCharted, faction.FactionMet)


@narrates(region.RegionDescribed)
def described(event: region.RegionDescribed, narrator: Narrator[Any]) -> Narration:
    seat = f", the capital of {narrator.name(event.capital_of)}" if event.capital_of else ""
    return detail(f"The map now reads {narrator.who}{seat}.")


@narrates(region.RegionCeded)
def ceded(event: region.RegionCeded, narrator: Narrator[Any]) -> Narration:
    if event.owner == STRONGHOLD:
        return headline(f"{narrator.who} joins {narrator.name(STRONGHOLD)}.")
    if event.owner == region.NEUTRAL:
        return headline(f"{narrator.who} becomes neutral.")
    owner = phrases.owner(narrator.world, event.owner)
    return headline(f"{narrator.who} falls to {owner} ({event.cause}).")


@narrates(region.YieldChanged)
def yielded(event: region.YieldChanged, narrator: Narrator[Any]) -> Narration:
    return f"{narrator.who} now yields {event.yields} ({event.cause})."


@narrates(region.RampartChanged)
def rampart(event: region.RampartChanged, narrator: Narrator[Any]) -> Narration:
    if event.rampart is None:
        return f"The rampart of {narrator.who} is gone."
    paid = f" for {phrases.payment(event.paid)}" if event.paid else ""
    return f"A {event.rampart} is built in {narrator.who}{paid}."


@narrates(region.CasualtiesSuffered)
def casualties(event: region.CasualtiesSuffered, narrator: Narrator[Any]) -> Narration:
    return f"Casualties at {narrator.who}: {phrases.troops(narrator.world, event.casualties)}."


@narrates(faction.FactionRenamed)
def renamed(event: faction.FactionRenamed, narrator: Narrator[Any]) -> Narration:
    return f"The map now reads {narrator.who} in place of {event.was}."


@narrates(faction.MarketChanged)
def market(event: faction.MarketChanged, narrator: Narrator[Any]) -> Sentences:
    trade = event.trade
    gain = f"brings {trade.gets}" if trade.gets else "weakens the Empire"
    yield detail(f"Trade with {narrator.who} now takes {trade.pays} and {gain}.")
    rates = listed(f"{each.rate} at {signed(each.disposition)}" for each in trade.rates)
    yield detail(f"The rates, by disposition, are {rates or 'none'}.")


@narrates(faction.LuxuryChanged)
def luxury(event: faction.LuxuryChanged, narrator: Narrator[Any]) -> Narration:
    can = "can now" if event.luxurious else "can no longer"
    return detail(f"A heist on {narrator.who} {can} take luxuries.")


@narrates(faction.DispositionShifted)
def disposition(event: faction.DispositionShifted, narrator: Narrator[Any]) -> Narration:
    what = f"{possessive(narrator.who)} disposition"
    return phrases.shift(what, event.by, event.before, event.after, event.cause)


@narrates(faction.FactionShaken)
def shaken(event: faction.FactionShaken, narrator: Narrator[Any]) -> Narration:
    what = f"{possessive(narrator.who)} stability"
    return phrases.shift(what, event.by, event.before, event.after, event.cause)


@narrates(faction.GrowthDrawn)
def growth(event: faction.GrowthDrawn, narrator: Narrator[Any]) -> Narration:
    return detail(f"{possessive(narrator.who)} draw for growth is {signed(event.draw)}.")


@narrates(faction.RatingChanged)
def rating(event: faction.RatingChanged, narrator: Narrator[Any]) -> Narration:
    return f"{possessive(narrator.who)} {event.conflict} is now {event.rating}."


@narrates(faction.FactionArmyChanged)
def army(event: faction.FactionArmyChanged, narrator: Narrator[Any]) -> Narration:
    change = phrases.army_change(event.unit, event.by, event.after, event.cause)
    return detail(f"{possessive(narrator.who)} army {change}.")


@narrates(faction.FactionCollapsed)
def collapsed(event: faction.FactionCollapsed, narrator: Narrator[Any]) -> Narration:
    fate = "collapses" if event.collapsed else "is restored"
    return headline(f"The power of {narrator.who} {fate}.")


@narrates(faction.LeaderDied)
def died(event: faction.LeaderDied, narrator: Narrator[Any]) -> Narration:
    narrator.about.add(event.leader)
    return headline(f"{event.name} of {narrator.who} is dead.")


@narrates(faction.LeaderRestored)
def restored(event: faction.LeaderRestored, narrator: Narrator[Any]) -> Narration:
    return f"{narrator.name(event.leader)} of {narrator.who} lives after all."


@narrates(faction.IssuesLeft)
def issues(event: faction.IssuesLeft, narrator: Narrator[Any]) -> Narration:
    left = listed(event.issues) or "nothing"
    return f"Left unresolved with {narrator.who}: {left}."
