"""Users' text in Markdown: it stays text, and the web addresses in it stay whole."""

import re
from collections.abc import Callable, Iterator

Escape = Callable[[str], str]

_ADDRESS = re.compile(r"""(?<![a-z0-9])https?://[^\s<>"`\\\x00-\x1f]+""", re.IGNORECASE)
_ENDS_A_SENTENCE = ".,:;!?'*"
_OPENERS = {")": "(", "]": "["}

_MARKUP = re.compile(
    r"""
      [\\`*\[\]<>|~$]                       # markup wherever it stands
    | (?<![^\W_])_ | _(?![^\W_])            # emphasis, which cannot begin inside a word
    | &(?=\#?\w+;)                          # an entity
    | (?<![^\W_])\#(?!\d+(?:[\s.,:;)]|$))   # a heading or a tag, but not an entry's number
    | (?<==)= | (?<=%)% | (?<!\S)\^         # Obsidian's highlights, comments and block names
    | ^[-+=](?=[-\s=:]|$) | ^:(?=-)         # a bullet, a rule, an underline or a table's
    """,
    re.MULTILINE | re.VERBOSE,
)
_NUMBERED_ITEM = re.compile(r"^(\d+)([.)])(?=\s|$)", re.MULTILINE)


def inert(words: str) -> str:
    """With a backslash before anything that Markdown would act on."""
    return _NUMBERED_ITEM.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", words))


def autolink(address: str) -> str:
    """Nothing between angle brackets is markup, so the address needs no backslash."""
    return f"<{address}>"


def escaped(text: str, words: Escape = inert, address: Escape = autolink) -> str:
    """With no indents. Each address goes through `address`, and all the rest through `words`."""
    text = "\n".join(row.strip() for row in text.splitlines())
    written = ""
    done = 0
    for start, end in addresses_in(text):
        written += words(text[done:start]) + address(text[start:end])
        done = end
    return written + words(text[done:])


def addresses_in(text: str) -> Iterator[tuple[int, int]]:
    """Where each starts and ends, without the punctuation of the sentence around it."""
    for found in _ADDRESS.finditer(text):
        address = found[0]
        while _ends_in_punctuation(address):
            address = address[:-1]
        yield found.start(), found.start() + len(address)


def _ends_in_punctuation(address: str) -> bool:
    last = address[-1]
    if last in _OPENERS:
        return address.count(last) > address.count(_OPENERS[last])
    return last in _ENDS_A_SENTENCE
