"""Anything with a name, which can have a page and be what a note or a thread is about."""

import re
from typing import NamedTuple

from warlog.domain.core.names import spelling
from warlog.domain.core.values import Choice

LINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")
"""`[[Name]]` in a note, or `[[Name|other words]]`."""


class SubjectKind(Choice):
    """Where one name fits several kinds, the earliest here is meant."""

    HERO = "hero"
    REGION = "region"
    FACTION = "faction"
    STRONGHOLD = "stronghold"
    FIGHTER = "fighter"
    """Anyone or anything else that the running encounter names."""
    PERSON = "person"
    THREAD = "thread"
    LEADER = "leader"
    FOE = "foe"
    """One that the rulebook lists and no faction has as a leader, or one made up in a fight."""
    DEVELOPMENT = "development"
    UNIT = "unit"
    QUEST = "quest"
    SCHEME = "scheme"
    SPELL = "spell"
    STUNT = "stunt"
    SESSION = "session"


OF_THE_WORLD = (
    SubjectKind.HERO,
    SubjectKind.REGION,
    SubjectKind.FACTION,
    SubjectKind.STRONGHOLD,
    SubjectKind.FIGHTER,
)
"""The kinds that share one set of ids, and that events name by those alone."""
IN_FIGHTS = (SubjectKind.PERSON, SubjectKind.LEADER, SubjectKind.FOE)
"""The kinds that are a fighter too, while they are in an encounter."""


class Subject(NamedTuple):
    """One thing that has a page."""

    kind: SubjectKind
    id: str
    name: str

    @property
    def key(self) -> str:
        """What events and resolved commands call it: `mira`, or `thread:the-ledger`."""
        return self.id if self.kind in OF_THE_WORLD else f"{self.kind}:{self.id}"


def link_key(name: str) -> str:
    """What a link is filed under. It finds whatever has that whole name when the note is read."""
    return f"link:{spelling(name)}"


def linked_names(text: str) -> list[str]:
    return [link[1].strip() for link in LINK.finditer(text)]


def without_links(text: str) -> str:
    """As it reads where nothing can be followed."""
    return LINK.sub(lambda link: link[2] or link[1], text)
