"""The words for attacks, the answers to them, and harm."""

from collections import Counter
from collections.abc import Iterator

from warlog.domain.core.english import counted
from warlog.domain.encounters.battle.events import attacks as events
from warlog.domain.encounters.battle.pieces.blow import Answer, DeclaredAttack, SightLine, Upshot
from warlog.domain.encounters.battle.pieces.weapon import Weapon
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.state import Battle
from warlog.projections.encounters.battle.phrases import arithmetic, compass, joined
from warlog.projections.narration import (
    Narration,
    Narrator,
    Sentence,
    Sentences,
    Wordings,
    detail,
    secret,
)

narrates = Wordings()
narrates.nothing_of(events.DefenceEnded, events.OpeningsLeft)

_ANSWERS = {Answer.PARRY: "parries", Answer.DODGE: "dodges", Answer.COUNTER: "counters"}


@narrates(events.Charged)
def charged(event: events.Charged, narrator: Narrator[Battle]) -> Narration:
    return f"{narrator.name(event.who)} throws off all guard and charges."


@narrates(events.Attacked)
def attacked(event: events.Attacked, narrator: Narrator[Battle]) -> Sentences:
    attack = event.attack
    who = narrator.name(attack.attacker)
    target = narrator.name(attack.target)
    weapon = narrator.subject.roster[attack.attacker].find_weapon(attack.weapon)
    article = "" if weapon.name.endswith("s") else "the "
    ending = "." if event.check.success else ", and misses."
    yield f"{who} attacks {target}{_manner(attack)} with {article}{weapon.name}{ending}"
    if attack.ruled:
        defence = f", and {target} defends with {attack.defence}" if attack.defence else ""
        yield detail(f"The table allows it{defence}.")
    yield detail(_distance(attack, weapon))
    yield detail(_flank(attack))
    yield detail(_cover(attack))
    yield detail(arithmetic(narrator, event.check))


def _manner(attack: DeclaredAttack) -> str:
    if attack.surprise:
        return " by surprise"
    return " from the flank" if attack.flanked else ""


def _distance(attack: DeclaredAttack, weapon: Weapon) -> str:
    if attack.distance > weapon.furthest:
        limit = "range" if weapon.range else "reach"
        return f"Distance {attack.distance}, beyond {limit} {weapon.furthest}."
    if weapon.range is None:
        return f"Distance {attack.distance}, within reach {weapon.reach}."
    within = "long range: past" if weapon.is_long_range(attack.distance) else "within"
    return f"Distance {attack.distance}, {within} the free range of {weapon.range.free}."


def _flank(attack: DeclaredAttack) -> str:
    if attack.surprise:
        return "Flanked, as by any surprise attack."
    if not attack.lines:
        return "No flank within one area."
    point = f"the closest point, to the {compass(attack.lines[0].to)},"
    if attack.flanked:
        return f"Flanked: {point} is behind the flank line."
    return f"Not flanked: {point} is not behind the flank line."


def _cover(attack: DeclaredAttack) -> str:
    if not attack.lines:
        return "No cover."
    if not attack.cover:
        return "No cover: all three lines are clear."
    states = Counter(_state(sight_line) for sight_line in attack.lines)
    counts = [f"{counted(count, 'line')} {state}" for state, count in states.items()]
    return f"Cover: {', '.join(counts)}."


def _state(sight_line: SightLine) -> str:
    if sight_line.meets is Ground.WALL:
        return f"blocked by the wall at {sight_line.at}"
    if sight_line.meets is Ground.COVER:
        return f"obscured at {sight_line.at}"
    return "clear"


@narrates(events.Contested)
def contested(event: events.Contested, narrator: Narrator[Battle]) -> Sentences:
    contest = event.contest
    deed = _ANSWERS[contest.answer] if contest.check.success else f"fails to {contest.answer}"
    yield f"{narrator.name(contest.check.who)} {deed}."
    cost = "The table allows it freely." if contest.free else f"It costs the {contest.paid}."
    yield detail(f"{arithmetic(narrator, contest.check)} {cost}")


@narrates(events.Screened)
def screened(event: events.Screened, narrator: Narrator[Battle]) -> Sentences:
    yield f"{narrator.name(event.who)} screens, giving up the next action."
    if event.this_round:
        yield detail("This round's card is tilted.")
    elif event.card:
        yield detail(f"Next round's card, the {event.card}, is tilted.")
    else:
        yield detail("The next hand's first card is tilted.")


@narrates(events.AttackSettled)
def settled(event: events.AttackSettled, narrator: Narrator[Battle]) -> Sentences:
    if event.upshot is Upshot.CALLED_OFF:
        yield f"{narrator.name(event.attacker)} calls the attack off."
    elif event.against is not None:
        yield "The attack is stopped." if event.upshot is Upshot.STOPPED else "It is not enough."
        tie = ", and the earlier turn wins" if event.against == event.margin else ""
        yield detail(f"The defence's margin is {event.against} to {event.margin}{tie}.")


@narrates(events.StuntTriggered)
def stunt_triggered(event: events.StuntTriggered, narrator: Narrator[Battle]) -> Narration:
    who = narrator.name(event.who)
    victim = narrator.name(event.against)
    note = f" {event.note.rstrip('.')}." if event.note else ""
    return f"{who} turns {event.stunt} on {victim}.{note}"


@narrates(events.Harmed)
def harmed(event: events.Harmed, narrator: Narrator[Battle]) -> Sentences:
    who = narrator.name(event.who)
    if event.who in narrator.subject.aliases():
        yield f"{who} takes {sum(event.damage)} damage, in hiding."
        for sentence in _harm_working(event, narrator):
            yield secret(sentence.text)
    else:
        yield f"{who} takes {sum(event.damage)} damage{_injury(event)}."
        yield from _harm_working(event, narrator)


def _harm_working(event: events.Harmed, narrator: Narrator[Battle]) -> Iterator[Sentence]:
    yield detail(_damage_working(event))
    if event.check:
        yield detail(f"{arithmetic(narrator, event.check)} It needed margin {event.needed}.")


def _injury(event: events.Harmed) -> str:
    if event.out:
        return ", and is out"
    return ", and is injured" if event.gained else ""


def _damage_working(event: events.Harmed) -> str:
    working = ""
    if event.faces:
        working += f"Effects {joined(event.faces, ',')} deal {joined(event.damage, '+')}. "
    working += f"{counted(event.hits, 'hit')} left"
    if event.overflow:
        working += f", and {event.overflow} overflow"
    if event.automatic:
        working += f": {counted(event.automatic, 'marker')} at once"
    return f"{working}."
