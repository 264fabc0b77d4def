"""What may be left out of a line in the shell."""

from collections.abc import Callable

from warlog.cli.catalogue import FIRST_WORDS, declarations

KindAt = Callable[[str | None], str]
"""The kind of encounter at an entry as it was typed, or with None at the present. Or nothing."""


def in_full(words: list[str], kind_at: KindAt) -> list[str]:
    """With `warlog` dropped from the front, and the encounter's word put before a short one."""
    if words[:1] == ["warlog"]:
        words = words[1:]
    if not words:
        return words
    first = words[0].casefold()
    if first not in FIRST_WORDS:
        return within(kind_at(None), words)
    if first not in ("odds", "amend") or "--" not in words:
        return words
    end = words.index("--") + 1
    values = [word for word in words[1:end] if not word.startswith("-")]
    entry = values[0] if first == "amend" and values else None
    return [*words[:end], *within(kind_at(entry), words[end:])]


def within(kind: str, words: list[str]) -> list[str]:
    """A command's words, with a kind of encounter put first if they are one of its own."""
    verb = words[0].casefold() if words else ""
    is_encounter_verb = verb not in FIRST_WORDS and f"{kind} {verb}" in declarations(kind)
    return [kind, *words] if is_encounter_verb else words
