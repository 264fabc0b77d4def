"""The words for warfare's own events."""

from collections.abc import Sequence

from warlog.domain.core.english import listed, possessive
from warlog.domain.encounters.warfare import events
from warlog.domain.encounters.warfare.pieces import Manner, Post, Unit, roll_call
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.state import Fight
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.projections.fate.wording import opening
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

narrates = Wordings()

narrates.nothing_of(events.TurnEnded, events.DecisionsLeft, events.LongMoveMade)
narrates.nothing_of(events.ForceDisbanded, events.ChampionReleased, events.WarfareRuled)


@narrates(events.WarfareOpened)
def opened(event: events.WarfareOpened, narrator: Narrator[Fight]) -> Sentences:
    yield from opening(event, narrator, "A battle begins")
    where = f" at {narrator.name(event.stakes.region)}" if event.stakes.region else ""
    role = "attacks" if event.stakes.attacking else "defends"
    yield f"{narrator.name(STRONGHOLD)} {role}{where}."


@narrates(events.RampartManned)
def manned(event: events.RampartManned, _: Narrator[Warfare]) -> Narration:
    return f"A {event.rampart.name.lower()} guards the strategic zone."


@narrates(events.MapCompleted)
def completed(event: events.MapCompleted, narrator: Narrator[Warfare]) -> Narration:
    if not event.gauntlet:
        return detail("The map is complete.")
    heroes = listed(narrator.name(hero) for hero in event.bound) or "A hero"
    return f"{heroes} must be carried off the far end."


@narrates(events.ObstaclePut)
def obstructed(event: events.ObstaclePut, _: Narrator[Warfare]) -> Narration:
    return detail(f"{event.zone.title} has an obstacle: {event.zone.obstacles[-1]}.")


@narrates(events.UnitsJoined)
def joined(event: events.UnitsJoined, narrator: Narrator[Warfare]) -> Narration:
    who = narrator.name(event.force.commander)
    if event.force.post is Post.BEAST:
        return f"{who} takes the field."
    if event.given_by:
        giver = narrator.name(event.given_by)
        return f"{who} takes over {roll_call(event.units)} from {giver}."
    if event.how:
        return f"{who} {event.how} {_by_lender(event.units, narrator)}."
    if gift := event.units[0].gift:
        return f"{who} raises {roll_call(event.units)} by {gift.rstrip('!')}."
    return f"{who} leads {_by_lender(event.units, narrator)}."


def _by_lender(units: Sequence[Unit], narrator: Narrator[Warfare]) -> str:
    """A side's own units first: `2 militia, with 1 archer from Gravewood`."""
    sides_own = (STRONGHOLD, narrator.subject.stakes.enemy, "")
    parts = []
    if own := [unit for unit in units if unit.owner in sides_own]:
        parts.append(roll_call(own))
    for lender in sorted({unit.owner for unit in units if unit.owner not in sides_own}):
        lent = [unit for unit in units if unit.owner == lender]
        parts.append(f"{roll_call(lent)} from {narrator.name(lender)}")
    return ", with ".join(parts)


@narrates(events.ChampionAttached)
def attached(event: events.ChampionAttached, narrator: Narrator[Warfare]) -> Narration:
    commander = narrator.name(event.commander)
    return f"{narrator.name(event.who)} rides as {possessive(commander)} champion."


@narrates(events.ForceMoved)
def moved(event: events.ForceMoved, narrator: Narrator[Warfare]) -> Narration:
    zone = narrator.subject.place_name(event.zone)
    return f"{narrator.name(event.commander)} {event.how} {zone}."


@narrates(events.ForceWithdrew)
def withdrew(event: events.ForceWithdrew, narrator: Narrator[Warfare]) -> Narration:
    return f"{narrator.name(event.commander)} marches off the map with {event.units}."


@narrates(events.AssaultDeclared)
def declared(event: events.AssaultDeclared, narrator: Narrator[Warfare]) -> Narration:
    who = narrator.name(event.commander)
    target = narrator.name(event.target)
    match event.assault.manner:
        case Manner.VOLLEY:
            return f"{who} orders a volley."
        case Manner.CLASH:
            return f"{who} closes with {target}."
        case Manner.OUTFLANK:
            return f"{who} turns {possessive(target)} flank."


@narrates(events.TargetSwapped)
def swapped(event: events.TargetSwapped, _: Narrator[Warfare]) -> Narration:
    return f"The {event.exposed.name.lower()} step in front of the {event.spared.name.lower()}."


@narrates(events.UnitLost)
def lost(event: events.UnitLost, narrator: Narrator[Warfare]) -> Narration:
    if narrator.subject.forces[event.unit.force].post is Post.BEAST:
        return None
    return f"{narrator.name(event.commander)} loses {roll_call([event.unit])}."


@narrates(events.NoviceTookOver)
def took_over(event: events.NoviceTookOver, _: Narrator[Warfare]) -> Narration:
    return f"{event.novice.name} takes over the force."


@narrates(events.UnitsLeft)
def sent_home(event: events.UnitsLeft, narrator: Narrator[Warfare]) -> Narration:
    return f"{narrator.name(event.commander)} sends {roll_call(event.units)} from the field."


@narrates(events.CommandTaken)
def took_command(event: events.CommandTaken, narrator: Narrator[Warfare]) -> Narration:
    return f"{narrator.name(event.commander)} takes command of the force."
