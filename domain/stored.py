"""Commands and rolls as the JSON that an entry keeps."""

import json
from collections.abc import Sequence
from typing import Any

from warlog.domain.core.declarations import Declaration
from warlog.domain.core.dice.rolls import Roll, RollKind
from warlog.domain.core.errors import FileTrouble


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def store_command(command: Declaration) -> str:
    return _compact([command.words, command.model_dump(mode="json", exclude_defaults=True)])


def stored_words(text: str) -> str:
    return text[2:].partition('"')[0]


def stored_fields(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text)[1])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise FileTrouble(f"The campaign holds an unreadable command: {text[:80]!r}.") from None


def store_rolls(rolls: Sequence[Roll]) -> str:
    return _compact([[r.label, r.kind, r.faces, int(r.typed), int(r.secret)] for r in rolls])


def stored_rolls(text: str) -> tuple[Roll, ...]:
    try:
        return tuple(
            Roll(label=label, kind=RollKind(kind), faces=faces, typed=typed, secret=secret)
            for label, kind, faces, typed, secret in json.loads(text)
        )
    except (ValueError, TypeError, RecursionError):
        raise FileTrouble(f"The campaign holds unreadable rolls: {text[:80]!r}.") from None
