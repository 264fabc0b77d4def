"""Splitting a line of a script or the shell into words.

It reads what a POSIX shell would, and also what people type: an apostrophe inside a word, a
Windows path, curly quotes, and `#` anywhere but first.
"""

import re

from warlog.domain import limits
from warlog.domain.errors import Unreadable

_PIECE = re.compile(
    r"""
      (?P<gap>\s+)
    | \$'(?P<escaped>(?:[^'\\]|\\.)*)'
    | "(?P<double>(?:[^"\\]|\\.)*)"
    | (?<![^\s="'])'(?P<single>[^']*)'
    | [\u201c\u201e\u00ab](?P<curly>[^\u201c\u201d\u00bb"]*)[\u201c\u201d\u00bb"]
    | (?<![^\s=])\u2018(?P<curly_single>.*?)\u2019(?=\s|$)
    | "(?P<half_curly>[^"\u201d]*)\u201d
    | \\(?P<literal>[\s"'\\])
    | (?P<unclosed>["\u201c\u201e]|(?<![^\s=])['\u2018])
    | (?P<plain>[\w,.:-]+|.)
    """,
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_NAMED_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
# A word processor turns the two hyphens of an option into a dash.
_DASHED_OPTION = re.compile("[\u2013\u2014](?=[a-z][a-z-]+(=|$))")


def split(line: str) -> list[str]:
    limits.at_most(2 * limits.FILE_BYTES, len(line), "the length of a line")
    words: list[list[str]] = [[]]
    for piece in _PIECE.finditer(line):
        kind = piece.lastgroup or ""
        if kind == "unclosed":
            raise Unreadable(f"The quote before {line[piece.end() :][:20]!r} is never closed.")
        if kind == "gap":
            words.append([])
        else:
            words[-1].append(_unescaped(kind, piece[kind]))
    joined = ["".join(word) for word in words if word]
    return [f"--{word[1:]}" if _DASHED_OPTION.match(word) else word for word in joined]


def _unescaped(kind: str, text: str) -> str:
    if kind == "double":
        return re.sub(r'\\(["\\$`])', r"\1", text)
    if kind == "escaped":
        return _ESCAPE.sub(_escaped_character, text)
    return text


def _escaped_character(found: re.Match[str]) -> str:
    code = found[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _NAMED_ESCAPES.get(code, code)
