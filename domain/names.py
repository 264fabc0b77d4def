"""Ids, and how what people type is matched to them."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import Protocol, TypeVar

from warlog.domain.english import either
from warlog.domain.errors import AmbiguousName, UnknownName, Unreadable

_APOSTROPHES = re.compile("['`\u2018\u2019\u02bc]")
_GAPS = re.compile(r"[\W_]+")
_WITHOUT_DECOMPOSITION = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})
_MOST_CANDIDATES = 12


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)
E = TypeVar("E", bound=StrEnum)


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """The id of a name: `Boar's Hollow` is `boars-hollow`."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", name)).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _GAPS.sub("-", bare.translate(_WITHOUT_DECOMPOSITION)).strip("-")


def new_id(name: str, taken: Container[str] = ()) -> str:
    """An id for something new. Look-alikes are numbered: `guard`, `guard-2`."""
    base = candidate = slug(name)
    if not base:
        raise Unreadable(f"A name needs a letter or a digit, and {name!r} has none.")
    number = 1
    while candidate in taken:
        number += 1
        candidate = f"{base}-{number}"
    return candidate


def begins(typed: str, id: str) -> bool:
    """Whether `typed` is the start of the id or of any word in it."""
    return bool(typed) and f"-{typed}" in f"-{id}"


def match(typed: str, spellings: Iterable[tuple[str, str]], what: str) -> str:
    """The one id meant by `typed`, among (id, name) pairs. An id may come with several names."""
    wanted = slug(typed)
    known = [(id, slug(name)) for id, name in spellings]
    if any(id == wanted for id, _ in known):
        return wanted
    fits = [id for id, name in known if name == wanted] or [
        id for id, name in known if begins(wanted, id) or begins(wanted, name)
    ]
    fits = list(dict.fromkeys(fits))
    if len(fits) == 1:
        return fits[0]
    if fits:
        raise AmbiguousName(f"{typed!r} could be {either(fits)}.")
    ids = list(dict.fromkeys(id for id, _ in known))
    raise UnknownName(f"There is no {what} called {typed!r}. {_candidates(wanted, ids)}")


def find(typed: str, among: Mapping[str, N], what: str) -> N:
    if typed in among:
        return among[typed]
    return among[match(typed, ((id, thing.name) for id, thing in among.items()), what)]


def choose(typed: str, among: Iterable[str], what: str) -> str:
    """The one of some plain names that `typed` means."""
    by_id = {slug(name): name for name in among}
    return by_id[match(typed, by_id.items(), what)]


def member(typed: str, of: type[E], what: str) -> E:
    try:
        return of(typed)
    except ValueError:
        return of(choose(typed, (each.value for each in of), what))


def _candidates(wanted: str, ids: list[str]) -> str:
    if not ids:
        return "There is none to choose from."
    if len(ids) <= _MOST_CANDIDATES:
        return f"Choose {either(ids)}."
    if close := get_close_matches(wanted, ids):
        return f"Did you mean {either(close)}?"
    return (
        f"Choose from {', '.join(ids[:_MOST_CANDIDATES])} and {len(ids) - _MOST_CANDIDATES} more."
    )
