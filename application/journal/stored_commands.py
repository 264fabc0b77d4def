"""A stored command as an object again."""

from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from warlog.application.catalogue import declarations
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.errors import FileTrouble, Unreadable
from warlog.domain.rules.commands import Command
from warlog.domain.stored import store_command, stored_fields, stored_words


def stored_command(text: str) -> Declaration:
    """The command that an entry keeps. Only its own module is loaded."""
    words = stored_words(text)
    first_word, _, _ = words.partition(" ")
    try:
        declaration = declarations(first_word)[words]
        return declaration.model_validate(stored_fields(text))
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
