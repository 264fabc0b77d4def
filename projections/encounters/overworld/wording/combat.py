"""The words for attacks and damage."""

from warlog.domain.encounters.overworld.events import combat as events
from warlog.domain.encounters.overworld.pieces.throws import Throw
from warlog.domain.encounters.overworld.state import War
from warlog.projections.encounters.overworld import phrases
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

narrates = Wordings()

narrates.nothing_of(events.OpeningChanged)


@narrates(events.Attacked)
def attacked(event: events.Attacked, narrator: Narrator[War]) -> Sentences:
    attack, defence = event.attack, event.defence
    led = f"Led by {narrator.name(attack.leader)}" if attack.leader else "On orders from afar"
    attacker = narrator.name(attack.throw.who)
    defender = narrator.name(defence.throw.who)
    under = f" under {narrator.name(defence.leader)}" if defence.leader else ""
    far = f" from {event.distance} hexes off" if event.distance > 1 else ""
    totals = f"{_total(attack.throw)} against {_total(defence.throw)}"
    yield f"{led}, {attacker} attack {defender}{under}{far}, and {_result(event)}: {totals}."
    for effort in (attack, defence):
        if effort.excuse:
            yield detail(f"{narrator.name(effort.leader)} cites {effort.excuse}")
        yield phrases.rolled(narrator, effort.throw)


def _result(event: events.Attacked) -> str:
    if not event.loser:
        return "neither gives way"
    return "win" if event.loser == event.defence.throw.who else "are thrown back"


def _total(throw: Throw) -> str:
    return "a critical failure" if throw.total is None else str(throw.total)


@narrates(events.HpChanged)
def hp_changed(event: events.HpChanged, narrator: Narrator[War]) -> Narration:
    verb = "regain" if event.by > 0 else "lose"
    changed = f"{narrator.name(event.army)} {verb} {abs(event.by)} HP"
    if event.hp:
        return f"{changed}, and have {event.hp}."
    return detail(f"{changed}, their last.")


@narrates(events.ArmyDestroyed)
def destroyed(event: events.ArmyDestroyed, narrator: Narrator[War]) -> Narration:
    return f"{narrator.name(event.army)} are destroyed."


@narrates(events.Stayed)
def stayed(event: events.Stayed, narrator: Narrator[War]) -> Narration:
    return detail(f"{narrator.name(event.army)} stay in {event.at}.")
