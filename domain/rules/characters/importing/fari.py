"""Characters exported from Fari, read as hero sheets."""

import json
import re
from collections.abc import Callable

from warlog.domain.core import limits
from warlog.domain.core.english import listed, possessive
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import slug
from warlog.domain.core.values import tidy_name
from warlog.domain.model.characters.hero import Trait
from warlog.domain.rules.characters.importing.fari_blocks import (
    STRESS_TRACK,
    Block,
    Json,
    blocks_of,
    plain_text,
)
from warlog.domain.rules.characters.importing.sheets import Reading, Sheet, rank_in

# Parts of headings and labels, which fit the English, Portuguese and Italian sheets.
_ASPECTS = "asp"
_CONSEQUENCES = "conse"
_STUNTS = re.compile("stunt|facanha|talent")
_STUNT_LABEL = re.compile("stunt|facanha|talent|extra")
_DESCRIPTION = re.compile(r"[:\n(\u2013\u2014]|\s-\s|\.\s")
_RANK_ROW = re.compile(
    r"(?P<rank>[^:]*?\d\)?|[a-z]+)\s*(?:skills?)?\s*:\s*(?P<skills>.*)", re.IGNORECASE | re.DOTALL
)
_RANKED_TYPES = ("Skill", "Numeric")

_BESIDE_CHARACTERS = {"scenes": "scenes", "indexCardCollections": "index cards"}


def read_fari(text: str, reading: Reading, is_stunt: Callable[[str], bool]) -> list[Sheet]:
    """The sheets of one exported character, or of a list or a whole export of them."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"Cannot read the file as JSON: {error}.") from None
    if isinstance(document, dict) and isinstance(document.get("characters"), list):
        if others := [what for key, what in _BESIDE_CHARACTERS.items() if document.get(key)]:
            reading.warnings.append(f"the file's {listed(others)} are left out.")
        document = document["characters"]
    characters = document if isinstance(document, list) else [document]
    limits.at_most(limits.COUNT, len(characters), "heroes in a file")
    if not all(map(_is_a_character, characters)):
        raise Unreadable("This JSON is not a Fari character: it has no pages and no skills.")
    return [_SheetReader(each, reading, is_stunt).read() for each in characters]


class _SheetReader:
    def __init__(self, character: Json, reading: Reading, is_stunt: Callable[[str], bool]) -> None:
        name = plain_text(character.get("name"))
        if not slug(name):
            raise Unreadable("A Fari character has no name. Give it one there, and export again.")
        self._character = character
        self._reading = reading
        self._is_stunt = is_stunt
        self._sheet = Sheet(tidy_name(name))
        self._whose = possessive(self._sheet.name)

    def read(self) -> Sheet:
        for block in blocks_of(self._character):
            try:
                self._read(block)
            except Unreadable as error:
                self._reading.mistakes.append(f"{self._whose} {block.label}: {error.message}")
        return self._sheet

    def _read(self, block: Block) -> None:
        heading = slug(block.heading)
        if block.type in _RANKED_TYPES:
            self._read_ranked(block)
        elif block.type == STRESS_TRACK:
            self._leave_out(block)
        elif self._reading.meaning(block.label):
            self._reading.place(self._sheet, block.label, block.value)
        elif heading.startswith(_ASPECTS):
            self._read_aspect(block)
        elif heading.startswith(_CONSEQUENCES) and block.value:
            advice = "`hero hurt` adds it."
            self._reading.leave_out(f"{self._whose} consequence", block.value, advice)
        else:
            self._read_stunts(block)

    def _read_ranked(self, block: Block) -> None:
        """It is one skill with its rank, or a rank with its skills: `+2 Skills: Lore, Wits`."""
        row = _RANK_ROW.fullmatch(block.label)
        if row and rank_in(row["rank"]) is not None:
            self._reading.place(self._sheet, block.value or row["rank"], row["skills"])
        elif self._reading.meaning(block.label) or rank_in(block.value) != 0:
            self._reading.place(self._sheet, block.label, block.value)

    def _read_aspect(self, block: Block) -> None:
        # Counting from its own place keeps a trouble from filling a concept left blank.
        from_here_on = list(Trait)[block.position :]
        free = [trait for trait in from_here_on if trait not in self._sheet.aspects]
        if free:
            self._reading.place(self._sheet, free[0], block.value)
        else:
            self._leave_out(block)

    def _read_stunts(self, block: Block) -> None:
        """People write a stunt's name over its label, or else before its description.

        A heading may be in any language, so a stunt is known by its name wherever it stands.
        """
        is_headed = bool(_STUNTS.search(slug(block.heading)))
        paragraphs = [each for each in block.value.splitlines() if each.strip()]
        searched = paragraphs if is_headed else paragraphs[:1]
        candidates = map(_stunt_name, [block.label, *searched])
        names = [name for name in candidates if self._is_stunt(name)]
        if not names and is_headed:
            names = _unlisted_stunts(block)
        self._sheet.stunts += names
        if not names:
            self._leave_out(block)
        elif any(slug(each) not in map(slug, names) for each in paragraphs):
            self._reading.leave_out(f"{self._whose} wording", block.value, "Only names are read.")

    def _leave_out(self, block: Block) -> None:
        if block.value:
            where = ", ".join(filter(None, (block.heading, block.label)))
            self._reading.leave_out(f"{self._whose} entry", block.value, f"It is under {where!r}.")


def _is_a_character(node: object) -> bool:
    return isinstance(node, dict) and ("pages" in node or isinstance(node.get("skills"), list))


def _unlisted_stunts(block: Block) -> list[str]:
    """The name, if there is one, of a stunt that the rulebook does not have."""
    is_own_label = block.label and not _STUNT_LABEL.match(slug(block.label))
    name = _stunt_name(block.label if is_own_label else block.value)
    return [name] if name else []


def _stunt_name(text: str) -> str:
    return _DESCRIPTION.split(text)[0].strip()[: limits.NAME_LENGTH]
