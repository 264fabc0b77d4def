"""Where the commands are declared. A module loads only when one of its words is typed."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module

from warlog.domain.core.declarations import Declaration
from warlog.domain.encounters import KINDS

Declarations = dict[str, type[Declaration]]
"""Commands, by their words."""

# Each of these modules lists its commands as COMMANDS, or an encounter's in its MANIFEST.
_WORDS_OF_MODULE = {
    "warlog.application.history.undo": "undo redo goto",
    "warlog.application.history.marks": "mark",
    "warlog.application.history.hide": "hide",
    "warlog.application.history.sessions": "session",
    "warlog.application.history.amend": "amend",
    "warlog.application.history.rerun": "rerun",
    "warlog.application.history.merge": "merge",
    "warlog.application.auto": "auto",
    "warlog.application.forecast.command": "forecast",
    "warlog.application.queries.show": "show",
    "warlog.application.queries.next": "next",
    "warlog.application.queries.brief": "brief",
    "warlog.application.queries.list": "list",
    "warlog.application.queries.log": "log",
    "warlog.application.queries.replay": "replay",
    "warlog.application.queries.why": "why",
    "warlog.application.queries.diff": "diff",
    "warlog.application.queries.lines": "lines",
    "warlog.application.queries.stats": "stats",
    "warlog.application.queries.odds": "odds",
    "warlog.domain.steps": (
        "new pack hero set harm note npc thread reveal aspect mission season threat scheme "
        "gather trade reroll build muster feed festival upkeep plan"
    ),
    "warlog.domain.fate.rules": (
        "invoke boost push redraw mana defend ok absorb backlash stunt cast"
    ),
    **{f"warlog.domain.encounters.{kind}.rules": kind for kind in KINDS},
}
FIRST_WORDS = {word: module for module, words in _WORDS_OF_MODULE.items() for word in words.split()}
"""The module that lists the commands which begin with each word."""


@cache
def _listed_in(first_word: str) -> Iterable[type[Declaration]]:
    module = import_module(FIRST_WORDS[first_word])
    if first_word in KINDS:
        return (module.MANIFEST.start, *module.MANIFEST.commands)
    return tuple(module.COMMANDS)


def beginning_with(first_word: str, among: Iterable[type[Declaration]]) -> Declarations:
    """By their words: `start` first, and then alphabetically."""
    found = [each for each in among if each.words.split()[0] == first_word]
    found.sort(key=lambda each: each.words.removesuffix("start"))
    return {each.words: each for each in found}


def declarations(first_word: str) -> Declarations:
    """The commands that begin with a word, of which there may be none."""
    if first_word not in FIRST_WORDS:
        return {}
    return beginning_with(first_word, _listed_in(first_word))


def every_declaration() -> Declarations:
    """It loads them all."""
    found: Declarations = {}
    for word in FIRST_WORDS:
        found |= declarations(word)
    return found


def class_name(words: str) -> str:
    """What Python programs call a command: `upkeep end` is `UpkeepEnd`."""
    return words.title().replace(" ", "").replace("-", "")


def by_class_name(name: str) -> type[Declaration] | None:
    """It loads only the commands whose first word the name begins with."""
    first_words = [word for word in FIRST_WORDS if name.startswith(class_name(word))]
    for word in first_words:
        for words, declaration in declarations(word).items():
            if class_name(words) == name:
                return declaration
    return None
