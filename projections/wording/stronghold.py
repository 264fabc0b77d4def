"""The Stronghold and its upkeep."""

from typing import Any

from warlog.domain.core.english import counted, listed, possessive
from warlog.domain.model.stronghold import stronghold, treasury
from warlog.domain.model.stronghold.stronghold import Stronghold
from warlog.projections import phrases
from warlog.projections.narration import Narration, Narrator, Wordings, detail, headline

narrates = Wordings()

narrates.nothing_of(stronghold.StrongholdFounded, stronghold.CancelsMarked)
narrates.nothing_of(treasury.TreasuryOpened, treasury.DiceSpent)


@narrates(stronghold.StrongholdDescribed)
def described(event: stronghold.StrongholdDescribed, _: Narrator[Any]) -> Narration:
    favours = f", and favours {listed(event.favoured)}" if event.favoured else ""
    return detail(f"The Stronghold is called {event.name}{favours}.")


@narrates(stronghold.ThemeWorded)
def theme(event: stronghold.ThemeWorded, narrator: Narrator[Any]) -> Narration:
    if not event.text:
        return detail(f"{possessive(narrator.who)} {event.theme} aspect is erased.")
    return f'{possessive(narrator.who)} {event.theme} is "{event.text}".'


@narrates(stronghold.StabilityShifted)
def stability(event: stronghold.StabilityShifted, _: Narrator[Any]) -> Narration:
    return phrases.shift("Stability", event.by, event.before, event.after, event.cause)


@narrates(stronghold.UnitMustered)
def mustered(event: stronghold.UnitMustered, narrator: Narrator[Any]) -> Narration:
    paid = f" for {phrases.payment(event.paid)}" if event.paid else ""
    return f"{narrator.who} musters {event.name.lower()}{paid}."


@narrates(stronghold.ArmyChanged)
def army(event: stronghold.ArmyChanged, narrator: Narrator[Any]) -> Narration:
    change = phrases.army_change(event.unit, event.by, event.after, event.cause)
    return detail(f"{narrator.who} {change}.")


@narrates(stronghold.DevelopmentBuilt)
def built(event: stronghold.DevelopmentBuilt, narrator: Narrator[Any]) -> Narration:
    paid = f" for {phrases.payment(event.paid)}" if event.paid else ""
    narrator.about.add(event.development.id)
    return f"{narrator.who} builds {event.development.name}{paid}."


@narrates(stronghold.ArtifactGained)
def artifact(event: stronghold.ArtifactGained, narrator: Narrator[Any]) -> Narration:
    return headline(f"{narrator.who} wins {event.artifact.name}.")


@narrates(stronghold.BoonRevised)
def revised(event: stronghold.BoonRevised, narrator: Narrator[Any]) -> Narration:
    return detail(f"{narrator.who} keeps {event.boon.name}, which now follows the house rules.")


@narrates(stronghold.BoonStruck)
def struck(event: stronghold.BoonStruck, _: Narrator[Any]) -> Narration:
    return f"{event.name} is struck from the sheet."


@narrates(stronghold.CancelsRefreshed)
def refreshed(event: stronghold.CancelsRefreshed, narrator: Narrator[Stronghold]) -> Narration:
    built = narrator.subject.developments
    names = [built[id].name for id in event.restored if id in built]
    return detail(f"{listed(names)} can cancel a threat again.") if names else None


@narrates(treasury.Blocked)
def blocked(event: treasury.Blocked, narrator: Narrator[Any]) -> Narration:
    withheld = "will not trade" if event.trade else "gives no dice"
    return f"{narrator.name(event.source)} {withheld} this season."


@narrates(treasury.WindfallGained)
def windfall(event: treasury.WindfallGained, _: Narrator[Any]) -> Narration:
    return f"The pool gains extra dice: {event.dice} ({event.cause})."


@narrates(treasury.PoolGathered)
def gathered(event: treasury.PoolGathered, _: Narrator[Any]) -> Narration:
    return f"The regions yield {phrases.dice(event.pool)}."


@narrates(treasury.DiceRerolled)
def rerolled(event: treasury.DiceRerolled, _: Narrator[Any]) -> Narration:
    before = phrases.dice(event.before)
    after = phrases.dice(event.after)
    return f"A luxury {event.luxury} is given up to reroll {before}, which becomes {after}."


@narrates(treasury.Traded)
def traded(event: treasury.Traded, narrator: Narrator[Any]) -> Narration:
    got = f" for {phrases.dice(event.got)}" if event.got else ""
    gave = f"{narrator.world.stronghold.name} gives {phrases.dice(event.gave)}"
    return f"{gave} to {narrator.name(event.faction)}{got}."


@narrates(treasury.PeopleFed)
def fed(event: treasury.PeopleFed, _: Narrator[Any]) -> Narration:
    eaten = phrases.payment(event.paid)
    return f"The people eat {eaten}: {event.fed} of the {event.need} they need."


@narrates(treasury.FestivalHeld)
def festival(event: treasury.FestivalHeld, _: Narrator[Any]) -> Narration:
    paid = phrases.payment(event.paid) or "nothing"
    return f"A festival is held for {paid}."


@narrates(treasury.UpkeepClosed)
def closed(event: treasury.UpkeepClosed, _: Narrator[Any]) -> Narration:
    return detail(f"Upkeep closes with {counted(event.unspent, 'die', 'dice')} unspent.")


@narrates(treasury.TreasuryRestated)
def restated(event: treasury.TreasuryRestated, _: Narrator[Any]) -> Narration:
    return detail(f"The pool holds {phrases.dice(event.pool)}.") if event.pool else None
