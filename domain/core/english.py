"""Lists, counts and signs as a clerk would write them."""

from collections.abc import Iterable


def listed(things: Iterable[object], joint: str = "and") -> str:
    words = [str(thing) for thing in things]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"


def either(things: Iterable[object]) -> str:
    return listed(things, "or")


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def spaced(id: str) -> str:
    return id.replace("-", " ").replace("_", " ")


def capital(text: str) -> str:
    """The first letter in upper case and, unlike `str.capitalize`, the rest left alone."""
    return text[:1].upper() + text[1:]


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"
