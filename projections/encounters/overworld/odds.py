"""The exact chances of a war's rolls, which can fall in endless ways because sixes explode."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product

from warlog.domain.encounters.overworld.events.capture import EscapeTried
from warlog.domain.encounters.overworld.events.combat import Attacked
from warlog.domain.encounters.overworld.events.movement import PerilMet
from warlog.domain.encounters.overworld.events.strategy import StrategyTried
from warlog.domain.encounters.overworld.mechanics.dice import keep, total_bonus
from warlog.domain.encounters.overworld.pieces.listings import Success, defaults
from warlog.domain.encounters.overworld.pieces.throws import EXPLODES, THREATENS, Throw
from warlog.domain.model.game import Game
from warlog.projections.encounters.overworld.board import outcome
from warlog.projections.odds.chances import falls
from warlog.projections.odds.outcomes import Rehearse, WeightedOutcome

_FACES = range(1, EXPLODES + 1)
_PLAIN_FACE = 3
"""One that neither explodes nor threatens."""
_DOUBLE_ONE = Fraction(1, 36)
_NEVER = Fraction(0)
_ALWAYS = Fraction(1)


def ways(game: Game, rehearse: Rehearse) -> Iterator[WeightedOutcome]:
    """One playing shows what is added to the action's first roll."""
    for event in rehearse(first=_PLAIN_FACE, later=_PLAIN_FACE):
        match event:
            case Attacked():
                return _of_an_attack(event, defaults(game.book).damage)
            case EscapeTried():
                return _of_an_escape(event)
            case PerilMet():
                return _of_a_peril(event)
            case StrategyTried(throw=Throw() as throw):
                return _of_a_strategy(event, throw, game.book.all(Success).values())
    return iter(())


def _of_an_attack(event: Attacked, damage: int) -> Iterator[WeightedOutcome]:
    ours = event.attack.throw
    theirs = event.defence.throw
    win = beats(ours, theirs)
    loss = beats(theirs, ours)
    yield outcome([event.but(loser=theirs.who, damage=damage)]), win
    yield outcome([event.but(loser=ours.who, damage=damage)]), loss
    yield outcome([event.but(loser="")]), 1 - win - loss


def _of_an_escape(event: EscapeTried) -> Iterator[WeightedOutcome]:
    away = beats(event.flight, event.pursuit)
    yield outcome([event.but(escaped=True)]), away
    yield outcome([event.but(escaped=False)]), 1 - away


def _of_a_peril(event: PerilMet) -> Iterator[WeightedOutcome]:
    safe = _reaches(event.throw, event.peril.number)
    yield outcome([event.but(damage=0)]), safe
    yield outcome([event.but(damage=event.peril.damage)]), 1 - safe


def _of_a_strategy(
    event: StrategyTried, throw: Throw, successes: Iterable[Success]
) -> Iterator[WeightedOutcome]:
    better = _NEVER
    for success in sorted(successes, key=lambda each: each.lowest, reverse=True):
        reached = _reaches(throw, success.lowest)
        yield outcome([event.but(outcome=success.name)]), reached - better
        better = reached
    yield outcome([event.but(outcome="")]), 1 - better


def beats(ours: Throw, theirs: Throw) -> Fraction:
    """The chance that only they fail critically, or that neither does and we end higher."""
    lead = total_bonus(ours.modifiers) - total_bonus(theirs.modifiers)
    our_dice = _kept(ours)
    their_dice = _kept(theirs)
    we_have_a_total = sum(our_dice.values(), _NEVER)
    they_fail = 1 - sum(their_dice.values(), _NEVER)
    chance = we_have_a_total * they_fail
    for our_face, their_face in product(_FACES, repeat=2):
        both_kept = our_dice[our_face] * their_dice[their_face]
        chance += both_kept * _ends_higher(lead, our_face, their_face)
    return chance


def _reaches(throw: Throw, total: int) -> Fraction:
    needed = total - total_bonus(throw.modifiers)
    by_face = (chance * _ends_at_least(face, needed) for face, chance in _kept(throw).items())
    return sum(by_face, _NEVER)


def _kept(throw: Throw) -> dict[int, Fraction]:
    """The chance of keeping each face. What they leave over is that of a critical failure."""
    chances = dict.fromkeys(_FACES, _NEVER)
    for faces, chance in falls(len(throw.faces)):
        chances[keep(faces, throw.modifiers)] += chance
    chances[THREATENS] *= 1 - _DOUBLE_ONE
    return chances


def _ends_at_least(face: int, needed: int) -> Fraction:
    """The chance that a die showing this face comes to so much, once it has done exploding."""
    if face >= needed:
        return _ALWAYS
    if face != EXPLODES:
        return _NEVER
    # It takes so many sixes, of which this die is the first, and then a die above the rest.
    sixes, rest = divmod(needed - 1, EXPLODES)
    return Fraction(EXPLODES - rest, EXPLODES**sixes)


def _ends_higher(lead: int, ours: int, theirs: int) -> Fraction:
    """The chance that our die and our lead come to more than their die, from these two faces."""
    if theirs != EXPLODES:
        return _ends_at_least(ours, theirs - lead + 1)
    if ours != EXPLODES:
        return 1 - _ends_at_least(theirs, ours + lead)
    # Two more sixes leave the race as it stood, so the first pair of any other kind decides it.
    pairs = [pair for pair in product(_FACES, repeat=2) if pair != (EXPLODES, EXPLODES)]
    return sum((_ends_higher(lead, *pair) for pair in pairs), _NEVER) / len(pairs)
