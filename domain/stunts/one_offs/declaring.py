"""How a one-off stunt is declared."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from warlog.domain.fate.referee import R
from warlog.domain.stunts.triggers import Use

Suggest = Callable[[Any, Use], Iterable[tuple[str, ...]]]
S = TypeVar("S", bound=Suggest)


@dataclass(frozen=True)
class OneOff:
    use: Callable[[Any, Use], None]
    while_busy: bool


ONE_OFFS: dict[str, OneOff] = {}
SUGGESTIONS: dict[str, Suggest] = {}


def one_off(key: str, *, while_busy: bool = False) -> Callable[[R], R]:
    """What `stunt NAME` does for the special with this key. It checks, pays and acts."""

    def register(use: R) -> R:
        ONE_OFFS[key] = OneOff(use, while_busy)
        return use

    return register


def suggests(key: str) -> Callable[[S], S]:
    """For `next`: the targets with which a one-off, or a trigger's `do`, would be accepted now."""

    def register(suggest: S) -> S:
        SUGGESTIONS[key] = suggest
        return suggest

    return register
