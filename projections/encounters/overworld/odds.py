"""The exact chances of a war's rolls, which can fall in endless ways because sixes explode."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from warlog.domain.encounters.overworld.arrival import PerilMet
from warlog.domain.encounters.overworld.attack import Attacked
from warlog.domain.encounters.overworld.escape import EscapeTried
from warlog.domain.encounters.overworld.figures import Success, defaults
from warlog.domain.encounters.overworld.rolling import EXPLODES, THREATENS, Throw, keep
from warlog.domain.encounters.overworld.strategy import StrategyTried
from warlog.domain.model.game import Game
from warlog.projections.encounters.overworld.board import outcome
from warlog.projections.odds.chances import falls
from warlog.projections.odds.ways import Rehearse, Way

_FACES = range(1, EXPLODES + 1)
_DOUBLE_ONE = Fraction(1, 36)


def ways(game: Game, rehearse: Rehearse) -> Iterator[Way]:
    """One playing shows what is added to the action's first roll."""
    for event in rehearse(first=3, later=3):
        match event:
            case Attacked():
                return _of_an_attack(event, defaults(game.book).damage)
            case EscapeTried():
                return _of_an_escape(event)
            case PerilMet():
                return _of_a_peril(event)
            case StrategyTried(throw=Throw() as throw):
                return _of_a_strategy(event, throw, list(game.book.all(Success).values()))
    return iter(())


def _of_an_attack(event: Attacked, damage: int) -> Iterator[Way]:
    ours, theirs = event.attack.throw, event.defence.throw
    win, loss = _beats(ours, theirs), _beats(theirs, ours)
    for loser, chance in ((theirs.who, win), (ours.who, loss), ("", 1 - win - loss)):
        yield outcome([event.but(loser=loser, damage=damage)]), chance


def _of_an_escape(event: EscapeTried) -> Iterator[Way]:
    away = _beats(event.flight, event.pursuit)
    yield outcome([event.but(escaped=True)]), away
    yield outcome([event.but(escaped=False)]), 1 - away


def _of_a_peril(event: PerilMet) -> Iterator[Way]:
    safe = _reaches(event.throw, event.peril.number)
    yield outcome([event.but(damage=0)]), safe
    yield outcome([event.but(damage=event.peril.damage)]), 1 - safe


def _of_a_strategy(event: StrategyTried, throw: Throw, successes: list[Success]) -> Iterator[Way]:
    better = Fraction(0)
    for success in sorted(successes, key=lambda each: -each.lowest):
        reached = _reaches(throw, success.lowest)
        yield outcome([event.but(outcome=success.name)]), reached - better
        better = reached
    yield outcome([event.but(outcome="")]), 1 - better


def _beats(ours: Throw, theirs: Throw) -> Fraction:
    lead, our_dice, their_dice = _bonus(ours) - _bonus(theirs), _kept(ours), _kept(theirs)
    only_they_fail = sum(our_dice.values()) * (1 - sum(their_dice.values()))
    higher = (
        our_dice[our_face] * their_dice[their_face] * _ends_higher(lead, our_face, their_face)
        for our_face, their_face in product(_FACES, repeat=2)
    )
    return sum(higher, Fraction(only_they_fail))


def _reaches(throw: Throw, total: int) -> Fraction:
    needed = total - _bonus(throw)
    each = (chance * _ends_at_least(face, needed) for face, chance in _kept(throw).items())
    return sum(each, Fraction(0))


def _bonus(throw: Throw) -> int:
    return sum(each.bonus for each in throw.modifiers)


def _kept(throw: Throw) -> dict[int, Fraction]:
    """The chance of keeping each face. What they leave over is that of a critical failure."""
    chances = dict.fromkeys(_FACES, Fraction(0))
    for faces, chance in falls(len(throw.faces)):
        chances[keep(faces, throw.modifiers)] += chance
    chances[THREATENS] *= 1 - _DOUBLE_ONE
    return chances


def _ends_at_least(face: int, needed: int) -> Fraction:
    """The chance that a die showing this face comes to so much, once it has done exploding."""
    if face >= needed or face != EXPLODES:
        return Fraction(face >= needed)
    sixes, short = divmod(needed - 1, EXPLODES)
    return Fraction(EXPLODES - short, EXPLODES**sixes)


def _ends_higher(lead: int, ours: int, theirs: int) -> Fraction:
    if theirs != EXPLODES:
        return _ends_at_least(ours, theirs - lead + 1)
    if ours != EXPLODES:
        return 1 - _ends_at_least(theirs, ours + lead)
    # Two more sixes leave the race as it stood, so the first pair of any other kind decides it.
    pairs = [pair for pair in product(_FACES, repeat=2) if pair != (EXPLODES, EXPLODES)]
    return sum((_ends_higher(lead, *pair) for pair in pairs), Fraction(0)) / len(pairs)
