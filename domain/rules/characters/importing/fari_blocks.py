"""The labelled fields of a Fari character. A layout is told by its shape: its version may lie."""

import html
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from warlog.domain.core import limits

STRESS_TRACK = "SlotTracker"

_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)


_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


_LISTS_BEFORE_PAGES = {
    "aspects": "Text",
    "skills": "Skill",
    "stunts": "Text",
    "consequences": "Text",
    "stressTracks": STRESS_TRACK,
}


Json = dict[str, Any]


class Block(NamedTuple):
    """One labelled field of a sheet."""

    heading: str
    position: int
    type: str
    label: str
    value: str
    """Empty unless it was filled in."""


def blocks_of(character: Json) -> Iterator[Block]:
    """Every field of a character, in the order of its sheet."""
    sections = _sections(character["pages"]) if "pages" in character else _lists(character)
    for heading, blocks in sections:
        for position, block in enumerate(_objects_in(blocks)):
            label = plain_text(block.get("label"))
            yield Block(heading, position, str(block.get("type")), label, _filled_in(block))


def _sections(node: object, depth: int = 0) -> Iterator[tuple[str, list[Any]]]:
    limits.at_most(limits.NESTING, depth, "nesting")
    if isinstance(node, dict) and isinstance(node.get("blocks"), list):
        yield plain_text(node.get("label")), node["blocks"]
    elif isinstance(node, dict | list):
        children = node.values() if isinstance(node, dict) else node
        for child in children:
            yield from _sections(child, depth + 1)


def _lists(character: Json) -> Iterator[tuple[str, list[Any]]]:
    """Before version 3 a character had fixed lists of names and values."""
    for key, type in _LISTS_BEFORE_PAGES.items():
        fields = _objects_in(character.get(key))
        yield key, [each | {"type": type, "label": each.get("name")} for each in fields]
    yield "notes", [{"type": "Text", "label": "Notes", "value": character.get("notes")}]


def _filled_in(block: Json) -> str:
    """A template comes with its credits, its help and a full purse of fate points."""
    type = block.get("type")
    value = block.get("value")
    if type in ("Link", "InfoText"):
        return ""
    if type == "PointCounter" and _is_empty_or_full(block):
        return ""
    if type == STRESS_TRACK and isinstance(value, list):
        ticked = [plain_text(box.get("label")) for box in _objects_in(value) if box.get("checked")]
        return ", ".join(f"box {label}".strip() for label in ticked)
    return plain_text(value)


def _is_empty_or_full(counter: Json) -> bool:
    meta = counter.get("meta")
    most = meta.get("max") if isinstance(meta, dict) else 0
    return counter.get("value") in ("0", most)


def _objects_in(node: object) -> list[Json]:
    """The JSON objects of a list. Anything else holds none."""
    if not isinstance(node, list):
        return []
    return [each for each in node if isinstance(each, dict)]


def plain_text(value: object) -> str:
    """A value as text, without the HTML that Fari's editor puts in."""
    if not isinstance(value, str | int | float):
        return ""
    untagged = _TAG.sub("", _BREAK.sub("\n", str(value)))
    return html.unescape(untagged).replace("\u00a0", " ").strip()
