"""A command as the line that would be typed for it."""

import re
import shlex

from warlog.domain.core.declarations import Declaration, Parameter, Takes
from warlog.domain.core.values import Notation

LOOKS_LIKE_AN_OPTION = re.compile(r"--?[^\W\d_][\w-]*(=.*)?|--", re.DOTALL)

_BARE = re.compile(r"[\w@%+=:,./-]+")
_SAFE_IN_DOUBLE_QUOTES = re.compile(r'[^"\\$`!\x00-\x1f\x85\u2028\u2029]*')
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def line_for(command: Declaration) -> str:
    """Typed again, it gives the same command. Defaults are left out."""
    return " ".join(map(quoted, _words(command)))


def quoted(word: str) -> str:
    """Quoted as a POSIX shell and warlog's own scripts both read it."""
    if _BARE.fullmatch(word):
        return word
    if _CONTROL.search(word):
        return _dollar_quoted(word)
    if _SAFE_IN_DOUBLE_QUOTES.fullmatch(word):
        return f'"{word}"'
    return shlex.quote(word)


def _dollar_quoted(word: str) -> str:
    escaped = word.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n")
    escaped = _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", escaped)
    return f"$'{escaped}'"


def _words(command: Declaration) -> list[str]:
    arguments: list[str] = []
    options: list[str] = []
    nested: list[str] = []
    for parameter in command.parameters():
        value = getattr(command, parameter.name)
        if value == parameter.default and not parameter.required:
            continue
        if isinstance(value, Declaration):
            nested = ["--", *_words(value)]
        elif not parameter.flag:
            arguments += _values(parameter, value)
        elif parameter.is_switch:
            options.append(parameter.flag)
        else:
            for each in _values(parameter, value):
                options += [parameter.flag, each]
    if any(map(LOOKS_LIKE_AN_OPTION.fullmatch, arguments)):
        return [*command.words.split(), *options, "--", *arguments]
    return [*command.words.split(), *arguments, *options, *nested]


def _values(parameter: Parameter, value: object) -> list[str]:
    if isinstance(value, Notation):
        return value.parts()
    if parameter.takes is Takes.CONTENTS:
        return [_as_contents(str(each)) for each in parameter.several(value)]
    if not isinstance(value, tuple):
        return [str(value)]
    if parameter.commas:
        return [",".join(map(str, value))]
    if parameter.takes is Takes.ROLLS:
        return [" ".join(value)]
    return [str(each) for each in value]


def _as_contents(text: str) -> str:
    """A line break tells a file's contents from its name."""
    return text if "\n" in text else f"{text}\n"
