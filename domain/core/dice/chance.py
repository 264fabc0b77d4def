"""Random numbers that are the same on every Python version, which `random` does not promise."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of random numbers that depends only on its key."""

    def __init__(self, *key: object) -> None:
        self._key = ":".join(map(str, key))
        self._asked = 0

    def below(self, bound: int) -> int:
        """A number from 0 up to, but not including, the bound."""
        self._asked += 1
        digest = sha256(f"{self._key}:{self._asked}".encode()).digest()
        return int.from_bytes(digest) % bound

    def choice(self, among: Sequence[T]) -> T:
        return among[self.below(len(among))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]
