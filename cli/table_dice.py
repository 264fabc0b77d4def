"""Asking a person for the rolls that the table makes with its own dice."""

from collections.abc import Callable

from warlog.application.report import Report
from warlog.cli.console.terminal import Terminal
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.dice.rolls import RollsWanted
from warlog.domain.core.errors import Refused, Unreadable


def with_table_dice(
    do: Callable[[Declaration], Report], command: Declaration, terminal: Terminal
) -> Report:
    """Each roll is asked for between attempts, so that no lock is held meanwhile."""
    before_last_roll: Declaration | None = None
    while True:
        try:
            return do(command)
        except RollsWanted as wanted:
            roll = wanted.wanted[0]
            faces = roll.faces_from(terminal.ask(f"Roll for {roll}: "))
            before_last_roll = command.but(dice=tuple(wanted.typed))
            if faces:
                command = command.but(dice=(*wanted.typed, f"{roll.label}={faces}"))
            else:
                command = before_last_roll
        except (Refused, Unreadable) as error:
            # A mistyped roll is asked for again, so that those before it are not lost.
            if before_last_roll is None:
                raise
            terminal.complain(error.message)
            command = before_last_roll
            before_last_roll = None
