"""Telling the table's words from those that warlog makes up when it is given none."""

import re

from warlog.domain.fate.harm import PLAIN_WORDS

_SCENE = re.compile(r"Scene \d+")
_ASPECT = re.compile(
    r"The Upper Hand|A Turn for the Worse|An Edge for the \w+|Setback at .*|.* Gone Wrong"
    r"|(Suspicious|Alerted) .*"
)
_WOUNDS = {word for words in PLAIN_WORDS.values() for word in words.values()}


def is_a_named_scene(title: str) -> bool:
    """Whether the table gave it its title."""
    return not _SCENE.fullmatch(title)


def is_a_written_aspect(name: str) -> bool:
    """Whether its words are worth quoting."""
    return not (_ASPECT.fullmatch(name) or name in _WOUNDS)
