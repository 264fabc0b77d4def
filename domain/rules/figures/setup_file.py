"""Moving a running campaign in from a set-up file, whose keys are those of `set`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from warlog.domain.core import limits
from warlog.domain.core.documents import field_name
from warlog.domain.core.errors import Mistakes, UnknownName, Unreadable, WarlogError
from warlog.domain.model.game import Game
from warlog.domain.rules.characters.creation import enlist
from warlog.domain.rules.figures.figure import name
from warlog.domain.rules.figures.paths import Place, locate, place_at
from warlog.domain.rules.figures.set_figure import assign, unabridged

MOST_MISTAKES = 100

Change = tuple[str, Place, str, object]


class _Hopeless(Unreadable):
    """A file with this many mistakes is the wrong file, and is not read to its end."""


class Findings:
    """Mistakes gathered under their keys, so that a file's are all reported at once."""

    def __init__(self) -> None:
        self.mistakes: list[str] = []

    @contextmanager
    def under(self, key: str) -> Iterator[None]:
        if len(self.mistakes) >= MOST_MISTAKES:
            heading = f"Reading stopped after the file's first {len(self.mistakes)} mistakes:"
            raise _Hopeless("\n  ".join([heading, *self.mistakes]))
        try:
            yield
        except _Hopeless:
            raise
        except Mistakes as error:
            self.mistakes += [f"{key}.{mistake}" for mistake in error.mistakes]
        except WarlogError as error:
            self.mistakes.append(f"{key}: {error.message}")

    def report(self, where: str) -> None:
        if self.mistakes:
            raise Mistakes(where, self.mistakes)


def apply_setup(game: Game, document: dict[str, Any], findings: Findings) -> None:
    for key, heroes in document.items():
        if not _is_roster(key, heroes):
            continue
        limits.at_most(limits.COUNT, len(heroes), "heroes in a set-up")
        for id, sheet in heroes.items():
            with findings.under(f"{key}.{id}"):
                enlist(game, name(game, id if id != id.lower() else id.title()), veteran=False)
                if not isinstance(sheet, dict):
                    raise Unreadable("A hero is a table of figures.")
    changes = [
        change
        for key, value in document.items()
        for change in _changes(game, key.split("."), value, findings)
    ]
    for key, place, sign, value in sorted(changes, key=lambda change: change[1].order):
        with findings.under(key):
            assign(game, place, sign, value)


def _is_roster(key: str, value: object) -> bool:
    return field_name(key) == "heroes" and isinstance(value, dict)


def _changes(game: Game, path: list[str], value: Any, findings: Findings) -> list[Change]:
    """Follow tables down until they reach a figure."""
    key = ".".join(path)
    with findings.under(key):
        if not isinstance(value, dict):
            dotted, sign, value = unabridged(key, value) or ("", "", value)
            place = place_at(game, dotted.split(".") if dotted else path)
            return _item_by_item(game, (key, place, sign, value), findings)
        if whole := _figure_at(game, path):
            return [(key, whole, "", value)]
        changes = []
        for inner, figures in value.items():
            # A hero's name may hold a full stop. Any other quoted key with one is a path.
            steps = [inner] if _is_roster(key, value) else inner.split(".")
            changes += _changes(game, [*path, *steps], figures, findings)
        return changes
    return []


def _figure_at(game: Game, path: list[str]) -> Place | None:
    """The figure that a table is the value of, unless the table only leads to figures."""
    try:
        place, _ = locate(game, list(path))
    except UnknownName:
        return None
    return place if place.key or not place.figure.key else None


def _item_by_item(game: Game, change: Change, findings: Findings) -> list[Change]:
    """Report each bad table of a list under its number, and keep the sound ones."""
    key, place, sign, value = change
    if not (isinstance(value, list) and all(isinstance(each, dict) for each in value)):
        return [change]
    sound = []
    for number, each in enumerate(value, start=1):
        with findings.under(f"{key}[{number}]"):
            place.figure.parse(game, [each])
            sound.append(each)
    return [(key, place, sign, sound)]
