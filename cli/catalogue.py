"""Every command that can be typed: the application's, and the terminal's own tools."""

from importlib import import_module

from warlog.application import catalogue
from warlog.domain.core.declarations import Declaration

_TOOLS = {
    "run": "warlog.cli.tools.run",
    "shell": "warlog.cli.tools.shell",
    "serve": "warlog.cli.tools.serve",
    **dict.fromkeys(("export", "demo"), "warlog.cli.tools.export"),
    **dict.fromkeys(("check", "backup", "recover", "dump", "load"), "warlog.cli.tools.safekeeping"),
}
FIRST_WORDS = tuple(dict.fromkeys([*catalogue.FIRST_WORDS, *_TOOLS]))


def declarations(first_word: str) -> dict[str, type[Declaration]]:
    if first_word in _TOOLS:
        return catalogue.beginning_with(first_word, import_module(_TOOLS[first_word]).COMMANDS)
    return catalogue.declarations(first_word)


def every_declaration() -> dict[str, type[Declaration]]:
    return {words: each for word in FIRST_WORDS for words, each in declarations(word).items()}
