"""Commands and rolls as the JSON that an entry keeps."""

import json
from collections.abc import Sequence
from typing import Any

from warlog.domain import encounters
from warlog.domain.commands import DECLARED, Declaration
from warlog.domain.dice.rolls import Roll, RollKind
from warlog.domain.errors import FileTrouble


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def store_command(command: Declaration) -> str:
    return _compact([command.words, command.model_dump(mode="json", exclude_defaults=True)])


def stored_command(text: str) -> Declaration:
    try:
        words, fields = json.loads(text)
        if words not in DECLARED:
            encounters.load_all()
        return DECLARED[words].model_validate(fields)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise FileTrouble(f"The campaign holds an unknown command: {text[:80]!r}.") from None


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
