"""The words for what can happen in any Fate fight."""

from typing import Any

from warlog.domain.english import capital, counted, listed, signed, spaced
from warlog.domain.fate import events
from warlog.domain.fate.aspects import Scope
from warlog.domain.fate.checks import Effort, Outcome
from warlog.domain.fate.fight import Fight
from warlog.projections.fate.arithmetic import sum_of, verdict
from warlog.projections.telling import Lines, Said, Teller, detail, tells, unspoken

unspoken(events.TurnBegan, events.TurnUsed, events.AgendaLeft, events.Remembered)


def opening(event: events.FightOpened[Any], teller: Teller[Fight], what: str) -> Lines:
    """For each kind's opening event. `what` starts the sentence: `A skirmish begins`."""
    heroes = [teller.name(each.id) for each in event.heroes if not each.out]
    yield f"{what} for {listed(heroes)}, at difficulty {event.stakes.difficulty}."
    yield detail(f"The Autarch has {counted(event.autarch_points, 'fate point')}.")


def place(teller: Teller[Fight], id: str) -> str:
    return teller.subject.place_name(id)


@tells(events.Entered)
def entered(event: events.Entered, teller: Teller[Fight]) -> Lines:
    who = event.character
    teller.about.add(who.id)
    if who.ours:
        yield f"{who.name} joins the heroes."
    elif event.late:
        yield f"{who.name} arrives to join the opposition."
    else:
        yield f"{who.name} stands against the heroes."
    ranks = [f"{skill.title()} {signed(rank)}" for skill, rank in who.skills][:6]
    ranks = ranks if who.flat is None else [f"every skill {signed(who.flat)}"]
    yield detail(f"{who.name}, {who.tier}: {', '.join([*ranks, *who.stunts]) or 'no skills'}.")


@tells(events.Dismissed)
def dismissed(event: events.Dismissed, _: Teller[Fight]) -> Said:
    return f"{event.name} takes no part after all."


@tells(events.Transformed)
def transformed(event: events.Transformed, teller: Teller[Fight]) -> Said:
    return f"{teller.name(event.character.id)} {event.how}." if event.how else None


@tells(events.ZoneLaid)
def laid(event: events.ZoneLaid, _: Teller[Fight]) -> Said:
    held = f", with {listed(event.zone.obstacles)}" if event.zone.obstacles else ""
    return detail(f"A zone lies at {event.zone.title}{held}.")


@tells(events.Moved)
def moved(event: events.Moved, teller: Teller[Fight]) -> Said:
    if not event.zone:
        return f"{teller.name(event.who)} steps away."
    who, where = teller.name(event.who), place(teller, event.zone)
    return detail(f"{who} is at {where}.") if event.placed else f"{who} moves to {where}."


@tells(events.OrderSet)
def order(event: events.OrderSet, teller: Teller[Fight]) -> Said:
    return (
        detail(f"Order: {', '.join(map(teller.world.name_of, event.order))}.")
        if event.anew
        else None
    )


@tells(events.Passed)
def passed(event: events.Passed, teller: Teller[Fight]) -> Said:
    return detail(f"{teller.name(event.who)} passes.")


@tells(events.Delayed)
def delayed(event: events.Delayed, teller: Teller[Fight]) -> Said:
    return f"{teller.name(event.who)} holds back."


@tells(events.CheckRolled)
def rolled(event: events.CheckRolled, teller: Teller[Fight]) -> Lines:
    check, actor = event.check, event.check.actor
    means = actor.by or spaced(actor.skill).title()
    yield f"{teller.name(actor.who)} {check.doing} with {means}."
    yield detail(_sum(actor, teller))
    yield detail(_sum(check.opposition, teller))
    redraws = [f"a redraw ({e.drawn_by})" for e in (actor, check.opposition) if e.may_redraw]
    if hints := [*redraws, *event.hints]:
        yield detail(f"On offer: {listed(hints)}.")


@tells(events.CheckSwayed)
def swayed(event: events.CheckSwayed, teller: Teller[Fight]) -> Lines:
    who = teller.name(event.effort.who) if event.effort.who else f"The {event.effort.side.label}"
    yield f"{who} {event.how}."
    yield detail(
        f"{_sum(event.effort, teller)} "
        f"It stands at {verdict(Outcome.of(event.margin), event.margin)}."
    )


@tells(events.CheckSettled)
def settled(event: events.CheckSettled, _: Teller[Fight]) -> Said:
    return f"{event.total} against {event.against}: {verdict(event.outcome, 0)}."


@tells(events.BoostsChanged)
def boosts(event: events.BoostsChanged, teller: Teller[Fight]) -> Said:
    return (
        f"{teller.name(event.who)} gains {'a boost' if event.by == 1 else f'{event.by} boosts'}."
        if event.by > 0
        else None
    )


@tells(events.ManaChanged)
def mana(event: events.ManaChanged, teller: Teller[Fight]) -> Said:
    return detail(f"{teller.name(event.who)} spends {-event.by} mana, and has {event.now}.")


@tells(events.PointsChanged)
def points(event: events.PointsChanged, teller: Teller[Fight]) -> Said:
    who = teller.name(event.who) if event.who else "The Autarch"
    verb = "gains" if event.by > 0 else "spends"
    return detail(f"{who} {verb} {counted(abs(event.by), 'fate point')}, and has {event.now}.")


@tells(events.CardsTaken)
def cards(event: events.CardsTaken, teller: Teller[Fight]) -> Said:
    taken = counted(len(event.cards), "stress card")
    return detail(
        f"{teller.name(event.who)} takes {taken} ({event.cause}): {', '.join(event.cards)}."
    )


@tells(events.Struck)
def struck(event: events.Struck, teller: Teller[Fight]) -> Said:
    stress = " ".join(filter(None, [str(event.stress), event.track, "stress"]))
    return f"{teller.name(event.who)} takes {stress}{f' ({event.cause})' if event.cause else ''}."


@tells(events.Absorbed)
def absorbed(event: events.Absorbed, teller: Teller[Fight]) -> Lines:
    who = teller.name(event.who)
    if event.boxes:
        yield detail(f"{who} marks {listed(f'{track} box {box}' for track, box in event.boxes)}.")
    for slot, text in event.consequences:
        yield f'{who} suffers a {slot.severity} consequence, "{text}".'


@tells(events.Left)
def left(event: events.Left, teller: Teller[Fight]) -> Said:
    return f"{teller.name(event.who)} {event.how}."


@tells(events.AspectMade)
def made(event: events.AspectMade, _: Teller[Fight]) -> Said:
    aspect = event.aspect
    if aspect.scope is Scope.CONSEQUENCE:
        return None
    invokes = f"{counted(aspect.invokes, 'free invoke')} for the {aspect.side.label}"
    return f'"{aspect.name}" comes into play, with {invokes}.'


@tells(events.AspectDrawnOn)
def drawn_on(event: events.AspectDrawnOn, _: Teller[Fight]) -> Said:
    return detail(f'"{event.name}" now has {counted(event.invokes, "free invoke")}.')


@tells(events.Burned)
def burned(event: events.Burned, _: Teller[Fight]) -> Said:
    return f'The heroes burn a free invoke of "{event.name}".'


@tells(events.AspectGone)
def gone(event: events.AspectGone, _: Teller[Fight]) -> Said:
    return f'"{event.name}" is gone.'


@tells(events.OpeningsChanged)
def openings(event: events.OpeningsChanged, teller: Teller[Fight]) -> Lines:
    for each in event.openings[-1:]:
        yield detail(f"{teller.name(each.who)} may now use {spaced(each.stunt).title()}.")


@tells(events.StuntUsed)
def used(event: events.StuntUsed, teller: Teller[Fight]) -> Said:
    return f"{teller.name(event.who)} uses {event.name.rstrip('!')}."


def _sum(effort: Effort, teller: Teller[Fight]) -> str:
    return capital(sum_of(effort, teller.name(effort.who) if effort.who else ""))
