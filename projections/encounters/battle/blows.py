"""Attacks, the answers to them, and harm."""

from typing import Any

from warlog.domain.core.english import counted
from warlog.domain.encounters.battle import attack, contest, defend, lopsided
from warlog.domain.encounters.battle.aiming import weapon_of
from warlog.domain.encounters.battle.blow import Answer, Attack
from warlog.domain.encounters.battle.contest import Upshot
from warlog.domain.encounters.battle.harm import Harmed
from warlog.domain.encounters.battle.individual import Weapon
from warlog.domain.encounters.battle.lines import Line
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.zone import Ground
from warlog.projections.encounters.battle.phrases import agreeing, arithmetic, compass, names
from warlog.projections.narration import Narrator, Said, Sentences, Wordings, detail

narrates = Wordings()

_ANSWERS = {Answer.PARRY: "parries", Answer.DODGE: "dodges", Answer.COUNTER: "counters"}

narrates.nothing_of(contest.DefenceEnded, contest.OpeningsLeft)


@narrates(attack.Charged)
def charged(event: attack.Charged, narrator: Narrator[Any]) -> Said:
    return f"{narrator.name(event.who)} throws off all guard and charges."


@narrates(contest.Attacked)
def attacked(event: contest.Attacked, narrator: Narrator[Battle]) -> Sentences:
    made = event.attack
    weapon = weapon_of(narrator.subject.roster[made.attacker], made.weapon)
    manner = " by surprise" if made.surprise else " from the flank" if made.flanked else ""
    article = "" if weapon.name.endswith("s") else "the "
    ending = "." if event.check.success else ", and misses."
    who, target = narrator.name(made.attacker), narrator.name(made.target)
    yield f"{who} attacks {target}{manner} with {article}{weapon.name}{ending}"
    yield from map(detail, (_distance(made, weapon), _flank(made), _cover(made)))
    yield arithmetic(narrator, event.check)


def _distance(made: Attack, weapon: Weapon) -> str:
    if weapon.range is None:
        return f"Distance {made.distance}, within reach {weapon.reach}."
    within = "within" if made.distance <= weapon.range.free else "long range: past"
    return f"Distance {made.distance}, {within} the free range of {weapon.range.free}."


def _flank(made: Attack) -> str:
    if made.surprise:
        return "Flanked, as by any surprise attack."
    if not made.lines:
        return "No flank within one area."
    point = f"the closest point, to the {compass(made.lines[0].to)},"
    verdict, lies = ("Flanked", "is") if made.flanked else ("Not flanked", "is not")
    return f"{verdict}: {point} {lies} behind the flank line."


def _cover(made: Attack) -> str:
    if not made.cover:
        return "No cover: all three lines are clear." if made.lines else "No cover."
    states = [_state(line) for line in made.lines]
    counts = (f"{counted(states.count(each), 'line')} {each}" for each in dict.fromkeys(states))
    return f"Cover: {', '.join(counts)}."


def _state(line: Line) -> str:
    return {
        Ground.OPEN: "clear",
        Ground.COVER: f"obscured at {line.at}",
        Ground.WALL: f"blocked by the wall at {line.at}",
    }[line.meets]


@narrates(contest.Contested)
def contested(event: contest.Contested, narrator: Narrator[Any]) -> Sentences:
    made = event.contest
    deed = _ANSWERS[made.answer] if made.check.success else f"fails to {made.answer}"
    yield f"{narrator.name(made.check.who)} {deed}."
    yield detail(f"{arithmetic(narrator, made.check).text} It costs the {made.paid}.")


@narrates(defend.Screened)
def screened(event: defend.Screened, narrator: Narrator[Any]) -> Sentences:
    yield f"{narrator.name(event.who)} screens, giving up the next action."
    later = f"Next round's card, the {event.card}," if event.card else "The next hand's first card"
    yield detail("This round's card is tilted." if event.this_round else f"{later} is tilted.")


@narrates(contest.AttackSettled)
def settled(event: contest.AttackSettled, narrator: Narrator[Any]) -> Sentences:
    if event.upshot is Upshot.CALLED_OFF:
        yield f"{narrator.name(event.attacker)} calls the attack off."
    elif event.against is not None:
        yield "The attack is stopped." if event.upshot is Upshot.STOPPED else "It is not enough."
        tie = ", and the earlier turn wins" if event.against == event.margin else ""
        yield detail(f"The defence's margin is {event.against} to {event.margin}{tie}.")


@narrates(attack.StuntTriggered)
def stunt(event: attack.StuntTriggered, narrator: Narrator[Any]) -> Said:
    note = f" {event.note.rstrip('.')}." if event.note else ""
    return (
        f"{narrator.name(event.who)} turns {event.stunt} on {narrator.name(event.against)}.{note}"
    )


@narrates(Harmed)
def harmed(event: Harmed, narrator: Narrator[Any]) -> Sentences:
    state = ", and is out" if event.out else ", and is injured" if event.gained else ""
    yield f"{narrator.name(event.who)} takes {sum(event.damage)} damage{state}."
    rolled = f"Effects {','.join(map(str, event.faces))} deal {'+'.join(map(str, event.damage))}. "
    overflow = f", and {event.overflow} overflow" if event.overflow else ""
    automatic = f": {counted(event.automatic, 'marker')} at once" if event.automatic else ""
    left = f"{counted(event.hits, 'hit')} left{overflow}{automatic}."
    yield detail(rolled + left if event.faces else left)
    if event.check:
        yield detail(f"{arithmetic(narrator, event.check).text} It needed margin {event.needed}.")


@narrates(lopsided.Struggled)
def struggled(event: lopsided.Struggled, narrator: Narrator[Any]) -> Sentences:
    who, success = narrator.name(event.check.who), event.check.success
    if event.pool is None:
        yield f"{who} leads the fight, and {'carries it' if success else 'is thrown back'}."
    else:
        yield f"{who} {'gains' if success else 'gives'} ground."
    pool = "" if event.pool is None else f" The pool is {event.pool}."
    yield detail(arithmetic(narrator, event.check).text + pool)


@narrates(lopsided.Felled)
def felled(event: lopsided.Felled, narrator: Narrator[Any]) -> Said:
    return f"{names(narrator, event.who)} {agreeing(event.who, 'is', 'are')} out."
