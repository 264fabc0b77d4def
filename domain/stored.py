"""Commands and rolls as the JSON that an entry keeps."""

import json
from collections.abc import Sequence
from typing import Any

from warlog.domain.core.declarations import Declaration
from warlog.domain.core.dice.rolls import Roll, RollKind
from warlog.domain.core.errors import FileTrouble
from warlog.domain.model.entries import Scope


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def store_command(command: Declaration) -> str:
    """Its words, and those of its fields that are not at their defaults."""
    return _compact([command.words, command.model_dump(mode="json", exclude_defaults=True)])


def stored_words(text: str) -> str:
    """The words of a stored command. They open its JSON, so the rest need not be parsed."""
    after_the_opening = text[len('["') :]
    return after_the_opening.partition('"')[0]


def stored_fields(text: str) -> dict[str, Any]:
    """The fields of a stored command."""
    try:
        return dict(json.loads(text)[1])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise FileTrouble(f"The campaign holds an unreadable command: {text[:80]!r}.") from None


def stored_scope(text: str) -> Scope | None:
    """The scope that a label keeps after its command, if it has one."""
    try:
        _, _, *scope = json.loads(text)
        if not scope:
            return None
        session, after, last, void = map(int, scope[0])
        return Scope(session, after, last, bool(void))
    except (ValueError, TypeError, OverflowError, RecursionError):
        raise FileTrouble(f"The campaign holds an unreadable label: {text[:80]!r}.") from None


def with_scope(text: str, scope: Scope | None) -> str:
    """A stored command with this scope, in place of any that it had."""
    command = [stored_words(text), stored_fields(text)]
    return _compact([*command, list(map(int, scope))] if scope else command)


def store_rolls(rolls: Sequence[Roll]) -> str:
    """A row for each, with its two flags as 0 or 1."""
    rows = []
    for roll in rolls:
        rows.append([roll.label, roll.kind, roll.faces, int(roll.typed), int(roll.secret)])
    return _compact(rows)


def stored_rolls(text: str) -> tuple[Roll, ...]:
    try:
        return tuple(
            Roll(label=label, kind=RollKind(kind), faces=faces, typed=typed, secret=secret)
            for label, kind, faces, typed, secret in json.loads(text)
        )
    except (ValueError, TypeError, RecursionError):
        raise FileTrouble(f"The campaign holds unreadable rolls: {text[:80]!r}.") from None
