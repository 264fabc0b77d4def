"""Tab completion in bash, zsh and fish, through Typer. It opens no campaign."""

from collections.abc import Sequence
from typing import Any

import typer
from typer.core import TyperGroup

from warlog.cli.catalogue import FIRST_WORDS, declarations
from warlog.cli.syntax.typer_commands import typer_command


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(FIRST_WORDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        group = declarations(cmd_name)
        if list(group) == [cmd_name]:
            return typer_command(group[cmd_name])
        members = [typer_command(each) for words, each in group.items() if words != cmd_name]
        return TyperGroup(name=cmd_name, commands=members) if group else None

    def shell_complete(self, ctx: Any, incomplete: str) -> Any:
        """Typer's own would load every command, only to show a line of its help."""
        stubs = [TyperGroup(name=word) for word in FIRST_WORDS]
        return TyperGroup(commands=stubs).shell_complete(
            typer.Context(TyperGroup(commands=stubs)), incomplete
        )


def complete_in_a_system_shell(arguments: Sequence[str]) -> int:
    app = typer.Typer(cls=_Commands, rich_markup_mode=None)

    @app.callback()
    def shared(campaign: str = typer.Option("", "--campaign", "-c")) -> None: ...

    app(list(arguments), prog_name="warlog")
    return 0
