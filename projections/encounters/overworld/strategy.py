"""Strategic actions and narrative advantages in words."""

from warlog.domain.encounters.overworld import advantages, strategy, swapping
from warlog.domain.encounters.overworld.units import Side
from warlog.domain.encounters.overworld.war import War
from warlog.domain.english import capital, counted, possessive
from warlog.projections.encounters.overworld import phrases
from warlog.projections.telling import Lines, Said, Teller, detail, tells


@tells(strategy.StrategyTried)
def tried(event: strategy.StrategyTried, teller: Teller[War]) -> Lines:
    war, throw = teller.subject, event.throw
    if throw is None:
        yield f"The enemy makes a move of its own: {event.name}."
        return
    who = teller.name(throw.who) if throw.modifiers else war.name_of(event.controller)
    yield f"{who} tries a stratagem, {event.name}: {event.outcome.lower() or 'failure'}."
    if event.excuse:
        yield detail(f"{who} cites {event.excuse}")
    yield detail(f"{who} rolls {phrases.working(throw)}.")


@tells(strategy.CouncilHeld)
def council(event: strategy.CouncilHeld, teller: Teller[War]) -> Said:
    caller = capital(teller.subject.name_of(event.controller))
    stop = "." if event.note[-1].isalnum() else ""
    return f"{caller} calls a war council: {event.note}{stop}"


@tells(advantages.AdvantageGained)
def gained(event: advantages.AdvantageGained, teller: Teller[War]) -> Said:
    advantage = event.advantage
    gains = "The GM gains" if advantage.side is Side.GM else "The players gain"
    return detail(f"{gains} {advantage.name}: {phrases.advantage(teller.subject, advantage)}.")


@tells(advantages.AdvantageSpent)
def spent(event: advantages.AdvantageSpent, _: Teller[War]) -> Said:
    state = f"has {counted(event.left, 'use')} left" if event.left else "is spent"
    return detail(f"{event.name} {state}.")


@tells(advantages.SetbackChanged)
def setback(event: advantages.SetbackChanged, teller: Teller[War]) -> Said:
    whose = possessive(teller.subject.name_of(event.player))
    return detail(f"{whose} next army roll is at -{event.penalty}.") if event.penalty else None


@tells(swapping.ArmyWonOver)
def won_over(event: swapping.ArmyWonOver, teller: Teller[War]) -> Said:
    controller = teller.subject.name_of(event.controller)
    return f"{teller.name(event.army)} change sides, and now answer to {controller}."
