"""The words for how each side came out of a war."""

from collections.abc import Iterable

from warlog.domain.core.english import counted, listed, possessive
from warlog.domain.encounters.overworld.events import ending as events
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.stronghold.units import counted_units
from warlog.projections.narration import Narrator, Sentences, Wordings

narrates = Wordings()


@narrates(events.WarReckoned)
def reckoned(event: events.WarReckoned, narrator: Narrator[War]) -> Sentences:
    yield f"The war ends after {counted(event.rounds, 'round')}."
    for account in event.accounts:
        yield from _account(account, narrator)


def _account(account: events.Account, narrator: Narrator[War]) -> Sentences:
    def names(ids: Iterable[str]) -> str:
        return listed(narrator.name(id) for id in ids)

    who = narrator.world.stronghold.name if account.side is Side.PLAYERS else "The enemy"
    lost = listed(_loss(unit, count) for unit, count in account.lost) or "nothing"
    clauses = [f"has lost {lost}"]
    if account.regions:
        clauses.append(f"holds {names(account.regions)}")
    if account.withdrawal:
        clauses.append(f"withdraws for {counted(account.withdrawal, 'day')}")
    yield f"{who} {listed(clauses)}."
    if account.freed:
        yield f"{possessive(who)} victory frees {names(account.freed)}."
    if account.captives:
        yield f"Still captive: {names(account.captives)}."


def _loss(unit: str, count: int) -> str:
    return counted_units(count, unit) if unit else counted(count, "army", "armies")
