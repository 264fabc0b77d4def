"""Words that were written for the terminal, as a page should say them."""

import re

from warlog.domain.core.declarations import Declaration
from warlog.domain.core.english import capital, spaced
from warlog.domain.encounters import KINDS

_COMMAND = re.compile(r"`(?:warlog )?([^`]+)`")
_FLAG = re.compile(r"(?<![\w+-])--([a-z][a-z-]*)")


def plain(text: str) -> str:
    """A command or a flag is called by the label that it has on a page."""
    text = _COMMAND.sub(lambda found: _quoted(found[1].removeprefix("--")), text)
    return _FLAG.sub(lambda found: _quoted(spaced(found[1])), text)


def title_of(declaration: type[Declaration]) -> str:
    """Its words. Only one encounter runs at a time, so the kind is named only to start one."""
    first_word, _, rest = declaration.words.partition(" ")
    is_of_a_kind = first_word in KINDS and rest != "start"
    return capital(rest if is_of_a_kind else declaration.words)


def _quoted(words: str) -> str:
    return f"\u201c{capital(words)}\u201d"
