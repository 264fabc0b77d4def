"""Lists, counts and signs as a clerk would write them."""

from collections.abc import Iterable


def listed(things: Iterable[object], joint: str = "and") -> str:
    """`a`, `a and b`, or `a, b and c`."""
    words = [str(thing) for thing in things]
    if len(words) < 2:
        return "".join(words)
    all_but_last = ", ".join(words[:-1])
    return f"{all_but_last} {joint} {words[-1]}"


def either(things: Iterable[object]) -> str:
    """`a, b or c`."""
    return listed(things, "or")


def counted(number: int, one: str, many: str | None = None) -> str:
    """`1 hero` or `2 heroes`. The plural adds an s, unless it is given."""
    if number == 1:
        return f"1 {one}"
    plural = many or f"{one}s"
    return f"{number} {plural}"


def signed(number: int) -> str:
    """`+2`, `-1` or `0`."""
    return f"{number:+d}" if number else "0"


def spaced(id: str) -> str:
    """An id as words: `echo lake`."""
    return id.replace("-", " ").replace("_", " ")


def capital(text: str) -> str:
    """The first letter in upper case and, unlike `str.capitalize`, the rest left alone."""
    return text[:1].upper() + text[1:]


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"
