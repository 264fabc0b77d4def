"""The words for strategic actions and narrative advantages."""

from warlog.domain.core.english import capital, counted, possessive
from warlog.domain.encounters.overworld.events import strategy as events
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.state import War
from warlog.projections.encounters.overworld import phrases
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

narrates = Wordings()


@narrates(events.StrategyTried)
def tried(event: events.StrategyTried, narrator: Narrator[War]) -> Sentences:
    throw = event.throw
    if throw is None:
        yield f"The enemy makes a move of its own: {event.name}."
        return
    # Only a player with no commander rolls the bare die.
    is_by_commander = bool(throw.modifiers)
    player = narrator.subject.name_of(event.controller)
    who = narrator.name(throw.who) if is_by_commander else player
    yield f"{who} tries a stratagem, {event.name}: {phrases.strategic_outcome(event)}."
    if event.excuse:
        yield detail(f"{who} cites {event.excuse}")
    yield detail(f"{who} rolls {phrases.working(throw)}.")


@narrates(events.CouncilHeld)
def council_held(event: events.CouncilHeld, narrator: Narrator[War]) -> Narration:
    caller = capital(narrator.subject.name_of(event.controller))
    stop = "." if event.note[-1].isalnum() else ""
    return f"{caller} calls a war council: {event.note}{stop}"


@narrates(events.AdvantageGained)
def gained(event: events.AdvantageGained, narrator: Narrator[War]) -> Narration:
    advantage = event.advantage
    gains = "The GM gains" if advantage.side is Side.GM else "The players gain"
    return detail(f"{gains} {advantage.name}: {phrases.advantage(narrator.subject, advantage)}.")


@narrates(events.AdvantageSpent)
def spent(event: events.AdvantageSpent, _: Narrator[War]) -> Narration:
    if event.left:
        return detail(f"{event.name} has {counted(event.left, 'use')} left.")
    return detail(f"{event.name} is spent.")


@narrates(events.SetbackChanged)
def setback_changed(event: events.SetbackChanged, narrator: Narrator[War]) -> Narration:
    if not event.penalty:
        return None
    whose = possessive(narrator.subject.name_of(event.player))
    return detail(f"{whose} next army roll is at -{event.penalty}.")


@narrates(events.ArmyWonOver)
def won_over(event: events.ArmyWonOver, narrator: Narrator[War]) -> Narration:
    controller = narrator.subject.name_of(event.controller)
    return f"{narrator.name(event.army)} change sides, and now answer to {controller}."
