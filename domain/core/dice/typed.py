"""The dice that a table typed, waiting to be matched to the rolls of one command."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from warlog.domain.core import limits
from warlog.domain.core.errors import AmbiguousName, Unreadable
from warlog.domain.core.names import begins, match, slug
from warlog.domain.core.values import plain_dashes

_FACES = re.compile(r"[-+0-9][-+0-9,]*(:[0-9sme]*)?", re.IGNORECASE)
_LOOSE = re.compile(r" ?([=,]) ?")

Names = Callable[[], Mapping[str, str]]
"""Gives everyone's names, by id."""


@dataclass
class Typed:
    label: str
    faces: str

    def __str__(self) -> str:
        return f"{self.label}={self.faces}" if self.label else self.faces


def read_dice(texts: Iterable[str], names: Names) -> list[Typed]:
    """Split `food=6,3 Echo Lake=++0- +1` into its rolls."""
    found = []
    for text in texts:
        limits.at_most(limits.TEXT_LENGTH, len(text), "the length of typed dice")
        label_so_far: list[str] = []
        for word in _LOOSE.sub(r"\1", " ".join(plain_dashes(text).split())).split():
            label, labelled, faces = word.rpartition("=")
            if not labelled and (label_so_far or not _FACES.fullmatch(word)):
                label_so_far.append(word)
                continue
            if not _FACES.fullmatch(faces):
                raise _unreadable(word)
            found.append(Typed(_label(" ".join([*label_so_far, label]).strip(), names), faces))
            label_so_far = []
        if label_so_far:
            raise _unreadable(" ".join(label_so_far))
    limits.at_most(limits.DICE, sum(each.faces.count(",") + 1 for each in found), "typed dice")
    return found


class TypedDice:
    def __init__(self, texts: Iterable[str], full_names: Names) -> None:
        self.left = read_dice(texts, full_names)
        self._full_names = full_names
        self._short_for: dict[str, str] = {}

    def take(self, label: str) -> str | None:
        """The faces for a roll: under its label, a short form of it, or else none."""
        for typed in sorted(self.left, key=lambda each: (each.label != label, not each.label)):
            if typed.label in (label, "") or self._is_short_for(typed.label, label):
                self.left.remove(typed)
                return typed.faces
        return None

    def put_back(self, label: str, faces: str) -> None:
        self.left.insert(0, Typed(label, faces))

    def _is_short_for(self, short: str, label: str) -> bool:
        if not begins(short, label) or short in self._full_names():
            return False
        if self._short_for.setdefault(short, label) != label:
            raise AmbiguousName(
                f"The label {short!r} could be {self._short_for[short]} or {label}."
            )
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
