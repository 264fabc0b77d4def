"""The one place where a rule gets a roll."""

from collections.abc import Callable, Iterable, Sequence

from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.dice.draws import FATE_DICE, FATE_FACES, Draw, deck, undrawn
from warlog.domain.core.dice.rolls import Purpose, Roll, RollKind, RollsWanted, WantedRoll
from warlog.domain.core.dice.typed import TypedDice
from warlog.domain.core.dice.unlabelled import Placed, where_they_went
from warlog.domain.core.english import counted, listed
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.events import Recorded

SIDES = 6
_SHUFFLE_LABEL = "shuffle"
_SHUFFLE_KEYS = 10**9
_MIDDLING_PIPS = 3
_MOST_DIGITS = 3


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
        self.asked: list[WantedRoll] = []
        """What each of `rolls` was for, shuffles aside, whether it was typed, rolled or wanted."""
        self.discards = None if discards is None else list(discards)
        """The faces of the cards drawn since the last shuffle, or None when dice are used."""
        self._typed = typed
        self._seed = seed
        self._made = made
        self._by_hand = by_hand
        self._earlier = list(earlier)
        self._wanted: list[WantedRoll] = []
        self._before_wanted = 0
        self._events: Sequence[Recorded] = ()
        self._events_before_wanted = 0
        self._unlabelled: list[Placed] = []

    @property
    def unlabelled(self) -> str:
        """Which rolls took the dice that had no label. Empty if that is obvious."""
        return where_they_went(self._unlabelled, self.asked)

    def d6(
        self, label: str, purpose: Purpose, count: int, *, more: bool = False, reason: str = ""
    ) -> tuple[int, ...]:
        """With `more`, a typed list may be longer, and its rest fills the label's next rolls."""
        if count == 0:
            return ()
        earlier = self._take_earlier(label, RollKind.D6)
        kept = _numbers(earlier.faces, label, highest=SIDES)[:count] if earlier else ()
        missing = count - len(kept)
        what = _six_sided(count)

        def fit(faces: str) -> str:
            pips = _numbers(faces, label, highest=SIDES)
            if kept and len(pips) == missing:
                return _written((*kept, *pips))
            if more and len(pips) > count:
                self._typed.put_back(label, _written(pips[count:]))
            elif len(pips) != count:
                raise Refused(f"The roll for {label} is {what}, and {faces} is {len(pips)}.")
            return _written(pips[:count])

        def roll(chance: Chance) -> str:
            return _written([*kept, *(chance.below(SIDES) + 1 for _ in range(missing))])

        asked = f"{_six_sided(missing)}, to go with {_written(kept)}" if kept else what
        wanted = WantedRoll(label, RollKind.D6, purpose, asked, reason, missing or count)
        stand_in = _written([_MIDDLING_PIPS] * count)
        whole = earlier.but(faces=_written(kept)) if earlier and not missing else None
        return _numbers(self._roll(wanted, whole, fit, roll, stand_in), label, highest=SIDES)

    def fate(
        self,
        label: str,
        purpose: Purpose,
        *,
        faces: bool = False,
        symbols: bool = False,
        reason: str = "",
    ) -> Draw:
        """A Fate roll. A typed total is enough, unless the rule reads its `faces` or `symbols`."""

        def enough(draw: Draw) -> bool:
            if faces:
                return bool(draw.faces)
            return _shows_symbols(draw) or not symbols

        return self._draw(label, RollKind.FATE, purpose, FATE_DICE, enough, reason)

    def symbols(
        self, label: str, purpose: Purpose, count: int = FATE_DICE, *, reason: str = ""
    ) -> Draw:
        """A card or some Fate dice, read for suns and moons."""
        return self._draw(label, RollKind.SYMBOLS, purpose, count, _shows_symbols, reason)

    def cards(
        self, label: str, count: int, highest: int, *, secret: bool, reason: str = ""
    ) -> tuple[int, ...]:
        """A hand of different numbers from 1 up."""
        what = f"{count} different numbers from 1 to {highest}"

        def fit(faces: str) -> str:
            hand = _numbers(faces, label, highest)
            if len(hand) != count or len(set(hand)) != count:
                raise Refused(f"The hand for {label} is {what}, and {faces} is not.")
            return _written(hand)

        def roll(chance: Chance) -> str:
            return _written(chance.shuffled(range(1, highest + 1))[:count])

        stand_in = _written(range(1, count + 1))
        wanted = WantedRoll(label, RollKind.CARDS, Purpose.TURN_ORDER, what, reason, count)
        kept = self._take_earlier(label, RollKind.CARDS)
        hand = self._roll(wanted, kept, fit, roll, stand_in, secret=secret)
        return _numbers(hand, label, highest)

    def shuffle(self) -> Chance:
        """Chance for what no table would roll, such as a made-up map. It is never asked for."""
        kept = self._take_earlier(_SHUFFLE_LABEL, RollKind.SHUFFLE)
        key = kept.faces if kept else None
        is_typed = any(each.label == _SHUFFLE_LABEL for each in self._typed.left)
        if is_typed and (given := self._typed.take(_SHUFFLE_LABEL)):
            key = given.faces
        if not key:
            key = str(self._chance().below(_SHUFFLE_KEYS))
        self.rolls.append(Roll(label=_SHUFFLE_LABEL, kind=RollKind.SHUFFLE, faces=key, secret=True))
        return Chance(key)

    def follow(self, events: Sequence[Recorded]) -> None:
        """These grow as the command runs, and show what came before a roll that is wanted."""
        self._events = events

    def reshuffle(self) -> None:
        """Put the discards back into the deck."""
        if self.discards:
            self.discards.clear()

    def require_wanted(self) -> None:
        """Ask for the rolls that the table was to make, and did not type."""
        if self._wanted:
            settled = self.rolls[: self._before_wanted]
            typed_for_later = [roll for roll in self.rolls[self._before_wanted :] if roll.typed]
            typed = [*settled, *typed_for_later, *self._typed.left]
            events = self._events[: self._events_before_wanted]
            raise RollsWanted(self._wanted, [str(each) for each in typed], events, self.unlabelled)

    def require_all_used(self) -> None:
        """Typed dice that fit no roll are a mistake."""
        if not self._typed.left:
            return
        labels = dict.fromkeys(roll.label for roll in self.rolls if roll.label != _SHUFFLE_LABEL)
        rolled = f"The rolls here are for {listed(labels)}" if labels else "Nothing is rolled"
        raise Refused(f"The dice {listed(self._typed.left)} fit no roll. {rolled}.")

    def _draw(
        self,
        label: str,
        kind: RollKind,
        purpose: Purpose,
        count: int,
        enough: Callable[[Draw], bool],
        reason: str,
    ) -> Draw:
        takes_a_total = enough(Draw.parse("0"))
        dice = f"{count} Fate dice" if takes_a_total else f"{count} Fate dice, face by face"
        what = dice if self.discards is None else "a Fate card"

        def fit(faces: str) -> str:
            if purpose is Purpose.FORTUNE and _is_two_rolls(faces, count):
                self._typed.put_back(label, faces[count:])
                faces = faces[:count]
            draw = Draw.parse(faces)
            faces_wanted = FATE_DICE if draw.card else count
            is_miscounted = bool(draw.faces) and len(draw.faces) != faces_wanted
            if is_miscounted or not enough(draw):
                like = "++0-"[:count]
                needs = counted(count, "face")
                raise Refused(f"The roll for {label} needs {needs}, like {like}, not {faces}.")
            return str(draw)

        def roll(chance: Chance) -> str:
            if self.discards is None:
                return "".join(chance.choice(FATE_FACES) for _ in range(count))
            return str(chance.choice(undrawn(self.discards)))

        wanted = WantedRoll(
            label, kind, purpose, what, reason, count if self.discards is None else 1
        )
        earlier = self._take_earlier(label, kind)
        kept = earlier if earlier and enough(Draw.parse(earlier.faces)) else None
        draw = Draw.parse(self._roll(wanted, kept, fit, roll, "0" * count))
        self._discard(draw)
        return draw

    def _discard(self, draw: Draw) -> None:
        """Only a card that is known by its faces can be kept out of the deck."""
        if self.discards is None or not (draw.card and draw.faces):
            return
        if draw.faces not in self.discards:
            self.discards.append(draw.faces)
        if len(self.discards) == len(deck()):
            self.reshuffle()

    def _roll(
        self,
        wanted: WantedRoll,
        kept: Roll | None,
        fit: Callable[[str], str],
        roll: Callable[[Chance], str],
        stand_in: str,
        *,
        secret: bool = False,
    ) -> str:
        """`kept` is an earlier roll that will do. `fit` checks typed faces. `roll` makes some."""
        self.asked.append(wanted)
        given = self._typed.take(wanted.label)
        if given is not None:
            faces = fit(given.faces)
            typed = True
            if not given.label:
                self._unlabelled.append(Placed(faces, wanted))
        elif kept:
            faces = kept.faces
            typed = kept.typed
        elif self._by_hand:
            # Play on with a harmless roll, so that the refusal can name every roll at once.
            if not self._wanted:
                self._before_wanted = len(self.rolls)
                self._events_before_wanted = len(self._events)
            self._wanted.append(wanted)
            faces = stand_in
            typed = False
        else:
            faces = roll(self._chance())
            typed = False
        made = Roll(label=wanted.label, kind=wanted.kind, faces=faces, typed=typed, secret=secret)
        self.rolls.append(made)
        return faces

    def _take_earlier(self, label: str, kind: RollKind) -> Roll | None:
        for position, roll in enumerate(self._earlier):
            if (roll.label, roll.kind) == (label, kind):
                return self._earlier.pop(position)
        return None

    def _chance(self) -> Chance:
        return Chance(self._seed, self._made + len(self.rolls))


def _six_sided(count: int) -> str:
    return counted(count, "six-sided die", "six-sided dice")


def _is_two_rolls(faces: str, count: int) -> bool:
    """The six dice of major fortune may be typed as one."""
    return len(faces) == 2 * count and set(faces) <= set(FATE_FACES)


def _shows_symbols(draw: Draw) -> bool:
    """A bare total does not say how many suns and moons there were."""
    return bool(draw.faces) or draw.card


def _numbers(faces: str, label: str, highest: int) -> tuple[int, ...]:
    parts = faces.strip(",").split(",")
    for part in parts:
        is_number = part.isdigit() and len(part) <= _MOST_DIGITS
        if not (is_number and 1 <= int(part) <= highest):
            wanted = f"numbers from 1 to {highest}"
            raise Unreadable(f"The roll for {label} is {wanted}, and {faces} is not.")
    return tuple(map(int, parts))


def _written(numbers: Iterable[int]) -> str:
    return ",".join(map(str, numbers))
