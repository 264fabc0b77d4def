"""The dice that a table typed, waiting to be matched to the rolls of one command."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from warlog.domain.core import limits
from warlog.domain.core.errors import AmbiguousName, Unreadable
from warlog.domain.core.names import begins, match, slug
from warlog.domain.core.values import plain_dashes

_FACES = re.compile(r"[-+0-9][-+0-9,]*(:[0-9sme]*)?", re.IGNORECASE)
_SPACED_SIGN = re.compile(r" ?([=,]) ?")

Names = Callable[[], Mapping[str, str]]
"""Gives everyone's names, by id."""


@dataclass
class TypedRoll:
    """The faces of one roll. With no label, they go to the next roll that has none typed."""

    label: str
    faces: str

    def __str__(self) -> str:
        return f"{self.label}={self.faces}" if self.label else self.faces


def looks_like_faces(text: str) -> bool:
    """Whether it could be the faces of some roll, with no label."""
    return bool(_FACES.fullmatch(text))


def _read_dice(texts: Iterable[str], names: Names) -> list[TypedRoll]:
    rolls: list[TypedRoll] = []
    for text in texts:
        rolls += _rolls_in(text, names)
    dice = sum(roll.faces.count(",") + 1 for roll in rolls)
    limits.at_most(limits.DICE, dice, "typed dice")
    return rolls


def _rolls_in(text: str, names: Names) -> Iterator[TypedRoll]:
    """Split `food=6,3 Echo Lake=++0- +1` into its rolls. A label may be several words."""
    limits.at_most(limits.TEXT_LENGTH, len(text), "the length of typed dice")
    single_spaced = " ".join(plain_dashes(text).split())
    label_so_far: list[str] = []
    for word in _SPACED_SIGN.sub(r"\1", single_spaced).split():
        label_end, equals, faces = word.rpartition("=")
        if not equals and (label_so_far or not _FACES.fullmatch(word)):
            label_so_far.append(word)
            continue
        if not _FACES.fullmatch(faces):
            raise _unreadable(word)
        label = " ".join([*label_so_far, label_end]).strip()
        yield TypedRoll(_label(label, names), faces)
        label_so_far = []
    if label_so_far:
        raise _unreadable(" ".join(label_so_far))


class TypedDice:
    """The typed rolls that no rule has taken yet."""

    def __init__(self, texts: Iterable[str], full_names: Names) -> None:
        self.left = _read_dice(texts, full_names)
        self._full_names = full_names
        self._short_for: dict[str, str] = {}

    def take(self, label: str) -> TypedRoll | None:
        """What was typed for a roll: under its label, a short form of it, or else none."""
        best_first = sorted(self.left, key=lambda each: (each.label != label, not each.label))
        for typed in best_first:
            if typed.label in (label, "") or self._is_short_for(typed.label, label):
                self.left.remove(typed)
                return typed
        return None

    def put_back(self, label: str, faces: str) -> None:
        """Keep faces that a roll did not need for the next under the same label."""
        self.left.insert(0, TypedRoll(label, faces))

    def _is_short_for(self, short: str, label: str) -> bool:
        """A short label stands for one label throughout a command."""
        if not begins(short, label) or short in self._full_names():
            return False
        first_meaning = self._short_for.setdefault(short, label)
        if first_meaning != label:
            raise AmbiguousName(f"The label {short!r} could be {first_meaning} or {label}.")
        return True


def _label(typed: str, names: Names) -> str:
    """Rolls are labelled with ids, and a name's own may be numbered."""
    if typed != slug(typed) and slug(typed) in names():
        return match(typed, names().items(), "one who rolls")
    return slug(typed)


def _unreadable(word: str) -> Unreadable:
    return Unreadable(
        f"Cannot read the dice {word!r}. Type [LABEL=]FACES, as in food=6,3 or mira=++0- or +1."
    )
