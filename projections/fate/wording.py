"""The words for what can happen in any Fate fight."""

from typing import Any

from warlog.domain.core.english import capital, counted, listed, signed, spaced
from warlog.domain.fate import events
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.checks import Effort, Outcome
from warlog.projections.fate.arithmetic import OUTCOMES, sum_of, verdict
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

_MOST_SKILLS_TOLD = 6

narrates = Wordings()

narrates.nothing_of(
    events.TurnBegan, events.TurnUsed, events.AgendaLeft, events.Remembered, events.FightRuled
)


def opening(event: events.FightOpened[Any], narrator: Narrator[Fight], what: str) -> Sentences:
    """For each kind's opening event. `what` starts the sentence: `A skirmish begins`."""
    heroes = [narrator.name(each.id) for each in event.heroes if not each.out]
    yield f"{what} for {listed(heroes)}, at difficulty {event.stakes.difficulty}."
    yield detail(f"The Autarch has {counted(event.autarch_points, 'fate point')}.")


def place(narrator: Narrator[Fight], id: str) -> str:
    """What a zone is called, in the fight that recorded the event."""
    return narrator.subject.place_name(id)


@narrates(events.Entered)
def entered(event: events.Entered, narrator: Narrator[Fight]) -> Sentences:
    who = event.character
    narrator.about.add(who.id)
    if who.is_hero:
        yield f"{who.name} joins the party."
    elif who.ours:
        yield f"{who.name} joins the heroes."
    elif event.late:
        yield f"{who.name} arrives to join the opposition."
    else:
        yield f"{who.name} stands against the heroes."
    abilities = ", ".join([*_ranks(who), *who.stunts]) or "no skills"
    yield detail(f"{who.name}, {who.tier}: {abilities}.")


@narrates(events.Returned)
def returned(event: events.Returned, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.who)} is back in the fight."


@narrates(events.Dismissed)
def dismissed(event: events.Dismissed, _: Narrator[Fight]) -> Narration:
    return f"{event.name} takes no part after all."


@narrates(events.Transformed)
def transformed(event: events.Transformed, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.character.id)} {event.how}." if event.how else None


@narrates(events.ZoneLaid)
def laid(event: events.ZoneLaid, _: Narrator[Fight]) -> Narration:
    held = f", with {listed(event.zone.obstacles)}" if event.zone.obstacles else ""
    return detail(f"A zone lies at {event.zone.title}{held}.")


@narrates(events.Moved)
def moved(event: events.Moved, narrator: Narrator[Fight]) -> Narration:
    if not event.zone:
        return f"{narrator.name(event.who)} steps away."
    who = narrator.name(event.who)
    where = place(narrator, event.zone)
    return detail(f"{who} is at {where}.") if event.placed else f"{who} moves to {where}."


@narrates(events.OrderSet)
def order(event: events.OrderSet, narrator: Narrator[Fight]) -> Narration:
    if not event.anew:
        return None
    names = ", ".join(map(narrator.world.name_of, event.order))
    return detail(f"Order: {names}.")


@narrates(events.Passed)
def passed(event: events.Passed, narrator: Narrator[Fight]) -> Narration:
    return detail(f"{narrator.name(event.who)} passes.")


@narrates(events.Delayed)
def delayed(event: events.Delayed, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.who)} holds back."


@narrates(events.CheckRolled)
def rolled(event: events.CheckRolled, narrator: Narrator[Fight]) -> Sentences:
    check = event.check
    actor = check.actor
    means = actor.by or spaced(actor.skill).title()
    yield f"{narrator.name(actor.who)} {check.doing} with {means}."
    yield detail(_sum(actor, narrator))
    yield detail(_sum(check.opposition, narrator))
    efforts = (actor, check.opposition)
    redraws = [f"a redraw ({effort.drawn_by})" for effort in efforts if effort.may_redraw]
    if hints := [*redraws, *event.hints]:
        yield detail(f"On offer: {listed(hints)}.")


@narrates(events.CheckChanged)
def check_changed(event: events.CheckChanged, narrator: Narrator[Fight]) -> Sentences:
    who = narrator.name(event.effort.who) if event.effort.who else f"The {event.effort.side.label}"
    yield f"{who} {event.how}."
    standing = verdict(Outcome.of(event.margin), event.margin)
    yield detail(f"{_sum(event.effort, narrator)} It stands at {standing}.")


@narrates(events.DefenceChosen)
def defence_chosen(event: events.DefenceChosen, narrator: Narrator[Fight]) -> Narration:
    defence = event.defence
    means = spaced(defence.stunt or defence.skill).title()
    return detail(f"{narrator.name(defence.who)} will defend with {means}.")


@narrates(events.CheckSettled)
def settled(event: events.CheckSettled, _: Narrator[Fight]) -> Narration:
    return f"{event.total} against {event.against}: {OUTCOMES[event.outcome]}."


@narrates(events.BoostsChanged)
def boosts(event: events.BoostsChanged, narrator: Narrator[Fight]) -> Narration:
    if event.by <= 0:
        return None
    gained = "a boost" if event.by == 1 else f"{event.by} boosts"
    return f"{narrator.name(event.who)} gains {gained}."


@narrates(events.ManaChanged)
def mana(event: events.ManaChanged, narrator: Narrator[Fight]) -> Narration:
    spent = f"{-event.by} mana (doubled)" if event.doubled else f"{-event.by} mana"
    return detail(f"{narrator.name(event.who)} spends {spent}, and has {event.now}.")


@narrates(events.PointsChanged)
def points(event: events.PointsChanged, narrator: Narrator[Fight]) -> Narration:
    who = narrator.name(event.who) if event.who else "The Autarch"
    verb = "gains" if event.by > 0 else "spends"
    return detail(f"{who} {verb} {counted(abs(event.by), 'fate point')}, and has {event.now}.")


@narrates(events.CardsTaken)
def cards(event: events.CardsTaken, narrator: Narrator[Fight]) -> Narration:
    taken = counted(len(event.cards), "stress card")
    faces = ", ".join(event.cards)
    return detail(f"{narrator.name(event.who)} takes {taken} ({event.cause}): {faces}.")


@narrates(events.Struck)
def struck(event: events.Struck, narrator: Narrator[Fight]) -> Narration:
    stress = f"{event.track} stress" if event.track else "stress"
    cause = f" ({event.cause})" if event.cause else ""
    return f"{narrator.name(event.who)} takes {event.stress} {stress}{cause}."


@narrates(events.Unharmed)
def unharmed(event: events.Unharmed, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.who)} takes no stress ({event.cause})."


@narrates(events.AspectForfeited)
def forfeited(event: events.AspectForfeited, narrator: Narrator[Fight]) -> Sentences:
    yield f"{narrator.name(event.foe)} uses {event.power.rstrip('!')}."
    yield f"{narrator.name(event.who)} is changed for good, and must rewrite one aspect."
    yield detail(f"`hero aspect {event.who}` words it.")


@narrates(events.Absorbed)
def absorbed(event: events.Absorbed, narrator: Narrator[Fight]) -> Sentences:
    who = narrator.name(event.who)
    if boxes := [f"{track} box {box}" for track, box in event.boxes]:
        yield detail(f"{who} marks {listed(boxes)}.")
    for slot, text in event.consequences:
        yield f'{who} suffers a {slot.severity} consequence, "{text}".'


@narrates(events.Left)
def left(event: events.Left, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.who)} {event.how}."


@narrates(events.AspectMade)
def made(event: events.AspectMade, _: Narrator[Fight]) -> Narration:
    aspect = event.aspect
    if aspect.scope is Scope.CONSEQUENCE:
        return None
    if not aspect.invokes:
        return f'"{aspect.name}" comes into play.'
    invokes = f"{counted(aspect.invokes, 'free invoke')} for the {aspect.side.label}"
    return f'"{aspect.name}" comes into play, with {invokes}.'


@narrates(events.AspectDrawnOn)
def drawn_on(event: events.AspectDrawnOn, _: Narrator[Fight]) -> Narration:
    return detail(f'"{event.name}" now has {counted(event.invokes, "free invoke")}.')


@narrates(events.Burned)
def burned(event: events.Burned, _: Narrator[Fight]) -> Narration:
    return f'The heroes burn a free invoke of "{event.name}".'


@narrates(events.AspectGone)
def gone(event: events.AspectGone, _: Narrator[Fight]) -> Narration:
    return f'"{event.name}" is gone.'


@narrates(events.OpeningsChanged)
def openings(event: events.OpeningsChanged, narrator: Narrator[Fight]) -> Narration:
    if not event.openings:
        return None
    latest = event.openings[-1]
    return detail(f"{narrator.name(latest.who)} may now use {spaced(latest.stunt).title()}.")


@narrates(events.StuntUsed)
def used(event: events.StuntUsed, narrator: Narrator[Fight]) -> Narration:
    return f"{narrator.name(event.who)} uses {event.name.rstrip('!')}."


def _sum(effort: Effort, narrator: Narrator[Fight]) -> str:
    name = narrator.name(effort.who) if effort.who else ""
    return capital(sum_of(effort, name))


def _ranks(who: Character) -> list[str]:
    if who.flat is not None:
        return [f"every skill {signed(who.flat)}"]
    best = list(who.skills)[:_MOST_SKILLS_TOLD]
    return [f"{skill.title()} {signed(rank)}" for skill, rank in best]
