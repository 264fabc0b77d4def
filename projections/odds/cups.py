"""Dice that fall as a rehearsal wants them to."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import chain, repeat
from typing import NamedTuple

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.draws import FATE_DICE, FATE_VALUES, Draw, undrawn
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.dice.typed import TypedDice
from warlog.projections.odds.chances import count_falls, falls

_FATE_SIGNS = {-1: "-", 0: "0", 1: "+"}


class TooManyWays(Exception):
    """The dice can fall in more ways than there is time to play."""


class _Fall(NamedTuple):
    faces: str
    """As they would be typed."""
    chance: Fraction


class LoadedDice(Dice):
    """Six-sided dice that all show one face in the first roll, and another in every later one."""

    def __init__(
        self, first: int, later: int, typed: TypedDice, seed: int, discards: list[str] | None
    ) -> None:
        super().__init__(typed, seed=seed, discards=discards)
        self._faces = chain([first], repeat(later))

    def d6(
        self, label: str, purpose: Purpose, count: int, *, more: bool = False, reason: str = ""
    ) -> tuple[int, ...]:
        return (next(self._faces),) * count


class BranchingDice(Dice):
    """At each roll it takes the fall that its path says, or else the first, as if typed."""

    def __init__(
        self, path: list[int], most: int, typed: TypedDice, seed: int, discards: list[str] | None
    ) -> None:
        super().__init__(typed, seed=seed, discards=discards)
        self._path = path
        self._most = most
        self.widths: list[int] = []
        """In how many ways each roll so far could have fallen."""
        self.chance = Fraction(1)
        """That they would all fall as they did."""

    def untried_paths(self) -> Iterator[list[int]]:
        """The other falls of each roll that came after the end of the path."""
        taken = list(self._path)
        for width in self.widths[len(self._path) :]:
            for other in range(1, width):
                yield [*taken, other]
            taken.append(0)

    def d6(
        self, label: str, purpose: Purpose, count: int, *, more: bool = False, reason: str = ""
    ) -> tuple[int, ...]:
        if count_falls(count) > self._most:
            raise TooManyWays
        if count:
            ways = [_Fall(",".join(map(str, dice)), chance) for dice, chance in falls(count)]
            self._branch(label, ways)
        return super().d6(label, purpose, count, more=more, reason=reason)

    def fate(
        self,
        label: str,
        purpose: Purpose,
        *,
        faces: bool = False,
        symbols: bool = False,
        reason: str = "",
    ) -> Draw:
        def what_matters(draw: Draw) -> object:
            its_faces = draw.faces if faces else None
            its_symbols = (draw.suns, draw.moons) if symbols else None
            return draw.value, its_faces, its_symbols

        self._branch(label, self._distinct_draws(FATE_DICE, what_matters))
        return super().fate(label, purpose, faces=faces, symbols=symbols, reason=reason)

    def symbols(
        self, label: str, purpose: Purpose, count: int = FATE_DICE, *, reason: str = ""
    ) -> Draw:
        ways = self._distinct_draws(count, lambda draw: (draw.suns, draw.moons, draw.eclipse))
        self._branch(label, ways)
        return super().symbols(label, purpose, count, reason=reason)

    def _distinct_draws(self, count: int, what_matters: Callable[[Draw], object]) -> list[_Fall]:
        """Draws that differ in nothing that matters are played once."""
        distinct: dict[object, _Fall] = {}
        for draw, chance in self._every_draw(count):
            key = what_matters(draw)
            so_far = distinct[key].chance if key in distinct else 0
            distinct[key] = _Fall(str(draw), so_far + chance)
        return list(distinct.values())

    def _every_draw(self, count: int) -> Iterator[tuple[Draw, Fraction]]:
        if self.discards is None:
            for dice, chance in falls(count, FATE_VALUES):
                yield Draw.parse("".join(_FATE_SIGNS[die] for die in dice)), chance
        else:
            cards = undrawn(self.discards)
            for card in cards:
                yield card, Fraction(1, len(cards))

    def _branch(self, label: str, ways: list[_Fall]) -> None:
        """A roll that the table typed has fallen already."""
        if typed := self._typed.take(label):
            faces = typed.faces
        else:
            depth = len(self.widths)
            chosen = self._path[depth] if depth < len(self._path) else 0
            faces, chance = ways[chosen]
            self.widths.append(len(ways))
            self.chance *= chance
        self._typed.put_back(label, faces)
