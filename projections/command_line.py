"""A command as the line that would be typed for it."""

import re
import shlex
from collections.abc import Iterator

from warlog.domain.core.declarations import Declaration, Parameter, Takes
from warlog.domain.core.values import Notation

_BARE = re.compile(r"[\w@%+=:,./-]+")
_SAFE_IN_DOUBLE_QUOTES = re.compile(r'[^"\\$`!\x00-\x1f\x85\u2028\u2029]*')
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
LOOKS_LIKE_AN_OPTION = re.compile(r"--?[^\W\d_][\w-]*(=.*)?|--", re.DOTALL)


def line_for(command: Declaration) -> str:
    return " ".join(map(quoted, words_for(command)))


def words_for(command: Declaration) -> list[str]:
    arguments: list[str] = []
    options: list[str] = []
    nested: list[str] = []
    for parameter in command.parameters():
        value = getattr(command, parameter.name)
        if value == parameter.default and not parameter.required:
            continue
        if isinstance(value, Declaration):
            nested = ["--", *words_for(value)]
        elif not parameter.flag:
            arguments += _values(parameter, value)
        elif parameter.is_switch:
            options.append(parameter.flag)
        else:
            options += [
                word for each in _values(parameter, value) for word in (parameter.flag, each)
            ]
    if any(map(LOOKS_LIKE_AN_OPTION.fullmatch, arguments)):
        return [*command.words.split(), *options, "--", *arguments]
    return [*command.words.split(), *arguments, *options, *nested]


def quoted(word: str) -> str:
    """Quoted as a POSIX shell and warlog's own scripts both read it."""
    if _BARE.fullmatch(word):
        return word
    if _CONTROL.search(word):
        plain = word.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n")
        return "$'" + _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", plain) + "'"
    return f'"{word}"' if _SAFE_IN_DOUBLE_QUOTES.fullmatch(word) else shlex.quote(word)


def _values(parameter: Parameter, value: object) -> Iterator[str]:
    if isinstance(value, Notation):
        yield from value.parts()
    elif parameter.takes is Takes.CONTENTS:
        # A line break tells a file's contents from its name.
        for contents in map(str, parameter.several(value)):
            yield contents if "\n" in contents else f"{contents}\n"
    elif not isinstance(value, tuple):
        yield str(value)
    elif parameter.commas:
        yield ",".join(map(str, value))
    elif parameter.takes is Takes.ROLLS:
        yield " ".join(value)
    else:
        yield from map(str, value)
