"""Every command that can be typed: the application's, and the terminal's own tools."""

from importlib import import_module

from warlog.application import catalogue
from warlog.application.catalogue import Declarations

# Each of these modules lists its tools as COMMANDS, and loads only when one of them is typed.
_MODULE_OF_TOOL = {
    "run": "warlog.cli.tools.run",
    "shell": "warlog.cli.tools.shell",
    "serve": "warlog.cli.tools.serve",
    "export": "warlog.cli.tools.export",
    "demo": "warlog.cli.tools.demo",
    "check": "warlog.cli.tools.safekeeping",
    "backup": "warlog.cli.tools.safekeeping",
    "recover": "warlog.cli.tools.safekeeping",
    "dump": "warlog.cli.tools.safekeeping",
    "load": "warlog.cli.tools.safekeeping",
}
FIRST_WORDS = (*catalogue.FIRST_WORDS, *_MODULE_OF_TOOL)


def declarations(first_word: str) -> Declarations:
    """The commands that begin with a word, of which there may be none."""
    if first_word not in _MODULE_OF_TOOL:
        return catalogue.declarations(first_word)
    module = import_module(_MODULE_OF_TOOL[first_word])
    return catalogue.beginning_with(first_word, module.COMMANDS)


def every_declaration() -> Declarations:
    """It loads them all."""
    found: Declarations = {}
    for word in FIRST_WORDS:
        found |= declarations(word)
    return found
