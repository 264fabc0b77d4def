"""The `warlog` program."""

import io
import os
import sys
from collections.abc import Sequence

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    typed = list(sys.argv[1:] if arguments is None else arguments)
    if "_WARLOG_COMPLETE" in os.environ or typed[:1] in (
        ["--install-completion"],
        ["--show-completion"],
    ):
        from warlog.cli.completion import complete_in_a_system_shell

        return complete_in_a_system_shell(typed)
    if typed == ["--version"]:
        from importlib.metadata import version

        print(f"warlog {version('warlog')}")
        return 0
    _use_utf8()
    try:
        status = _execute(typed)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        # Without this, Python tries to flush again as it exits, and prints a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        print(f"Cannot write the output: {error.strerror}.", file=sys.stderr)
        return 3
    return status


def _execute(typed: list[str]) -> int:
    from warlog.cli.desk import Desk
    from warlog.cli.terminal import Terminal

    desk = Desk(
        Terminal(sys.stdout, sys.stderr, interactive=bool(sys.stdin and sys.stdin.isatty()))
    )
    try:
        return desk.execute(typed)
    finally:
        desk.close()


def _use_utf8() -> None:
    """Windows would otherwise write a pipe in its code page, and fail on the first odd letter."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
