"""The table's own dice: a row for each roll that a command would make, with a pad to fill it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from warlog.domain.core.dice.rolls import Roll, RollKind, WantedRoll
from warlog.domain.core.values import plain_dashes
from warlog.web.forms.controls import Entries

PREFIX = "roll:"
"""With the roll's label, it names a row's entry."""

_BLANK = "\u25a1"
_MINUS = "\u2212"
_SUN = "\u2600"
_MOON = "\u263e"
_FACES = {"+": "plus", _BLANK: "blank", _MINUS: "minus"}
_PIPS = {str(face): str(face) for face in range(1, 7)}
_CARD = {
    **{f"{total:+}": f"{total:+}" for total in range(-4, 5)},
    _SUN: "sun",
    _MOON: "moon",
}
_FATE_KINDS = (RollKind.FATE, RollKind.SYMBOLS)


class Written(NamedTuple):
    """What stands in one row."""

    label: str
    text: str


class Row(NamedTuple):
    """One roll, and what has been put in for it."""

    roll: WantedRoll
    text: str
    uses_deck: bool

    @property
    def pad(self) -> dict[str, str]:
        """What each key of its pad writes, and what it is called."""
        if self.roll.kind in _FATE_KINDS:
            return _CARD if self.uses_deck else _FACES
        return _PIPS if self.roll.kind is RollKind.D6 else {}

    @property
    def faces(self) -> str:
        """As `--dice` takes them. They are empty until the row is whole."""
        text = self.text.strip()
        if self.roll.kind is RollKind.D6:
            pips = re.findall(r"[^\s,]", text)
            return ",".join(pips) if len(pips) >= self.roll.count else ""
        if self.roll.kind not in _FATE_KINDS:
            return self.roll.faces_from(text)
        text = "".join(text.split())
        if self.uses_deck and text and ":" not in text:
            symbols = f"{text.count(_SUN)}s{text.count(_MOON)}m"
            return f"{plain_dashes(text.replace(_SUN, '').replace(_MOON, ''))}:{symbols}"
        is_half_tapped = set(text) <= {*_FACES, "-"} and len(text) < self.roll.count
        return "" if is_half_tapped else plain_dashes(text).replace(_BLANK, "0")


def written_in(entries: Entries) -> list[Written]:
    """In the order of the rows."""
    rows = [(name, text) for name, text in entries.multi_items() if name.startswith(PREFIX)]
    return [Written(name.removeprefix(PREFIX), text) for name, text in rows]


def written_as(dice: Iterable[str]) -> list[Written]:
    """The rows for a command's `dice`, each of which is `LABEL=FACES`."""
    return [Written(label, faces) for label, _, faces in (each.rpartition("=") for each in dice)]


def rows_for(rolls: Sequence[WantedRoll], written: Sequence[Written], uses_deck: bool) -> list[Row]:
    """What was written under a label goes to the rolls of that label, in order, and to no other."""
    left = list(written)
    rows = []
    for roll in rolls:
        its_own = next((each for each in left if each.label == roll.label), None)
        if its_own:
            left.remove(its_own)
        rows.append(Row(roll, its_own.text if its_own else "", uses_deck))
    return rows


def dice_of(rows: Iterable[Row]) -> Iterator[str]:
    """A row after an empty one of the same label is left out, since its dice would slide up."""
    unfilled = set()
    for row in rows:
        if not row.faces:
            unfilled.add(row.roll.label)
        elif row.roll.label not in unfilled:
            yield f"{row.roll.label}={row.faces}"


def changed(dice: Sequence[str], first_rolled: Sequence[Roll]) -> tuple[str, ...]:
    """A mend keeps the rest by itself, and they are then not recorded as the table's own."""
    now = written_as(dice)
    before = written_as(map(str, first_rolled))

    def under(label: str, written: list[Written]) -> list[Written]:
        return [each for each in written if each.label == label]

    labels = {each.label for each in now if under(each.label, now) != under(each.label, before)}
    return tuple(die for die, each in zip(dice, now, strict=True) if each.label in labels)


def first_unfinished(rows: Sequence[Row], *, all_are_wanted: bool) -> Row | None:
    """One that was begun, or that is empty while a later one of its label is not."""
    for position, row in enumerate(rows):
        alike = (each for each in rows[position:] if each.roll.label == row.roll.label)
        if not row.faces and (all_are_wanted or any(each.text.strip() for each in alike)):
            return row
    return None
