"""Strategic actions and narrative advantages in words."""

from warlog.domain.core.english import capital, counted, possessive
from warlog.domain.encounters.overworld import advantages, strategy, swapping
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Side
from warlog.projections.encounters.overworld import phrases
from warlog.projections.narration import Narrator, Said, Sentences, Wordings, detail

narrates = Wordings()


@narrates(strategy.StrategyTried)
def tried(event: strategy.StrategyTried, narrator: Narrator[War]) -> Sentences:
    war, throw = narrator.subject, event.throw
    if throw is None:
        yield f"The enemy makes a move of its own: {event.name}."
        return
    who = narrator.name(throw.who) if throw.modifiers else war.name_of(event.controller)
    yield f"{who} tries a stratagem, {event.name}: {event.outcome.lower() or 'failure'}."
    if event.excuse:
        yield detail(f"{who} cites {event.excuse}")
    yield detail(f"{who} rolls {phrases.working(throw)}.")


@narrates(strategy.CouncilHeld)
def council(event: strategy.CouncilHeld, narrator: Narrator[War]) -> Said:
    caller = capital(narrator.subject.name_of(event.controller))
    stop = "." if event.note[-1].isalnum() else ""
    return f"{caller} calls a war council: {event.note}{stop}"


@narrates(advantages.AdvantageGained)
def gained(event: advantages.AdvantageGained, narrator: Narrator[War]) -> Said:
    advantage = event.advantage
    gains = "The GM gains" if advantage.side is Side.GM else "The players gain"
    return detail(f"{gains} {advantage.name}: {phrases.advantage(narrator.subject, advantage)}.")


@narrates(advantages.AdvantageSpent)
def spent(event: advantages.AdvantageSpent, _: Narrator[War]) -> Said:
    state = f"has {counted(event.left, 'use')} left" if event.left else "is spent"
    return detail(f"{event.name} {state}.")


@narrates(advantages.SetbackChanged)
def setback(event: advantages.SetbackChanged, narrator: Narrator[War]) -> Said:
    whose = possessive(narrator.subject.name_of(event.player))
    return detail(f"{whose} next army roll is at -{event.penalty}.") if event.penalty else None


@narrates(swapping.ArmyWonOver)
def won_over(event: swapping.ArmyWonOver, narrator: Narrator[War]) -> Said:
    controller = narrator.subject.name_of(event.controller)
    return f"{narrator.name(event.army)} change sides, and now answer to {controller}."
