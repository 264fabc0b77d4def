"""The one place where a rule gets a roll."""

from collections.abc import Callable, Iterable, Sequence

from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.dice.draws import Draw, deck
from warlog.domain.core.dice.rolls import Purpose, Roll, RollKind, RollsWanted, WantedRoll
from warlog.domain.core.dice.typed import TypedDice
from warlog.domain.core.english import counted, listed
from warlog.domain.core.errors import Refused, Unreadable


class Dice:
    """The rolls of one command. Typed faces come first, then those of an earlier playing.

    Any other roll depends only on the seed and on how many rolls the campaign has made.
    """

    def __init__(
        self,
        typed: TypedDice,
        *,
        seed: int,
        made: int = 0,
        by_hand: bool = False,
        discards: Iterable[str] | None = None,
        earlier: Sequence[Roll] = (),
    ) -> None:
        self.rolls: list[Roll] = []
        self.discards = None if discards is None else list(discards)
        """The faces of the cards drawn since the last shuffle, or None when dice are used."""
        self._typed, self._seed, self._made, self._by_hand = typed, seed, made, by_hand
        self._earlier = list(earlier)
        self._wanted: list[WantedRoll] = []
        self._before_wanted = 0

    def d6(
        self, label: str, purpose: Purpose, count: int, *, more: bool = False
    ) -> tuple[int, ...]:
        """With `more`, a typed list may be longer, and its rest fills the label's next rolls."""
        if count == 0:
            return ()
        what = counted(count, "six-sided die", "six-sided dice")

        def fit(faces: str) -> str:
            pips = _numbers(faces, label, highest=6)
            if more and len(pips) > count:
                self._typed.put_back(label, _written(pips[count:]))
            elif len(pips) != count:
                raise Refused(f"The roll for {label} is {what}, and {faces} is {len(pips)}.")
            return _written(pips[:count])

        def roll(chance: Chance, kept: str) -> str:
            pips = [*_numbers(kept, label, highest=6)] if kept else []
            return _written([*pips, *(chance.below(6) + 1 for _ in range(count))][:count])

        stand_in = _written([3] * count)
        wanted = WantedRoll(label, RollKind.D6, purpose, what)
        return _numbers(self._roll(wanted, fit, roll, stand_in), label, highest=6)

    def fate(
        self, label: str, purpose: Purpose, *, faces: bool = False, symbols: bool = False
    ) -> Draw:
        """A Fate roll. A typed total is enough, unless the rule reads its `faces` or `symbols`."""

        def enough(draw: Draw) -> bool:
            return bool(draw.faces) or not (faces or (symbols and not draw.card))

        return self._draw(label, RollKind.FATE, purpose, 4, enough)

    def symbols(self, label: str, purpose: Purpose, count: int = 4) -> Draw:
        """A card or some Fate dice, read for suns and moons."""
        return self._draw(
            label, RollKind.SYMBOLS, purpose, count, lambda draw: bool(draw.faces or draw.card)
        )

    def cards(self, label: str, count: int, highest: int, *, secret: bool) -> tuple[int, ...]:
        """A hand of different numbers from 1 up."""
        what = f"{count} different numbers from 1 to {highest}"

        def fit(faces: str) -> str:
            hand = _numbers(faces, label, highest)
            if not len(hand) == len(set(hand)) == count:
                raise Refused(f"The hand for {label} is {what}, and {faces} is not.")
            return _written(hand)

        def roll(chance: Chance, kept: str) -> str:
            return kept or _written(chance.shuffled(range(1, highest + 1))[:count])

        stand_in = _written(range(1, count + 1))
        wanted = WantedRoll(label, RollKind.CARDS, Purpose.TURN_ORDER, what)
        hand = self._roll(wanted, fit, roll, stand_in, secret=secret)
        return _numbers(hand, label, highest)

    def shuffle(self) -> Chance:
        """Chance for what no table would roll, such as a made-up map. It is never asked for."""
        kept = self._take_earlier("shuffle", RollKind.SHUFFLE)
        typed = any(each.label == "shuffle" for each in self._typed.left)
        given = self._typed.take("shuffle") if typed else kept and kept.faces
        key = given or str(self._chance().below(10**9))
        self.rolls.append(Roll(label="shuffle", kind=RollKind.SHUFFLE, faces=key, secret=True))
        return Chance(key)

    def reshuffle(self) -> None:
        if self.discards:
            self.discards.clear()

    def require_wanted(self) -> None:
        if self._wanted:
            typed = [*self.rolls[: self._before_wanted], *self._typed.left]
            raise RollsWanted(self._wanted, [str(each) for each in typed])

    def require_all_used(self) -> None:
        if self._typed.left:
            labels = dict.fromkeys(roll.label for roll in self.rolls if roll.label != "shuffle")
            rolled = f"The rolls here are for {listed(labels)}" if labels else "Nothing is rolled"
            raise Refused(f"The dice {listed(self._typed.left)} fit no roll. {rolled}.")

    def _draw(
        self,
        label: str,
        kind: RollKind,
        purpose: Purpose,
        count: int,
        enough: Callable[[Draw], bool],
    ) -> Draw:
        what = f"{count} Fate dice" if self.discards is None else "a Fate card"

        def fit(faces: str) -> str:
            draw = Draw.parse(faces)
            if not enough(draw) or (draw.faces and len(draw.faces) != (4 if draw.card else count)):
                like = "++0-"[:count]
                needs = counted(count, "face")
                raise Refused(f"The roll for {label} needs {needs}, like {like}, not {faces}.")
            return str(draw)

        def roll(chance: Chance, kept: str) -> str:
            if kept and enough(Draw.parse(kept)):
                return kept
            if self.discards is None:
                return "".join(chance.choice("+0-") for _ in range(count))
            return str(deck()[chance.choice([c for c in deck() if c not in self.discards])])

        wanted = WantedRoll(label, kind, purpose, what)
        draw = Draw.parse(self._roll(wanted, fit, roll, "0" * count))
        if self.discards is not None and draw.card and draw.faces not in ("", *self.discards):
            self.discards.append(draw.faces)
            if len(self.discards) == len(deck()):
                self.reshuffle()
        return draw

    def _roll(
        self,
        wanted: WantedRoll,
        fit: Callable[[str], str],
        roll: Callable[[Chance, str], str],
        stand_in: str,
        *,
        secret: bool = False,
    ) -> str:
        label, kind = wanted.label, wanted.kind
        given = self._typed.take(label)
        kept = self._take_earlier(label, kind)
        if given is not None:
            faces, typed = fit(given), True
        elif self._by_hand and not kept:
            # Play on with a harmless roll, so that the refusal can name every roll at once.
            if not self._wanted:
                self._before_wanted = len(self.rolls)
            self._wanted.append(wanted)
            faces, typed = stand_in, False
        else:
            faces = roll(self._chance(), kept.faces if kept else "")
            typed = kept is not None and kept.typed and kept.faces == faces
        self.rolls.append(Roll(label=label, kind=kind, faces=faces, typed=typed, secret=secret))
        return faces

    def _take_earlier(self, label: str, kind: RollKind) -> Roll | None:
        for position, roll in enumerate(self._earlier):
            if (roll.label, roll.kind) == (label, kind):
                return self._earlier.pop(position)
        return None

    def _chance(self) -> Chance:
        return Chance(self._seed, self._made + len(self.rolls))


def _numbers(faces: str, label: str, highest: int) -> tuple[int, ...]:
    parts = faces.strip(",").split(",")
    if not all(part.isdigit() and len(part) < 4 and 1 <= int(part) <= highest for part in parts):
        raise Unreadable(
            f"The roll for {label} is numbers from 1 to {highest}, and {faces} is not."
        )
    return tuple(map(int, parts))


def _written(numbers: Iterable[int]) -> str:
    return ",".join(map(str, numbers))
