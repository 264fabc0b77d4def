"""The titles of a vault's notes, and the links between them."""

import re
from collections.abc import Iterable, Mapping

from warlog.domain.model.story.subjects import LINK
from warlog.projections.exports.escaping import escaped, inert

_UNSAFE = re.compile(r"""[\\/:*?"<>|#^\[\]$%`=~_&]|^[.\s]+|[.\s]+$""")
_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)
_LONGEST_TITLE = 60
_MARKUP_IN_A_LINK = re.compile(r"[<>`\\$%*]")
_BESIDE_A_LINK = re.compile(r"!\Z|\A\(")
"""One before a link would embed the note, and the other after it would make it an address."""


class Titles:
    """Those that notes have taken."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {title.casefold() for title in taken}

    def claim(self, name: str) -> str:
        """A file name that is safe on every system and in a link, and not yet used."""
        safe = " ".join(_UNSAFE.sub(" ", name).split())
        base = safe[:_LONGEST_TITLE].strip(". ") or "Unnamed"
        stem, dot, ending = base.partition(".")
        if _RESERVED_BY_WINDOWS.fullmatch(stem):
            base = f"{stem} 1{dot}{ending}"
        title = base
        number = 1
        while title.casefold() in self._taken:
            number += 1
            title = f"{base} {number}"
        self._taken.add(title.casefold())
        return title


class Links:
    """Makes links of `[[Name]]`, and of the names that a text merely mentions."""

    def __init__(self, mentioned: Mapping[str, str], typed: Mapping[str, str]) -> None:
        """Each gives the title that a name leads to. A mention with none stays text."""
        self._mentioned = mentioned
        self._typed = typed
        names = "|".join(map(re.escape, sorted(mentioned, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<![\w/@.])(?:{names})(?!\w)|{LINK.pattern}")

    def escaped(self, text: str, within: str) -> str:
        """As Markdown, for the note whose title is `within`."""
        return escaped(text, lambda words: self._linked(words, within))

    def _linked(self, words: str, within: str) -> str:
        linked = ""
        done = 0
        for found in self._pattern.finditer(words):
            if link := self._link(found, within):
                linked += _between_links(words[done : found.start()]) + link
                done = found.end()
        return linked + _between_links(words[done:]) if done else inert(words)

    def _link(self, found: re.Match[str], within: str) -> str:
        """Empty for what stays text."""
        name, other_words = found.groups()
        if name is None:
            title = self._mentioned[found[0]]
            return _to(title, found[0]) if title not in ("", within) else ""
        if title := self._typed.get(name.strip(), ""):
            return _to(title, other_words or name)
        # Players have only ever read the other words, so the name behind them may be a secret.
        if other_words or _MARKUP_IN_A_LINK.search(name):
            return inert(other_words or name)
        return found[0]


def _to(title: str, words: str) -> str:
    """A link that reads as the words do."""
    before, has_title, after = words.partition(title)
    if has_title and not re.search(r"\w", before + after):
        return f"{_between_links(before)}[[{title}]]{_between_links(after)}"
    if inert(words) == words:
        return f"[[{title}|{words}]]"
    return f"{inert(words)} ([[{title}]])"


def _between_links(words: str) -> str:
    return _BESIDE_A_LINK.sub(r"\\\g<0>", inert(words))
