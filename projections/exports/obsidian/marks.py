"""Warlog's marked part of a note, and putting it in among what people wrote."""

import json
import re
from typing import NamedTuple
from zlib import crc32

INDEX = "campaign"
"""The key of the note that leads to all the others."""

_GONE = "This is not in the latest export.\n"
_BEGIN = "<!-- warlog:begin {key} {checksum} Each export rewrites this part. Write outside it. -->"
_END = "<!-- warlog:end -->"
_PART = re.compile(
    r"""
    ^<!--[ ]warlog:begin[ ](?P<key>\S+)[ ](?P<checksum>\w+)[^\n]*\n
    (?:(?!<!--[ ]warlog:)[^\n]*\n)*
    <!--[ ]warlog:end[ ]-->
    """,
    re.MULTILINE | re.VERBOSE,
)
_FRONT_MATTER = re.compile(
    r"\ufeff?(?:---[ \t]*\r?\n(?:(?!<!-- warlog:)[^\n]*\n)*?---[ \t]*(?:\r?\n|\Z))?"
)
_KEPT = "## Kept from before"


class Note(NamedTuple):
    """What warlog has to say in one note."""

    key: str
    """Whose note it is. This finds it again after it has been moved or renamed."""
    path: str
    name: str
    kind: str
    body: str

    @property
    def front_matter(self) -> str:
        title = json.dumps(self.name, ensure_ascii=False)
        return f"---\ntitle: {title}\ntype: {self.kind}\ntags: [warlog]\n---\n"


def key_of(text: str) -> str | None:
    """None if it has no marked part."""
    part = _PART.search(_split(text)[1])
    return part["key"] if part else None


def is_from_an_old_export(text: str) -> bool:
    """Whether it has warlog's tag or half of its marks, but no part that can be rewritten."""
    front_matter, rest = _split(text)
    return not key_of(text) and ("warlog" in front_matter or "<!-- warlog:" in rest)


def with_note(text: str, note: Note) -> str:
    """The text with its marked part rewritten, or with one put in above what it holds."""
    newline = _newline(text)
    part = _marked(note.key, _checksum(note.front_matter), note.body).replace("\n", newline)
    if not text.strip():
        return f"{note.front_matter}\n".replace("\n", newline) + part + newline * 2
    front_matter, rest = _split(text)
    if not _PART.search(rest):
        gap = newline * 2
        ended = front_matter.removesuffix(newline) + gap if "---" in front_matter else front_matter
        return (
            ended + part + gap + (_KEPT + gap + rest.removeprefix(newline) if rest.strip() else "")
        )
    if _has_its_first_front_matter(text):
        front_matter = note.front_matter.replace("\n", newline)
    return front_matter + _PART.sub(lambda _: part, rest)


def without_note(text: str) -> str:
    """The text with its marked part emptied. Nothing, if people have added nothing to it."""
    front_matter, rest = _split(text)
    is_all_ours = not front_matter or _has_its_first_front_matter(text)
    if is_all_ours and not _PART.sub("", rest).strip():
        return ""

    def emptied(part: re.Match[str]) -> str:
        return _marked(part["key"], part["checksum"], _GONE).replace("\n", _newline(text))

    return front_matter + _PART.sub(emptied, rest)


def _marked(key: str, checksum: str, body: str) -> str:
    return f"{_BEGIN.format(key=key, checksum=checksum)}\n\n{body}\n{_END}"


def _has_its_first_front_matter(text: str) -> bool:
    """The mark holds a checksum of the front matter that warlog would have written."""
    front_matter, rest = _split(text)
    part = _PART.search(rest)
    return part is not None and part["checksum"] == _checksum(front_matter)


def _checksum(front_matter: str) -> str:
    written = front_matter.replace("\r\n", "\n").encode(errors="surrogateescape")
    return f"{crc32(written):08x}"


def _split(text: str) -> tuple[str, str]:
    """Its front matter, with any byte order mark, and the rest."""
    found = _FRONT_MATTER.match(text)
    end = found.end() if found else 0
    return text[:end], text[end:]


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"
