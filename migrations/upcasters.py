"""Old events are never rewritten. One whose shape has changed is upcast as it is read."""

from collections.abc import Callable
from typing import Any

Fields = dict[str, Any]

UPCASTERS: dict[tuple[str, int], Callable[[Fields], Fields]] = {}
"""By an event's name and schema version, what turns its fields into those of the next version."""


def upcast(name: str, fields: Fields, version: int, to: int) -> Fields:
    """An event's fields as a later schema version has them."""
    for step in range(version, to):
        fields = UPCASTERS[name, step](fields)
    return fields
