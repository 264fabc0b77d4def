"""Commands and rolls as the JSON that an entry keeps."""

import json
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from warlog.domain import encounters
from warlog.domain.commands import DECLARED, Command, Declaration
from warlog.domain.dice.rolls import Roll, RollKind
from warlog.domain.errors import FileTrouble, Unreadable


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


def stored_command(text: str) -> Declaration:
    if stored_words(text) not in DECLARED:
        encounters.load_all()
    try:
        return DECLARED[stored_words(text)].model_validate(stored_fields(text))
    except (ValueError, LookupError):
        raise FileTrouble(f"The campaign holds an unknown command: {text[:80]!r}.") from None


def _nested(given: object) -> Declaration:
    if isinstance(given, Command):
        return given
    if isinstance(given, str) and given.startswith('["'):
        return stored_command(given)
    raise Unreadable("give a command of play, a note or a correction, as an object")


Nested = Annotated[Command, PlainValidator(_nested), PlainSerializer(store_command)]
"""A command as a field of another, typed after `--`."""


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
