"""Where the commands are declared. A module loads only when one of its words is typed."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module

from warlog.domain.core.declarations import Declaration
from warlog.domain.encounters import KINDS

Declarations = dict[str, type[Declaration]]

# Each of these modules lists its commands as COMMANDS.
_WORDS_OF_MODULE = {
    "warlog.application.history.undo": "undo redo goto",
    "warlog.application.history.marks": "mark hide session",
    "warlog.application.history.amend": "amend",
    "warlog.application.queries.show": "show next list",
    "warlog.application.queries.log": "log replay",
    "warlog.application.queries.why": "why diff lines stats",
    "warlog.application.queries.odds": "odds",
    "warlog.domain.steps": (
        "new hero set note aspect mission season threat scheme "
        "gather trade reroll build muster feed festival upkeep plan"
    ),
    "warlog.domain.fate.rules": "invoke boost push redraw mana ok absorb backlash stunt cast",
    **{f"warlog.domain.encounters.{kind}.rules": kind for kind in KINDS},
}
FIRST_WORDS = {word: module for module, words in _WORDS_OF_MODULE.items() for word in words.split()}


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
    """By their words. It loads them all."""
    return {words: each for word in FIRST_WORDS for words, each in declarations(word).items()}
