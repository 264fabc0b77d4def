"""Numbers and lists as a story gives them."""

from collections.abc import Iterable, Mapping

from warlog.domain.core.english import listed
from warlog.domain.model.stronghold.units import counted_units

_NUMBERS = [
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]
_ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
    "fourteenth",
    "fifteenth",
    "sixteenth",
    "seventeenth",
    "eighteenth",
    "nineteenth",
    "twentieth",
]
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def number(count: int) -> str:
    """`six`, or `42`."""
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def so_many(count: int, one: str, many: str | None = None) -> str:
    """`one unit`, or `six units`."""
    return f"{number(count)} {one if count == 1 else many or one + 's'}"


def out_of(count: int, total: int) -> str:
    """`none of the five`, `two of the five` or `all five`, to come before a noun."""
    if count < total:
        return f"{number(count) if count else 'none'} of the {number(total)}"
    return "both" if count == 2 else f"all {number(count)}"


def ordinal(count: int) -> str:
    """`second`, or `21st`."""
    if 1 <= count <= len(_ORDINALS):
        return _ORDINALS[count - 1]
    is_a_teen = count // 10 % 10 == 1
    return f"{count}{'th' if is_a_teen else _ENDINGS.get(count % 10, 'th')}"


def units(counts: Mapping[str, int]) -> str:
    """`4 infantry and 2 militia`, the most numerous first."""
    most_first = sorted(counts.items(), key=lambda each: -each[1])
    return listed(counted_units(count, unit) for unit, count in most_first if count)


def quoted(texts: Iterable[str]) -> str:
    """`"Cut" and "Shaken"`"""
    return listed(f'"{text}"' for text in texts)


def sentence(text: str) -> str:
    """With a capital, and a full stop unless it has a stop of its own. Empty text stays empty."""
    if not text:
        return ""
    stop = "" if text.rstrip('"').endswith((".", "?", "!")) else "."
    return f"{text[0].upper()}{text[1:]}{stop}"


def paragraph(sentences: Iterable[str]) -> str:
    """Those that are empty are left out."""
    return " ".join(filter(None, map(sentence, sentences)))


def clauses(parts: Iterable[str]) -> str:
    """`a, and b`, or `a, b, and c`. The comma keeps clauses apart from the lists within them."""
    *first, last = list(parts) or [""]
    return f"{', '.join(first)}, and {last}" if first else last
