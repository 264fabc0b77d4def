"""Characters exported from Fari. A layout is told by its shape, since its version may lie."""

import html
import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from warlog.domain.core import limits
from warlog.domain.core.english import listed, possessive
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import slug
from warlog.domain.core.values import tidy_name
from warlog.domain.model.characters.hero import Trait
from warlog.domain.rules.characters.importing.sheets import Reading, Sheet, rank_in

_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_STUNTS = re.compile("stunt|facanha|talent")
_STUNT_LABEL = re.compile("stunt|facanha|talent|extra")
_DESCRIPTION = re.compile(r"[:\n(\u2013\u2014]|\s-\s|\.\s")
_RANK_ROW = re.compile(r"([^:]*?\d\)?|[a-z]+)\s*(?:skills?)?\s*:\s*(.*)", re.IGNORECASE | re.DOTALL)

_LISTS_BEFORE_PAGES = {
    "aspects": "Text",
    "skills": "Skill",
    "stunts": "Text",
    "consequences": "Text",
    "stressTracks": "SlotTracker",
}
_BESIDE_CHARACTERS = {"scenes": "scenes", "indexCardCollections": "index cards"}

Json = dict[str, Any]


class Block(NamedTuple):
    """One labelled field of a sheet."""

    heading: str
    position: int
    type: str
    label: str
    value: str
    """Empty unless it was filled in."""


def read_fari(text: str, reading: Reading, is_stunt: Callable[[str], bool]) -> list[Sheet]:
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
        name = _plain(character.get("name"))
        if not slug(name):
            raise Unreadable("A Fari character has no name. Give it one there, and export again.")
        self._character = character
        self._reading = reading
        self._is_stunt = is_stunt
        self._sheet = Sheet(tidy_name(name))
        self._whose = possessive(self._sheet.name)

    def read(self) -> Sheet:
        for block in _blocks(self._character):
            try:
                self._read(block)
            except Unreadable as error:
                self._reading.mistakes.append(f"{self._whose} {block.label}: {error.message}")
        return self._sheet

    def _read(self, block: Block) -> None:
        sheet, reading = self._sheet, self._reading
        is_ranked = block.type in ("Skill", "Numeric")
        row = _RANK_ROW.fullmatch(block.label)
        if is_ranked and row and rank_in(row[1]) is not None:
            reading.place(sheet, block.value or row[1], row[2])
        elif block.type == "SlotTracker":
            self._leave_out(block)
        elif reading.meaning(block.label) or (is_ranked and rank_in(block.value) != 0):
            reading.place(sheet, block.label, block.value)
        elif is_ranked:
            return
        elif slug(block.heading).startswith("asp"):
            self._read_aspect(block)
        elif slug(block.heading).startswith("conse") and block.value:
            reading.leave_out(f"{self._whose} consequence", block.value, "`hero hurt` adds it.")
        else:
            self._read_stunts(block)

    def _read_aspect(self, block: Block) -> None:
        # Counting from its own place keeps a trouble from filling a concept left blank.
        free = [each for each in list(Trait)[block.position :] if each not in self._sheet.aspects]
        if free:
            self._reading.place(self._sheet, free[0], block.value)
        else:
            self._leave_out(block)

    def _read_stunts(self, block: Block) -> None:
        """People write a stunt's name over its label, or else before its description.

        A heading may be in any language, so a stunt is known by its name wherever it stands.
        """
        is_headed = bool(_STUNTS.search(slug(block.heading)))
        lines = [line for line in block.value.splitlines() if line.strip()]
        candidates = [block.label, *(lines if is_headed else lines[:1])]
        names = [name for name in map(_stunt_name, candidates) if self._is_stunt(name)]
        if not names and is_headed:
            is_own_label = block.label and not _STUNT_LABEL.match(slug(block.label))
            unknown = _stunt_name(block.label if is_own_label else block.value)
            names = [unknown] if unknown else []
        self._sheet.stunts += names
        if not names:
            self._leave_out(block)
        elif any(slug(line) not in map(slug, names) for line in lines):
            self._reading.leave_out(f"{self._whose} wording", block.value, "Only names are read.")

    def _leave_out(self, block: Block) -> None:
        if block.value:
            where = ", ".join(filter(None, (block.heading, block.label)))
            self._reading.leave_out(f"{self._whose} entry", block.value, f"It is under {where!r}.")


def _is_a_character(node: object) -> bool:
    return isinstance(node, dict) and ("pages" in node or isinstance(node.get("skills"), list))


def _blocks(character: Json) -> Iterator[Block]:
    sections = _sections(character["pages"]) if "pages" in character else _lists(character)
    for heading, blocks in sections:
        for position, block in enumerate(each for each in blocks if isinstance(each, dict)):
            label = _plain(block.get("label"))
            yield Block(heading, position, str(block.get("type")), label, _filled_in(block))


def _sections(node: object, depth: int = 0) -> Iterator[tuple[str, list[Any]]]:
    limits.at_most(limits.NESTING, depth, "nesting")
    if isinstance(node, dict) and isinstance(node.get("blocks"), list):
        yield _plain(node.get("label")), node["blocks"]
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _sections(child, depth + 1)


def _lists(character: Json) -> Iterator[tuple[str, list[Any]]]:
    """Before version 3 a character had fixed lists of names and values."""
    for key, type in _LISTS_BEFORE_PAGES.items():
        items = character.get(key)
        fields = (
            [each for each in items if isinstance(each, dict)] if isinstance(items, list) else []
        )
        yield key, [each | {"type": type, "label": each.get("name")} for each in fields]
    yield "notes", [{"type": "Text", "label": "Notes", "value": character.get("notes")}]


def _filled_in(block: Json) -> str:
    """A template comes with its credits, its help and a full purse of fate points."""
    value, meta = block.get("value"), block.get("meta")
    match block.get("type"):
        case "Link" | "InfoText":
            return ""
        case "PointCounter" if value in ("0", isinstance(meta, dict) and meta.get("max")):
            return ""
        case "SlotTracker" if isinstance(value, list):
            ticked = (box for box in value if isinstance(box, dict) and box.get("checked"))
            return ", ".join(f"box {_plain(box.get('label'))}".strip() for box in ticked)
    return _plain(value)


def _stunt_name(text: str) -> str:
    return _DESCRIPTION.split(text)[0].strip()[: limits.NAME_LENGTH]


def _plain(value: object) -> str:
    text = str(value) if isinstance(value, str | int | float) else ""
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", text))).replace("\u00a0", " ").strip()
