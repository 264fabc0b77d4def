"""A few letters for each of several names, by which their tokens are told apart."""

from collections.abc import Iterator, Mapping
from itertools import count

_MOST_WORDS = 3


def initials(names: Mapping[str, str]) -> dict[str, str]:
    """By id. No two are alike, and a name that is added later changes none of the earlier."""
    by_id = {}
    taken = set()
    for id, name in names.items():
        by_id[id] = next(each for each in _candidates(name) if each not in taken)
        taken.add(by_id[id])
    return by_id


def _candidates(name: str) -> Iterator[str]:
    """The most natural first. There is no end to them."""
    words = name.removeprefix("The ").split() or [name]
    first = words[0][0].upper()
    if len(words) == 1:
        yield first + words[0][1:2]
    elif words[-1].isdigit():
        yield first + words[-1][-2:]
    else:
        capitals = [word[0] for word in words[1:] if not word.islower()] or [words[-1][0]]
        yield first + "".join(capitals[1 - _MOST_WORDS :])
    yield first + words[-1][:2]
    for number in count(2):
        yield f"{first}{number}"
