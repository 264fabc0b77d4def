"""A control for each kind of value. It reads a form's entries, and says how a value is shown.

Each is drawn by the macro of its `kind`, in `templates/controls.html`.
"""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar

from starlette.datastructures import ImmutableMultiDict

from warlog.domain.core.declarations import Parameter
from warlog.domain.core.english import capital, spaced
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.tally import Tally
from warlog.domain.model.stronghold.resources import Pool
from warlog.web.wording import hint_of

Entries = ImmutableMultiDict[str, str]

MOST_CHIPS = 9
"""More choices than this go in a list that drops down."""

_LABELS = {
    "pull": "Kind",
    "trait": "Aspect",
    "who": "Who",
    "audience": "For",
    "ok": "Settle at once",
}


@dataclass
class Control:
    """One line of text, or several of them, with suggestions."""

    kind: ClassVar[str] = "words"

    parameter: Parameter
    value: Any = None
    choices: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, parameter: Parameter, entries: Entries) -> object:
        """The field's value as JSON would have it. It is empty if nothing was given."""
        given = [each for each in entries.getlist(parameter.name) if each.strip()]
        if not parameter.many:
            return "".join(given[-1:])
        # Chips are sent as they lie. A route or a party is in the order in which it was picked.
        earlier = [each for each in entries.getlist(f"{parameter.name}-order") if each in given]
        return [*earlier, *(each for each in given if each not in earlier)]

    @property
    def name(self) -> str:
        return self.parameter.name

    @property
    def label(self) -> str:
        return _LABELS.get(self.name) or capital(spaced(self.name).strip(" _").replace("_", " "))

    @property
    def hint(self) -> str:
        return hint_of(self.parameter)

    @property
    def values(self) -> list[str]:
        """Each that has been given."""
        given = self.value if isinstance(self.value, list) else [self.value]
        return [str(each) for each in given if each not in (None, "")]


class Prose(Control):
    kind = "prose"


class Day(Control):
    kind = "day"


class Stepper(Control):
    kind = "stepper"


class Place(Control):
    """It is filled by clicks on the board."""

    kind = "place"


class File(Control):
    """The contents of files that are chosen, or pasted."""

    kind = "file"


class Upload(Control):
    """The key of a file that has been put on the shelf."""

    kind = "upload"


class Tick(Control):
    kind = "tick"

    @classmethod
    def read(cls, parameter: Parameter, entries: Entries) -> object:
        return parameter.name in entries or None


@dataclass
class Pick(Control):
    """One or several of a list. If it `is_open`, another may be typed."""

    kind = "pick"

    is_open: bool = False

    @property
    def options(self) -> dict[str, str]:
        """A value that is not listed is shown too, so that nothing is given unseen."""
        unlisted = [] if self.is_open else self.unlisted
        return {**self.choices, **{value: value for value in unlisted}}

    @property
    def unlisted(self) -> list[str]:
        return [value for value in self.values if value not in self.choices]

    @property
    def is_long(self) -> bool:
        return len(self.options) > MOST_CHIPS


class Counts(Control):
    """A number to step for each choice."""

    kind = "counts"
    usual: ClassVar[int | None] = 0
    """What an empty one stands for, and so need not be sent."""

    @classmethod
    def read(cls, parameter: Parameter, entries: Entries) -> object:
        pairs = _pairs(parameter, entries)
        return ",".join(f"{key}={number}" for key, number in pairs if number != str(cls.usual))

    @property
    def rows(self) -> dict[str, tuple[str, int | None]]:
        """Each key's name and number."""
        given: dict[str, int] = {}
        with suppress(Unreadable):
            given = dict(Tally.parse(str(self.value or "")))
        names = {**self.choices, **{key: key for key in given if key not in self.choices}}
        return {key: (name, given.get(key)) for key, name in names.items()}


class Amounts(Counts):
    """One that is left empty has its default, which need not be 0."""

    usual = None


class Ladder(Counts):
    """A rung for each skill."""

    kind = "ladder"


class Pairs(Control):
    """Rows of a key and a value."""

    kind = "pairs"

    @classmethod
    def read(cls, parameter: Parameter, entries: Entries) -> object:
        keys = entries.getlist(f"{parameter.name}-key")
        rows = zip(keys, entries.getlist(parameter.name), strict=False)
        written = [f"{key.strip()}={value.strip()}" for key, value in rows if key or value]
        return written if parameter.many else ",".join(written)

    @property
    def rows(self) -> list[tuple[str, str]]:
        """With an empty one to fill, if there is room for another."""
        is_a_tally = self.parameter.type is Tally
        written = str(self.value).split(",") if is_a_tally and self.value else self.values
        rows = [(key, value) for key, _, value in (each.partition("=") for each in written)]
        return [*rows, ("", "")] if self.parameter.repeats or not rows else rows


class SkillAndText(Pairs):
    """A skill to choose, and the words that go with it."""

    kind = "skill_and_text"


@dataclass
class PoolDice(Control):
    """The dice of the pool, to pick among."""

    kind = "pool"

    pool: Pool = field(default_factory=Pool)

    @classmethod
    def read(cls, parameter: Parameter, entries: Entries) -> object:
        return " ".join(entries.getlist(parameter.name))

    @property
    def dice(self) -> list[tuple[str, int, bool]]:
        """Each die's resource and face, and whether it is picked."""
        picked = Pool()
        with suppress(Unreadable):
            picked = Pool.parse(str(self.value or ""))
        left = Counter((resource, face) for resource, faces in picked for face in faces)
        dice = []
        for resource, faces in self.pool:
            for face in faces:
                dice.append((resource.value, face, left[resource, face] > 0))
                left[resource, face] -= 1
        return dice


@dataclass
class Fixed(Control):
    """A value that is shown and carried along, and is not for changing here."""

    kind = "fixed"

    shown: str = ""

    @classmethod
    def read(cls, parameter: Parameter, entries: Entries) -> object:
        try:
            return json.loads(entries.get(parameter.name, "null"))
        except ValueError:
            raise Unreadable(f"The form's {parameter.name} cannot be read.") from None


def _pairs(parameter: Parameter, entries: Entries) -> list[tuple[str, str]]:
    prefix = f"{parameter.name}:"
    named = [(name, value.strip()) for name, value in entries.multi_items() if value.strip()]
    return [(name.removeprefix(prefix), value) for name, value in named if name.startswith(prefix)]
