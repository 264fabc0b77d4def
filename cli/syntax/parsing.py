"""From the words of a line to a command."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import Enum
from glob import glob
from pathlib import Path
from typing import Any, Self

from typer import TyperException

from warlog.application.input.text_files import TextReader, known_encoding
from warlog.cli.catalogue import FIRST_WORDS, declarations
from warlog.cli.syntax.typer_commands import typer_command
from warlog.domain import encounters
from warlog.domain.core.declarations import Declaration, Option, Parameter, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import member
from warlog.domain.core.values import Notation, whole_number
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Command
from warlog.projections.command_line import LOOKS_LIKE_AN_OPTION

_VALUED = {
    "-c": "campaign",
    "--campaign": "campaign",
    "--by": "by",
    "--expect": "expect",
    "--encoding": "encoding",
}
_SWITCHES = {"--json": "json", "--dry-run": "dry_run", "--help": "help", "-h": "help"}


@dataclass
class Invocation:
    """A line, with the options that every command takes."""

    folder: Path = field(default_factory=Path)
    """Where the files that it names are sought first."""
    words: str = ""
    command: Declaration | None = None
    campaign: str | None = None
    by: str | None = None
    expect: str | None = None
    encoding: str | None = None
    json: bool = False
    dry_run: bool = False
    help: bool = False
    warn: Callable[[str], None] = lambda _: None

    @property
    def reader(self) -> TextReader:
        return TextReader(self.encoding and known_encoding(self.encoding), self.warn)

    @property
    def expected(self) -> int | None:
        return None if self.expect is None else whole_number(self.expect)

    def read(self, typed: Sequence[str]) -> None:
        """Filled in place, so that --json is known even when the rest cannot be read."""
        self.json |= "--json" in typed
        tokens = list(typed)
        if tokens[:1] == ["help"]:
            tokens = [*tokens[1:], "--help"]
        declaration = self._declaration(tokens)
        if declaration is None:
            return
        arguments, options = self._sorted(declaration, tokens)
        if not self.help:
            self.command = declaration.read(self._values(declaration, arguments, options))

    def reread(self, typed: Sequence[str]) -> Self:
        self.read(typed)
        return self

    def _declaration(self, tokens: list[str]) -> type[Declaration] | None:
        """Take the command's words from the front of the tokens."""
        if not (first := self._next_word(tokens).casefold()):
            return None
        if first not in FIRST_WORDS:
            close = get_close_matches(first, FIRST_WORDS)
            hint = f"Did you mean {either(close)}?" if close else "`warlog --help` lists them."
            raise Unreadable(f"There is no command {first!r}. {hint}")
        self.words, group = first, declarations(first)
        del tokens[0]
        second = self._next_word(tokens).casefold() if len(group) > 1 or first not in group else ""
        if f"{first} {second}" in group:
            self.words += f" {tokens.pop(0).casefold()}"
        elif first in encounters.KINDS and second in FIRST_WORDS:
            return self._declaration(tokens)
        elif self.help and not second:
            return None
        elif first not in group:
            choices = either(words.partition(" ")[2] for words in group)
            raise Unreadable(
                f"After `{first}` comes {choices}{f', not {second!r}' if second else ''}."
            )
        return group[self.words]

    def _next_word(self, tokens: list[str]) -> str:
        while tokens and self._take_shared(tokens):
            pass
        return tokens[0] if tokens else ""

    def _take_shared(self, tokens: list[str]) -> bool:
        flag = tokens[0].partition("=")[0]
        if flag in _VALUED:
            name, value = _VALUED[flag], _take_value(tokens)
            setattr(self, name, _from_home(value) if name == "campaign" else value)
        elif tokens[0] in _SWITCHES:
            setattr(self, _SWITCHES[tokens.pop(0)], True)
        else:
            return False
        return True

    def _sorted(
        self, declaration: type[Declaration], tokens: list[str]
    ) -> tuple[list[str], list[str]]:
        """Tell values from options, which Typer alone does not: `-2 to morale` is a value."""
        valued = {
            flag
            for each in declaration.parameters()
            if isinstance(each.declared, Option) and not each.is_switch
            for flag in (each.flag, each.declared.short)
        }
        arguments: list[str] = []
        options: list[str] = []
        while tokens and tokens[0] != "--":
            flag = tokens[0].partition("=")[0]
            if not LOOKS_LIKE_AN_OPTION.fullmatch(tokens[0]):
                arguments.append(tokens.pop(0))
            elif flag in valued:
                options += [flag, _take_value(tokens)]
            elif not self._take_shared(tokens):
                options.append(tokens.pop(0))
        return _joined(declaration, [*arguments, *tokens[1:]]), options

    def _values(
        self, declaration: type[Declaration], arguments: list[str], options: list[str]
    ) -> dict[str, Any]:
        try:
            context = typer_command(declaration).make_context(
                self.words, [*options, "--", *arguments]
            )
        except TyperException as error:
            said = str(getattr(error, "format_message", error.__str__)()).rstrip(".")
            raise Unreadable(f"{said}. For example: warlog {declaration.example}") from None
        given = ((each, context.params[each.name]) for each in declaration.parameters())
        return {
            each.name: self._value(each, value) for each, value in given if value or value == ""
        }

    def _value(self, parameter: Parameter, given: Any) -> object:
        if issubclass(parameter.type, Command):
            return self._nested(given[1:] if given[0] == "warlog" else given)
        if parameter.takes is Takes.CONTENTS and parameter.many:
            names = (name for each in given for name in self._matching(_from_home(each)))
            return [self._contents(name) for name in names]
        if parameter.takes is Takes.CONTENTS:
            return self._contents(_from_home(given))
        if parameter.takes is Takes.PATH:
            return _from_home(given)
        if not issubclass(parameter.type, Enum):
            return given
        if parameter.many:
            return [_choice(parameter, each) for each in parameter.several(given)]
        return _choice(parameter, given)

    def _nested(self, tokens: list[str]) -> Command:
        inner = Invocation(self.folder, encoding=self.encoding, warn=self.warn)
        inner.read(tokens)
        self.dry_run |= inner.dry_run
        self.campaign, self.by = inner.campaign or self.campaign, inner.by or self.by
        self.expect = inner.expect or self.expect
        if not isinstance(inner.command, Command):
            raise Unreadable("After -- comes a command of play, a note or a correction.")
        return inner.command

    def _contents(self, given: str) -> str:
        """A file's contents may stand in place of its name."""
        for path in (self.folder / given, Path(given)) if "\n" not in given else ():
            if os.path.exists(path):  # noqa: PTH110 Path.exists raises on a long name.
                return self.reader.file(path)
        return given if "\n" in given or "=" in given else self.reader.file(Path(given))

    def _matching(self, given: str) -> list[str]:
        """Neither the shell nor a Windows console expands `*.json`."""
        if "*" not in given or "\n" in given:
            return [given]
        return sorted(glob(given, root_dir=self.folder)) or [given]  # noqa: PTH207 It may be absolute.


def _from_home(path: str) -> str:
    """Neither the shell nor a Windows console expands `~`."""
    is_from_home = path.startswith(("~/", f"~{os.sep}"))
    return os.path.expanduser(path) if is_from_home else path  # noqa: PTH111 Path's may raise.


def _take_value(tokens: list[str]) -> str:
    flag, joined, value = tokens.pop(0).partition("=")
    if not joined and not tokens:
        raise Unreadable(f"{flag} needs a value.")
    return value if joined else tokens.pop(0)


def _joined(declaration: type[Declaration], arguments: list[str]) -> list[str]:
    """A last argument that is a name or a text needs no quotes: `build thieves guild`."""
    places = [each for each in declaration.parameters() if not each.flag]
    if not places or len(arguments) <= len(places) or any(each.repeats for each in places):
        return arguments
    last = places[-1]
    if not issubclass(last.type, str | Notation) or last.takes in (Takes.PATH, Takes.CONTENTS):
        return arguments
    return [*arguments[: len(places) - 1], " ".join(arguments[len(places) - 1 :])]


def _choice(parameter: Parameter, given: str) -> object:
    """A unique start of a choice is enough. A skill is a name of the game; the rest is syntax."""
    kind: Any = parameter.type
    try:
        return member(given, kind, "choice")
    except Refused:
        if kind is Skill:
            return member(given, Skill, "skill")
        what = parameter.flag or parameter.metavar
        raise Unreadable(f"{what} is {either(parameter.choices)}, not {given!r}.") from None
