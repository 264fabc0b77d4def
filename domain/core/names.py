"""Ids, and how what people type is matched to them.

A name has three forms. Its `spelling` ignores only case and punctuation, and says whether two names
are the same. `unaccented` also drops accents, and is only for finding one. Its `slug` drops every
mark, even a vowel sign, and is only for making an id, so different names may have the same slug.
"""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping, Sequence
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import Protocol, TypeVar

from warlog.domain.core.english import either
from warlog.domain.core.errors import AmbiguousName, UnknownName, Unreadable

_APOSTROPHES = re.compile("['`\u2018\u2019\u02bc]")
_GAPS = re.compile(r"[\W_]+")
_WITHOUT_DECOMPOSITION = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})
# The accents of the European alphabets, and the optional points of Hebrew and Arabic. On a
# Cyrillic letter the breve is no accent: it makes another letter, the short I or the short U.
_ACCENTS = re.compile(
    "(?<![\u0438\u0443])\u0306|[\u0300-\u0305\u0307-\u036f\u0591-\u05c7\u064b-\u065f\u0670]"
)
_MOST_CANDIDATES = 12


class Named(Protocol):
    """Anything that people call by a name."""

    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)
E = TypeVar("E", bound=StrEnum)


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """`Boar's Hollow` is `boars-hollow`. Scripts hold ids, so this never changes."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", name)).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _GAPS.sub("-", bare.translate(_WITHOUT_DECOMPOSITION)).strip("-")


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """`Zoë's Toll` is `zoës-toll`."""
    letters = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", name)).casefold()
    words = "".join(each if _is_part_of_a_word(each) else " " for each in letters).split()
    return "-".join(words)


@lru_cache(maxsize=4096)
def unaccented(name: str) -> str:
    """`Zoë's Toll` is `zoes-toll`."""
    letters = unicodedata.normalize("NFKD", spelling(name))
    return _ACCENTS.sub("", letters).translate(_WITHOUT_DECOMPOSITION)


def new_id(name: str, taken: Container[str] = ()) -> str:
    """An id for something new. One that is taken is numbered: `guard`, `guard-2`."""
    base = candidate = slug(name)
    if not base:
        raise Unreadable(f"A name needs a letter or a digit, and {name!r} has none.")
    number = 1
    while candidate in taken:
        number += 1
        candidate = f"{base}-{number}"
    return candidate


def numbered(name: str, others: Mapping[str, str]) -> tuple[str, str]:
    """An id and a name for a newcomer among `others`, by id. A second Guard is Guard 2."""
    id = new_id(name, others)
    is_namesake = name in others or spelling(name) in map(spelling, others.values())
    if id == slug(name) or not is_namesake:
        return id, name
    number = id.rpartition("-")[2]
    return id, f"{name} {number}"


def unnumbered(name: str) -> str:
    """`Guard`, for `Guard 2`."""
    stem, _, number = name.rpartition(" ")
    return stem if stem and number.isdigit() else name


def all_different(names: Sequence[str]) -> bool:
    """Each must also be fit for an id."""
    return len({(new_id(name), spelling(name)) for name in names}) == len(names)


def begins(typed: str, id: str) -> bool:
    """Whether `typed` is the start of the id or of any word in it."""
    return bool(typed) and f"-{typed}" in f"-{id}"


def match(typed: str, spellings: Iterable[tuple[str, str]], what: str) -> str:
    """The one id meant by `typed`, among (id, name) pairs. An id may come with several names."""
    known = list(spellings)
    wanted = unaccented(typed)
    fits = _whole_matches(typed, known) or _partial_matches(wanted, known)
    fits = list(dict.fromkeys(fits))
    if len(fits) == 1:
        return fits[0]
    if fits:
        raise AmbiguousName(
            f"{typed!r} could be {either(_shown(fits, known))}.", typed=typed, fits=fits
        )
    ids = _shown(dict.fromkeys(id for id, _ in known), known)
    raise UnknownName(f"There is no {what} called {typed!r}. {_candidates(wanted, ids)}")


def find(typed: str, among: Mapping[str, N], what: str) -> N:
    """The one thing, of some by id, that `typed` means. `what` names their kind in a refusal."""
    if typed in among:
        return among[typed]
    return among[match(typed, ((id, thing.name) for id, thing in among.items()), what)]


def called(typed: str, among: Mapping[str, N]) -> N | None:
    """The one whose whole name or id was typed, where the start of one would mean a newcomer."""
    fits = _whole_matches(typed, [(id, thing.name) for id, thing in among.items()])
    return among[fits[0]] if len(fits) == 1 else None


def whole_matches(typed: str, spellings: Iterable[tuple[str, str]]) -> list[str]:
    """The ids, among (id, name) pairs, whose whole name or id was typed."""
    return list(dict.fromkeys(_whole_matches(typed, list(spellings))))


def choose(typed: str, among: Iterable[str], what: str) -> str:
    """The one of some plain names that `typed` means."""
    by_spelling = {spelling(name): name for name in among}
    return by_spelling[match(typed, by_spelling.items(), what)]


def member(typed: str, of: type[E], what: str) -> E:
    """The member of an enum that `typed` means."""
    try:
        return of(typed)
    except ValueError:
        return of(choose(typed, (each.value for each in of), what))


def _whole_matches(typed: str, known: list[tuple[str, str]]) -> list[str]:
    """The ids that fit in the closest way in which any does."""
    ids = [id for id, _ in known]
    # An id outranks even a name, since stored commands and scripts hold ids.
    if typed in ids:
        return [typed]
    if same := [id for id, name in known if spelling(name) == spelling(typed)]:
        return [slug(typed)] if slug(typed) in same else same
    wanted = unaccented(typed)
    if wanted in ids:
        return [wanted]
    return [id for id, name in known if wanted in (unaccented(name), slug(name))]


def _partial_matches(wanted: str, known: list[tuple[str, str]]) -> list[str]:
    return [id for id, name in known if begins(wanted, id) or begins(wanted, unaccented(name))]


def _is_part_of_a_word(character: str) -> bool:
    """A mark is, though Python does not count it as a letter. An emoji's selector is not."""
    is_mark = unicodedata.category(character).startswith("M")
    return character.isalnum() or (is_mark and not "\ufe00" <= character <= "\ufe0f")


def _shown(ids: Iterable[str], known: list[tuple[str, str]]) -> list[str]:
    """Outside ASCII, an id may have lost too much of its name to be recognised."""
    unlike = {id: name for id, name in known if not name.isascii() and spelling(name) != id}
    return [f"{id} ({unlike[id]})" if id in unlike else id for id in ids]


def _candidates(wanted: str, ids: list[str]) -> str:
    if not ids:
        return "There is none to choose from."
    if len(ids) <= _MOST_CANDIDATES:
        return f"Choose {either(ids)}."
    if close := get_close_matches(wanted, ids):
        return f"Did you mean {either(close)}?"
    first_few = ", ".join(ids[:_MOST_CANDIDATES])
    return f"Choose from {first_few} and {len(ids) - _MOST_CANDIDATES} more."
