"""The Stronghold and its upkeep."""

from typing import Any

from warlog.domain.english import counted, listed, possessive
from warlog.domain.stronghold import stronghold, treasury
from warlog.domain.stronghold.stronghold import Stronghold
from warlog.projections import phrases
from warlog.projections.telling import Said, Teller, detail, headline, tells, unspoken

unspoken(stronghold.StrongholdFounded, stronghold.CancelsMarked)
unspoken(treasury.TreasuryOpened, treasury.DiceSpent)


@tells(stronghold.StrongholdDescribed)
def described(event: stronghold.StrongholdDescribed, _: Teller[Any]) -> Said:
    favours = f", and favours {listed(event.favoured)}" if event.favoured else ""
    return detail(f"The Stronghold is called {event.name}{favours}.")


@tells(stronghold.ThemeWorded)
def theme(event: stronghold.ThemeWorded, teller: Teller[Any]) -> Said:
    if not event.text:
        return detail(f"{possessive(teller.who)} {event.theme} aspect is erased.")
    return f'{possessive(teller.who)} {event.theme} is "{event.text}".'


@tells(stronghold.StabilityShifted)
def stability(event: stronghold.StabilityShifted, _: Teller[Any]) -> Said:
    return phrases.shift("Stability", event.by, event.before, event.after, event.cause)


@tells(stronghold.UnitMustered)
def mustered(event: stronghold.UnitMustered, teller: Teller[Any]) -> Said:
    paid = f" for {phrases.payment(event.paid)}" if event.paid else ""
    return f"{teller.who} musters {event.name.lower()}{paid}."


@tells(stronghold.ArmyChanged)
def army(event: stronghold.ArmyChanged, teller: Teller[Any]) -> Said:
    change = phrases.army_change(event.unit, event.by, event.after, event.cause)
    return detail(f"{teller.who} {change}.")


@tells(stronghold.DevelopmentBuilt)
def built(event: stronghold.DevelopmentBuilt, teller: Teller[Any]) -> Said:
    paid = f" for {phrases.payment(event.paid)}" if event.paid else ""
    teller.about.add(event.development.id)
    return f"{teller.who} builds {event.development.name}{paid}."


@tells(stronghold.ArtifactGained)
def artifact(event: stronghold.ArtifactGained, teller: Teller[Any]) -> Said:
    return headline(f"{teller.who} wins {event.artifact.name}.")


@tells(stronghold.BoonStruck)
def struck(event: stronghold.BoonStruck, _: Teller[Any]) -> Said:
    return f"{event.name} is struck from the sheet."


@tells(stronghold.CancelsRefreshed)
def refreshed(event: stronghold.CancelsRefreshed, teller: Teller[Stronghold]) -> Said:
    built = teller.subject.developments
    names = [built[id].name for id in event.restored if id in built]
    return detail(f"{listed(names)} can cancel a threat again.") if names else None


@tells(treasury.Blocked)
def blocked(event: treasury.Blocked, teller: Teller[Any]) -> Said:
    withheld = "will not trade" if event.trade else "gives no dice"
    return f"{teller.name(event.source)} {withheld} this season."


@tells(treasury.WindfallGained)
def windfall(event: treasury.WindfallGained, _: Teller[Any]) -> Said:
    return f"The pool gains extra dice: {event.dice} ({event.cause})."


@tells(treasury.PoolGathered)
def gathered(event: treasury.PoolGathered, _: Teller[Any]) -> Said:
    return f"The regions yield {phrases.dice(event.pool)}."


@tells(treasury.DiceRerolled)
def rerolled(event: treasury.DiceRerolled, _: Teller[Any]) -> Said:
    before, after = phrases.dice(event.before), phrases.dice(event.after)
    return f"A luxury {event.luxury} is given up to reroll {before}, which becomes {after}."


@tells(treasury.Traded)
def traded(event: treasury.Traded, teller: Teller[Any]) -> Said:
    got = f" for {phrases.dice(event.got)}" if event.got else ""
    gave = f"{teller.world.stronghold.name} gives {phrases.dice(event.gave)}"
    return f"{gave} to {teller.name(event.faction)}{got}."


@tells(treasury.PeopleFed)
def fed(event: treasury.PeopleFed, _: Teller[Any]) -> Said:
    return (
        f"The people eat {phrases.payment(event.paid)}: {event.fed} of the {event.need} they need."
    )


@tells(treasury.FestivalHeld)
def festival(event: treasury.FestivalHeld, _: Teller[Any]) -> Said:
    return f"A festival is held for {phrases.payment(event.paid) or 'nothing'}."


@tells(treasury.UpkeepClosed)
def closed(event: treasury.UpkeepClosed, _: Teller[Any]) -> Said:
    return detail(f"Upkeep closes with {counted(event.unspent, 'die', 'dice')} unspent.")


@tells(treasury.TreasuryRestated)
def restated(event: treasury.TreasuryRestated, _: Teller[Any]) -> Said:
    return detail(f"The pool holds {phrases.dice(event.pool)}.") if event.pool else None
