"""A character exported from Fari. Its layout is told by its shape, since its version may lie."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from warlog.domain import limits
from warlog.domain.characters.hero import Trait
from warlog.domain.characters.rosters import Reading, Sheet, rank_in
from warlog.domain.errors import Unreadable
from warlog.domain.names import slug
from warlog.domain.values import tidy_name

_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_STUNTS = re.compile("stunt|facanha|talent")
_STUNT_LABEL = re.compile("stunt|facanha|talent|extra")
_DESCRIPTION = re.compile(r"[:\n(\u2013\u2014]|\s-\s|\.\s")
_RANK_ROW = re.compile(r"([^:]*?\d\)?|[a-z]+)\s*(?:skills?)?\s*:\s*(.*)", re.IGNORECASE | re.DOTALL)


def read_fari(text: str, reading: Reading) -> list[Sheet]:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"Cannot read the file as JSON: {error}.") from None
    characters = document if isinstance(document, list) else [document]
    limits.at_most(limits.COUNT, len(characters), "heroes in a file")
    if not all(isinstance(each, dict) and "pages" in each for each in characters):
        raise Unreadable("This JSON is not a Fari character: it has no pages.")
    return [_sheet(each, reading) for each in characters]


def _sheet(character: dict[str, Any], reading: Reading) -> Sheet:
    if not slug(name := _plain(character.get("name"))):
        raise Unreadable("The Fari character has no name. Give it one there, and export it again.")
    sheet = Sheet(tidy_name(name))
    for title, blocks in _sections(character["pages"]):
        for position, block in enumerate(blocks):
            try:
                _read_block(sheet, slug(title), position, block, reading)
            except Unreadable as error:
                reading.mistakes.append(f"{_plain(block.get('label'))}: {error.message}")
    return sheet


def _read_block(
    sheet: Sheet, section: str, position: int, block: dict[str, Any], reading: Reading
) -> None:
    label, value = _plain(block.get("label")), _plain(block.get("value"))
    row = _RANK_ROW.fullmatch(label)
    if block.get("type") in ("Skill", "Numeric") and row and rank_in(row[1]) is not None:
        reading.place(sheet, value or row[1], row[2])
    elif block.get("type") in ("Skill", "Numeric") or reading.meaning(label):
        if reading.meaning(label) or rank_in(value):
            reading.place(sheet, label, value)
    elif value and section.startswith("asp"):
        # Counting from its own place keeps a trouble from filling a concept left blank.
        if free := [trait for trait in list(Trait)[position:] if trait not in sheet.aspects]:
            reading.place(sheet, free[0], value)
        else:
            reading.unplaced[value] = None
    elif _STUNTS.search(section):
        # People write a stunt's name over its label, or else before its description.
        named = label if label and not _STUNT_LABEL.match(slug(label)) else value
        if name := _DESCRIPTION.split(named)[0].strip():
            sheet.stunts.append(name[: limits.NAME_LENGTH])
    elif value and section.startswith("conse"):
        sheet.consequences.append(value[: limits.NAME_LENGTH])


def _sections(node: object, depth: int = 0) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    limits.at_most(limits.NESTING, depth, "nesting")
    if isinstance(node, dict) and isinstance(node.get("blocks"), list):
        yield _plain(node.get("label")), [each for each in node["blocks"] if isinstance(each, dict)]
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _sections(child, depth + 1)


def _plain(value: object) -> str:
    text = str(value) if isinstance(value, str | int | float) else ""
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", text))).replace("\u00a0", " ").strip()
