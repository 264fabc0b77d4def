"""Run lines as one-off commands, each with nothing of warlog imported beforehand.

The tests' own process has imported everything, so it cannot notice a module that a command forgets
to load. Starting Python for each line would be slow, so this imports the libraries once and forks.
It answers each line of its input with a line of JSON: the exit status and the output.
"""

import contextlib
import gc
import io
import json
import os
import sys
from importlib import import_module

LIBRARIES = ("eventsourcing.application", "pydantic.main", "rich.table", "sqlalchemy.dialects.sqlite", "typer")


def answer(line):
    # Imported here, in the child, so that each line starts with none of warlog loaded.
    from warlog.cli.main import main
    from warlog.cli.syntax.words import split

    said = io.StringIO()
    with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        status = main(split(line))
    return status, said.getvalue()


if __name__ == "__main__":
    gc.disable()
    for library in LIBRARIES:
        import_module(library)
    lines = sys.stdin.readlines()
    sys.stdin = io.StringIO()
    for line in lines:
        if child := os.fork():
            if os.waitpid(child, 0)[1]:
                sys.exit(f"{line} crashed")
        else:
            print(json.dumps(answer(line.strip())), flush=True)
            os._exit(0)
