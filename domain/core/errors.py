"""Everything that can go wrong without being a bug, each with its exit status."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from pydantic import ValidationError

if TYPE_CHECKING:
    from warlog.domain.core.declarations import Declaration

_IN_PLAIN_WORDS = {"extra_forbidden": "there is no such key", "missing": "this is required"}


class WarlogError(Exception):
    """A message for the table and, where there is one, a command that would be accepted."""

    status: ClassVar[int]

    def __init__(self, message: str, *, instead: Declaration | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.instead = instead

    def data(self) -> dict[str, object]:
        """What --json prints of it, besides its status and message."""
        return {}


class Refused(WarlogError):
    """The rules or the state of play do not allow it."""

    status = 1


class NotTheTime(Refused):
    """A command is out of its step."""


class UnknownName(Refused):
    """A name fits nothing."""


class AmbiguousName(Refused):
    """A name fits several things."""

    def __init__(self, message: str, *, typed: str = "", fits: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.typed = typed
        self.fits = tuple(fits)
        """The ids of those things."""


class Unreadable(WarlogError, ValueError):
    """Input that cannot be understood."""

    status = 2


class FileTrouble(WarlogError):
    """The campaign cannot be found, read or written."""

    status = 3


class Mistakes(Unreadable):
    """All that is wrong with one file, reported together."""

    def __init__(self, where: str, mistakes: Sequence[str]) -> None:
        count = "a mistake" if len(mistakes) == 1 else f"{len(mistakes)} mistakes"
        super().__init__("\n  ".join([f"{where} has {count}:", *mistakes]))
        self.mistakes = tuple(mistakes)


def complaints(error: ValidationError, under: str = "") -> list[str]:
    """Pydantic's findings as `key: what is wrong`."""
    found = []
    for problem in error.errors():
        key = _dotted(under, problem["loc"])
        message = problem["msg"].removeprefix("Value error, ")
        what = _IN_PLAIN_WORDS.get(problem["type"], message)
        found.append(f"{key}: {what}" if key else what)
    return found


def _dotted(key: str, steps: Sequence[int | str]) -> str:
    """`foes[2].name`. The entries of a list count from 1."""
    for step in steps:
        key += f"[{step + 1}]" if isinstance(step, int) else f".{step}"
    return key.removeprefix(".")
