"""The `warlog` program: its streams, its Ctrl-C and its exit status.

Nearly all is imported late, so that Ctrl-C is handled while it loads, and so that completion and
commands do not load each other's modules.
"""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO, cast

from warlog.cli.console.interrupts import CtrlC

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Carry out one line, by default the program's arguments, and return its exit status."""
    typed = list(sys.argv[1:] if arguments is None else arguments)
    if _is_about_completion(typed):
        from warlog.cli.completion import complete_in_a_system_shell

        return complete_in_a_system_shell(typed)
    ctrl_c = CtrlC()
    try:
        with ctrl_c.handled():
            return _execute(typed, ctrl_c)
    except KeyboardInterrupt:
        return INTERRUPTED


def _is_about_completion(typed: list[str]) -> bool:
    if "_WARLOG_COMPLETE" in os.environ:
        return True
    return bool(typed) and typed[0] in ("--install-completion", "--show-completion")


def _execute(typed: list[str], ctrl_c: CtrlC) -> int:
    """Once a change is kept the status is 0, whatever becomes of the output."""
    from warlog.cli.console.streams import Outlet, OutputLost
    from warlog.cli.console.terminal import Terminal
    from warlog.cli.runner import CommandRunner
    from warlog.domain.core.errors import FileTrouble

    terminal = Terminal(
        cast(TextIO, Outlet(sys.stdout)),
        cast(TextIO, Outlet(sys.stderr, may_fail_quietly=True)),
        interactive=bool(sys.stdin and sys.stdin.isatty()),
    )
    runner = CommandRunner(terminal, ctrl_c=ctrl_c)
    status = 0
    try:
        if typed == ["--version"]:
            from importlib.metadata import version

            terminal.say(f"warlog {version('warlog')}")
        else:
            status = runner.execute(typed)
        terminal.out.flush()
    except OutputLost as lost:
        if status or lost.reader_left:
            return status
        kept = " The change was made and kept." if runner.has_kept else ""
        terminal.complain(f"Cannot write the output: {lost}.{kept}")
        return 0 if runner.has_kept else FileTrouble.status
    except KeyboardInterrupt:
        terminal.complain(runner.after_ctrl_c)
        if ctrl_c.too_late:
            return 0
        if "--json" in typed:
            with suppress(OutputLost):
                error = {"status": INTERRUPTED, "message": "Cancelled."}
                terminal.json({"ok": False, "error": error})
        return INTERRUPTED
    finally:
        runner.current.close()
    return status
