"""A command that belongs to the terminal: it handles files, scripts or a server."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from warlog.domain.core.declarations import Declaration, Option, Switch, Takes

if TYPE_CHECKING:
    from warlog.cli.runner import CommandRunner
    from warlog.cli.syntax.parsing import Invocation


Output = Annotated[
    str | None, Option(Takes.PATH, "Write it here, not to the terminal.", short="-o")
]
Force = Annotated[bool, Switch("Replace a file that is there.")]


class Tool(Declaration):
    """No tool runs inside a script, so a script that someone sends cannot write a file."""

    rehearses: ClassVar[bool] = False
    """Whether it takes --dry-run."""

    def use(self, runner: CommandRunner, line: Invocation) -> dict[str, Any] | None:
        """Do the work and say so with `desk.say`. Returns what --json prints."""
        raise NotImplementedError
