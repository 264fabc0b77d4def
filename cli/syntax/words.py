"""Splitting a line of a script or the shell into words.

It reads what a POSIX shell would, and also what people type: an apostrophe inside a word, a
Windows path, curly quotes, and `#` anywhere but first.
"""

import re
import sys

from warlog.domain.core import limits
from warlog.domain.core.errors import Unreadable


def _pieces(double_quoted: str, escapable: str) -> re.Pattern[str]:
    """The ways of reading a line differ only in what a backslash does."""
    return re.compile(
        rf"""
          (?P<gap>\s+)
        | \$'(?P<escaped>(?:[^'\\]|\\.)*)'
        | "{double_quoted}"
        | (?<![^\s="'])'(?P<single>[^']*)'
        | [\u201c\u201e\u00ab](?P<curly>[^\u201c\u201d\u00bb"]*)[\u201c\u201d\u00bb"]
        | (?<![^\s=])\u2018(?P<curly_single>.*?)\u2019(?=\s|$)
        | "(?P<half_curly>[^"\u201d]*)\u201d
        | \\(?P<literal>{escapable})
        | (?P<unclosed>["\u201c\u201e]|(?<![^\s=])['\u2018])
        | (?P<plain>[\w,.:-]+|.)
        """,
        re.VERBOSE | re.DOTALL,
    )


_WITH_ESCAPES = r'(?P<double>(?:[^"\\]|\\.)*)'
_IN_A_SCRIPT = _pieces(_WITH_ESCAPES, escapable=r"""[\s"'\\]""")
# A terminal escapes the punctuation of a file that is dragged into it.
_AT_A_POSIX_PROMPT = _pieces(_WITH_ESCAPES, escapable=r"\W")
_AT_A_WINDOWS_PROMPT = _pieces(r'(?P<verbatim>[^"]*)', escapable="(?!)")

_MOST_QUOTED = 20
"""Characters of a line, in a message."""

_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_NAMED_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
# A word processor turns the two hyphens of an option into a dash.
_DASHES = ("\u2013", "\u2014")
_DASHED_OPTION = re.compile(".(?=[a-z][a-z-]+(=|$))")


def split(line: str) -> list[str]:
    """A line of a script, or of piped input. It reads the same on every system."""
    return _split(line, _IN_A_SCRIPT)


def split_at_prompt(line: str, *, windows: bool = sys.platform == "win32") -> list[str]:
    """A line that a person types, in which a path is written as their own system writes it."""
    return _split(line, _AT_A_WINDOWS_PROMPT if windows else _AT_A_POSIX_PROMPT)


def _split(line: str, pieces: re.Pattern[str]) -> list[str]:
    limits.at_most(2 * limits.FILE_BYTES, len(line), "the length of a line")
    words: list[list[str]] = [[]]
    for piece in pieces.finditer(line):
        kind = piece.lastgroup or ""
        if kind == "unclosed":
            rest = line[piece.end() :]
            raise Unreadable(f"The quote before {rest[:_MOST_QUOTED]!r} is never closed.")
        if kind == "gap":
            words.append([])
        else:
            words[-1].append(_unescaped(kind, piece[kind]))
    return [_joined(word) for word in words if word]


def _joined(pieces: list[str]) -> str:
    """A dash that stands in quotes with its word is the table's own."""
    word = "".join(pieces)
    is_option = pieces[0] in _DASHES and _DASHED_OPTION.match(word)
    return f"--{word[1:]}" if is_option else word


def _unescaped(kind: str, text: str) -> str:
    if kind == "double":
        return re.sub(r'\\(["\\$`])', r"\1", text)
    if kind == "escaped":
        return _ESCAPE.sub(_escaped_character, text)
    return text


def _escaped_character(found: re.Match[str]) -> str:
    code = found[1]
    if len(code) == 1:
        return _NAMED_ESCAPES.get(code, code)
    return chr(int(code.removeprefix("u"), 16))
