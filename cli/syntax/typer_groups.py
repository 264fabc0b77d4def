"""The tree in which Typer finds a command by its words, for parsing and for Tab in a system shell.

Only the branch that is asked for is loaded.
"""

from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from warlog.cli.catalogue import FIRST_WORDS, declarations
from warlog.cli.syntax.typer_commands import typer_command

# Typer does not export the classes of the contexts and completions that these methods are given and
# give back, so they are Any here.


class AllCommands(TyperGroup):
    """The root. A first word leads to a command, or to a group of them."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(FIRST_WORDS)

    def get_command(self, ctx: Any, cmd_name: str) -> TyperCommand | TyperGroup | None:
        found = declarations(cmd_name)
        if list(found) == [cmd_name]:
            return typer_command(found[cmd_name])
        return CommandGroup(cmd_name) if found else None

    def shell_complete(self, ctx: Any, incomplete: str) -> list[Any]:
        """Typer's own would load every command, only to show a line of its help."""
        stand_in = TyperGroup(commands=[TyperGroup(name=word) for word in FIRST_WORDS])
        return stand_in.shell_complete(typer.Context(stand_in), incomplete)


class CommandGroup(TyperGroup):
    """The commands that share a first word, by their second."""

    def __init__(self, first_word: str) -> None:
        super().__init__(name=first_word)
        self._declarations = {
            words.removeprefix(f"{first_word} "): declaration
            for words, declaration in declarations(first_word).items()
            if words != first_word
        }

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self._declarations)

    def get_command(self, ctx: Any, cmd_name: str) -> TyperCommand | None:
        declaration = self._declarations.get(cmd_name)
        return typer_command(declaration) if declaration else None
