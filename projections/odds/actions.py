"""The chances of an action, found by playing it with the real rules for every fall of the dice."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import chain, repeat
from math import comb, prod
from typing import NamedTuple

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.draws import Draw, deck
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.dice.typed import TypedDice
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.options import Randomizer
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.play import play
from warlog.domain.rules.commands import Command, Rolling
from warlog.projections.encounters import board_of
from warlog.projections.odds.chances import falls
from warlog.projections.odds.ways import Events, Way

MOST_PLAYINGS, SAMPLES = 1400, 1000

Fall = tuple[str, Fraction]


class Odds(NamedTuple):
    measures: dict[str, dict[int | str, Fraction]]
    samples: int
    """0 if they are exact."""


class _TooMany(Exception):
    pass


def odds_of(game: Game, command: Command) -> Odds:
    """It never touches the campaign's own dice, nor reads its seed."""
    if game.world.encounter is None:
        raise Refused("No encounter is running. `odds check` and `odds plan` need none.")
    rehearsal = _Rehearsal(
        game, command.but(ok=True) if "ok" in type(command).model_fields else command
    )
    try:
        return Odds(_summed(_worked_out(game, command, rehearsal) or rehearsal.every_way()), 0)
    except _TooMany:
        return Odds(_summed(rehearsal.at_random()), SAMPLES)


def _worked_out(game: Game, command: Command, rehearsal: "_Rehearsal") -> list[Way]:
    """A kind whose dice fall in too many ways to play has an `odds` module that sums them."""
    assert game.world.encounter
    module = f"warlog.projections.encounters.{game.world.encounter.kind}.odds"
    if not find_spec(module) or (isinstance(command, Rolling) and command.dice):
        return []
    return list(import_module(module).ways(game, rehearsal.with_faces))


class _Rehearsal:
    def __init__(self, game: Game, command: Command) -> None:
        assert game.world.encounter
        self._book, self._command = game.book, command
        self._outcome = board_of(game.world.encounter.kind).outcome
        self._saved = {each.address: (type(each), each.model_dump_json()) for each in game.world}
        self._copies = {
            address: kind.model_validate_json(s) for address, (kind, s) in self._saved.items()
        }

    def with_faces(self, *, first: int, later: int) -> Events:
        return self._play(partial(_Loaded, first, later), seed=-1)[0]

    def every_way(self) -> Iterator[Way]:
        waiting: list[list[int]] = [[]]
        for _ in range(MOST_PLAYINGS):
            if not waiting:
                return
            path = waiting.pop()
            events, dice = self._play(partial(_Branching, path), seed=-1)
            assert isinstance(dice, _Branching)
            if prod(dice.widths) > MOST_PLAYINGS:
                raise _TooMany
            yield self._outcome(events), dice.weight
            for depth in range(len(path), len(dice.widths)):
                taken = [*path, *[0] * (depth - len(path))]
                waiting += [[*taken, other] for other in range(1, dice.widths[depth])]
        if waiting:
            raise _TooMany

    def at_random(self) -> Iterator[Way]:
        for sample in range(SAMPLES):
            events, _ = self._play(Dice, seed=-sample - 1)
            yield self._outcome(events), Fraction(1, SAMPLES)

    def _play(self, cup: Callable[..., Dice], seed: int) -> tuple[Events, Dice]:
        game = Game(World(self._copies.values()), self._book)
        typed = TypedDice(
            self._command.dice if isinstance(self._command, Rolling) else (), game.world.names
        )
        uses_deck = game.campaign.options.randomizer is Randomizer.DECK
        dice = cup(typed=typed, seed=seed, discards=game.campaign.discards if uses_deck else None)
        versions = {address: each.version for address, each in self._copies.items()}
        try:
            events = play(game, self._command, dice=dice).events
        finally:
            for address, (kind, saved) in self._saved.items():
                if self._copies[address].version != versions[address]:
                    self._copies[address] = kind.model_validate_json(saved)
        return [each.event for each in events], dice


class _Loaded(Dice):
    """Six-sided dice that all show one face in the first roll, and another in every later one."""

    def __init__(
        self, first: int, later: int, typed: TypedDice, seed: int, discards: list[str] | None
    ) -> None:
        super().__init__(typed, seed=seed, discards=discards)
        self._faces = chain([first], repeat(later))

    def d6(
        self, label: str, purpose: Purpose, count: int, *, more: bool = False
    ) -> tuple[int, ...]:
        return (next(self._faces),) * count


class _Branching(Dice):
    """At each roll it takes the fall that its path says, or else the first, as if typed."""

    def __init__(
        self, path: list[int], typed: TypedDice, seed: int, discards: list[str] | None
    ) -> None:
        super().__init__(typed, seed=seed, discards=discards)
        self._path = path
        self.widths: list[int] = []
        self.weight = Fraction(1)

    def d6(
        self, label: str, purpose: Purpose, count: int, *, more: bool = False
    ) -> tuple[int, ...]:
        if comb(count + 5, 5) > MOST_PLAYINGS:
            raise _TooMany
        if count:
            self._branch(
                label, [(",".join(map(str, dice)), weight) for dice, weight in falls(count)]
            )
        return super().d6(label, purpose, count, more=more)

    def fate(
        self, label: str, purpose: Purpose, *, faces: bool = False, symbols: bool = False
    ) -> Draw:
        self._branch(
            label,
            self._draws(4, lambda d: (d.value, faces and d.faces, symbols and (d.suns, d.moons))),
        )
        return super().fate(label, purpose, faces=faces, symbols=symbols)

    def symbols(self, label: str, purpose: Purpose, count: int = 4) -> Draw:
        self._branch(label, self._draws(count, lambda draw: (draw.suns, draw.moons, draw.eclipse)))
        return super().symbols(label, purpose, count)

    def _draws(self, count: int, matters: Callable[[Draw], object]) -> list[Fall]:
        """Draws that differ in nothing that matters are played once."""
        if self.discards is None:
            written = (
                ("".join("-0+"[n + 1] for n in dice), w) for dice, w in falls(count, (-1, 0, 1))
            )
            draws = [(Draw.parse(faces), weight) for faces, weight in written]
        else:
            cards = [card for faces, card in deck().items() if faces not in self.discards]
            draws = [(card, Fraction(1, len(cards))) for card in cards]
        alike: dict[object, Fall] = {}
        for draw, weight in draws:
            alike[matters(draw)] = (
                str(draw),
                weight + alike.get(matters(draw), ("", Fraction(0)))[1],
            )
        return list(alike.values())

    def _branch(self, label: str, ways: list[Fall]) -> None:
        if (faces := self._typed.take(label)) is None:
            depth = len(self.widths)
            faces, weight = ways[self._path[depth] if depth < len(self._path) else 0]
            self.widths.append(len(ways))
            self.weight *= weight
        self._typed.put_back(label, faces)


def _summed(ways: Iterable[Way]) -> dict[str, dict[int | str, Fraction]]:
    measures: defaultdict[str, dict[int | str, Fraction]] = defaultdict(dict)
    for outcome, weight in ways:
        if not weight:
            continue
        for name, value in outcome.items():
            measures[name][value] = measures[name].get(value, 0) + weight
    if not measures:
        raise Refused("That action rolls for nothing, so it has no odds.")
    return dict(measures)
