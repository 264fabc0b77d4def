"""Gathering all of a file's mistakes, so that they are reported together."""

from collections.abc import Iterator
from contextlib import contextmanager

from warlog.domain.core.errors import Mistakes, Unreadable, WarlogError

MOST_MISTAKES = 100


class _TooManyMistakes(Unreadable):
    """A file with this many mistakes is the wrong file, and is not read to its end."""


class Findings:
    """Mistakes gathered under their keys, so that a file's are all reported at once."""

    def __init__(self) -> None:
        self.mistakes: list[str] = []

    @contextmanager
    def under(self, key: str) -> Iterator[None]:
        """A refusal inside the block is noted under this key, and ends only the block."""
        if len(self.mistakes) >= MOST_MISTAKES:
            heading = f"Reading stopped after the file's first {len(self.mistakes)} mistakes:"
            raise _TooManyMistakes("\n  ".join([heading, *self.mistakes]))
        try:
            yield
        except _TooManyMistakes:
            raise
        except Mistakes as error:
            self.mistakes += [f"{key}.{mistake}" for mistake in error.mistakes]
        except WarlogError as error:
            self.mistakes.append(f"{key}: {error.message}")

    def report(self, where: str) -> None:
        """Raise all that was found, if anything was."""
        if self.mistakes:
            raise Mistakes(where, self.mistakes)
