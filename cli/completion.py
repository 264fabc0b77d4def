"""Tab completion in bash, zsh and fish, through Typer. It opens no campaign."""

from collections.abc import Sequence

import typer

from warlog.cli.syntax.typer_groups import AllCommands


def complete_in_a_system_shell(arguments: Sequence[str]) -> int:
    """Answer a shell that asks for completions, or install or show the script that asks."""
    app = typer.Typer(cls=AllCommands, rich_markup_mode=None)

    @app.callback()
    def skip_the_campaign(campaign: str = typer.Option("", "--campaign", "-c")) -> None: ...

    app(list(arguments), prog_name="warlog")
    return 0
