"""From the words of a line to a command.

Typer finds the command, matches its arguments and options, and words the mistakes in them. The
declaration then validates the values, as it does for every front end. The rest is written here,
since Typer would give these lines another meaning:

- The shared options may stand anywhere: before, between or after a command's words, or after `--`.
  Typer ties an option to one level, and would read `-c=a.warlog` as the file `=a.warlog`.
- `note -2 to morale` holds a value, and Typer takes any word with a leading dash for an option.
- A last argument needs no quotes, as in `build thieves guild`. Typer would call `guild` an extra.
- `odds` is both a command and a group, and `skirmish ok` means `ok`. Typer's groups know neither.
- Typer hints at a misspelt first word only among the commands that have been loaded.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Self

import typer
from typer.core import TyperGroup

from warlog.application.input.text_files import TextReader, known_encoding
from warlog.cli.catalogue import FIRST_WORDS, declarations
from warlog.cli.syntax.arguments import parse_arguments, read_choice, sort_tokens
from warlog.cli.syntax.named_files import find_file, from_home, matching
from warlog.cli.syntax.shared_options import SharedOptions
from warlog.cli.syntax.typer_groups import AllCommands, CommandGroup
from warlog.cli.syntax.words import split
from warlog.domain import encounters
from warlog.domain.core.declarations import Declaration, Parameter, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Unreadable
from warlog.domain.rules.commands import Command

_ALL_COMMANDS = AllCommands()


@dataclass
class Invocation:
    """A line as it was understood: a command, and the options that every command takes."""

    options: SharedOptions = field(default_factory=SharedOptions)
    folder: Path = field(default_factory=Path)
    """Where the files that it names are sought first."""
    warn: Callable[[str], None] = lambda _: None
    words: str = ""
    """Those of the command, or of the group whose help is wanted."""
    command: Declaration | None = None
    """None if the line asks for help, or names no command."""

    @property
    def reader(self) -> TextReader:
        """Reads the line's files, and its piped input."""
        encoding = self.options.encoding
        return TextReader(known_encoding(encoding) if encoding else None, self.warn)

    def read(self, typed: Sequence[str]) -> Self:
        """It is filled in place, so that --json is known even when the rest cannot be read."""
        if "--json" in typed:
            self.options.json = True
        tokens = list(typed)
        if tokens[:1] == ["help"]:
            tokens = [*tokens[1:], "--help"]
        self.words = _take_words(tokens, self.options)
        first_word, _, _ = self.words.partition(" ")
        declaration = declarations(first_word).get(self.words)
        if declaration is None or self.options.help:
            return self
        arguments = sort_tokens(declaration, tokens, self.options)
        if not self.options.help:
            given = parse_arguments(declaration, arguments)
            values = {each.name: self._value(each, value) for each, value in given}
            self.command = declaration.read(values)
        return self

    def _value(self, parameter: Parameter, given: Any) -> object:
        """Typer gives a text, a list of texts or, for a switch, True."""
        if parameter.takes is Takes.COMMAND:
            return self.nested(given)
        if parameter.takes is Takes.RETYPING:
            return [self._retyped(each) for each in given]
        if parameter.takes is Takes.PATH:
            return from_home(given)
        if parameter.takes is Takes.CONTENTS:
            return self._all_contents(given) if parameter.many else self._contents(from_home(given))
        if not parameter.choices:
            return given
        if parameter.many:
            return [read_choice(parameter, each) for each in parameter.several(given)]
        return read_choice(parameter, given)

    def _retyped(self, typed: str) -> dict[str, object]:
        entry, _, line = typed.partition("=")
        if not line.strip():
            raise Unreadable('Give an entry and a command, as in --retype "57=muster militia".')
        return {"entry": entry, "command": self.nested(split(line))}

    def nested(self, tokens: list[str]) -> Command:
        """A command that stands within this line's."""
        if tokens[0] == "warlog":
            tokens = tokens[1:]
        options = SharedOptions(encoding=self.options.encoding)
        nested = Invocation(options, self.folder, self.warn).read(tokens)
        self.options.adopt(nested.options)
        if not isinstance(nested.command, Command):
            raise Unreadable("After -- comes a command of play, a note or a correction.")
        return nested.command

    def _all_contents(self, patterns: list[str]) -> list[str]:
        contents: list[str] = []
        for pattern in patterns:
            contents += map(self._contents, matching(from_home(pattern), self.folder))
        return contents

    def _contents(self, typed: str) -> str:
        path = find_file(typed, self.folder)
        return self.reader.file(path) if path else typed


def _take_words(tokens: list[str], options: SharedOptions) -> str:
    """Take a command's words from the front of the tokens, with any shared options among them."""
    first = _next_word(tokens, options)
    if not first:
        return ""
    found = _resolve(_ALL_COMMANDS, tokens)
    if found is None:
        close = get_close_matches(first, FIRST_WORDS)
        hint = f"Did you mean {either(close)}?" if close else "`warlog --help` lists them."
        raise Unreadable(f"There is no command {first!r}. {hint}")
    if not isinstance(found, CommandGroup):
        return first

    second = _next_word(tokens, options)
    if second and _resolve(found, tokens):
        return f"{first} {second}"
    if first in encounters.KINDS and second in FIRST_WORDS:
        return _take_words(tokens, options)
    if first in declarations(first) or (options.help and not second):
        return first
    choices = either(found.list_commands(None))
    wrong = f", not {second!r}" if second else ""
    raise Unreadable(f"After `{first}` comes {choices}{wrong}.")


def _next_word(tokens: list[str], options: SharedOptions) -> str:
    options.take_leading(tokens)
    return tokens[0].casefold() if tokens else ""


def _resolve(group: TyperGroup, tokens: list[str]) -> object:
    """The command or group that the first token names, in any case. If so, that token is taken."""
    context = typer.Context(group, token_normalize_func=str.casefold, resilient_parsing=True)
    _, found, _ = group.resolve_command(context, tokens)
    if found:
        del tokens[0]
    return found
