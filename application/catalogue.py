"""Where the commands are declared. A module loads only when one of its words is typed."""

from importlib import import_module

from warlog.domain import encounters
from warlog.domain.commands import DECLARED, Declaration

_MODULES = {
    "warlog.application.moves": ("undo", "redo", "goto"),
    "warlog.application.labels": ("mark", "hide", "session"),
    "warlog.application.amending": ("amend",),
    "warlog.application.showing": ("show", "next", "list"),
    "warlog.application.reading": ("log", "replay"),
    "warlog.application.questions": ("why", "diff", "lines", "stats"),
    "warlog.application.odds": ("odds",),
    "warlog.domain.play": (
        *("new", "hero", "set", "note", "aspect", "mission", "season", "threat", "scheme"),
        *("gather", "trade", "reroll", "build", "muster", "feed", "festival", "upkeep", "plan"),
    ),
    "warlog.domain.fate.allowing": (
        *("invoke", "boost", "push", "redraw", "mana"),
        *("ok", "absorb", "backlash", "stunt", "cast"),
    ),
    **{f"warlog.domain.encounters.{kind}.rules": (kind,) for kind in encounters.KINDS},
}
FIRST_WORDS = {word: module for module, words in _MODULES.items() for word in words}


def declarations(first_word: str) -> dict[str, type[Declaration]]:
    """Those that begin with a word, by their words: `start` first, and then alphabetically."""
    if first_word in FIRST_WORDS:
        import_module(FIRST_WORDS[first_word])
    found = (words for words in DECLARED if words.split()[0] == first_word)
    return {
        words: DECLARED[words] for words in sorted(found, key=lambda w: w.removesuffix("start"))
    }


def every_declaration() -> dict[str, type[Declaration]]:
    return {words: each for word in FIRST_WORDS for words, each in declarations(word).items()}
