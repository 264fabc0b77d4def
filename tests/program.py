"""warlog as its users meet it: a program with arguments, files and an exit status."""

import contextlib
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from warlog.cli.main import main
from warlog.cli.syntax.words import split

ROOT = Path(__file__).parents[1]
WARLOG = [sys.executable, "-m", "warlog.cli"]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def attempt(line, stdin=""):
    """In this process, which is the same code and far quicker."""
    out = io.StringIO()
    err = io.StringIO()
    piped = stdin if isinstance(stdin, bytes) else stdin.encode()
    typed = io.TextIOWrapper(io.BufferedReader(io.BytesIO(piped)), "utf-8")
    with (
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        mock.patch("sys.stdin", typed),
    ):
        status = main(split(line))
    return Ran(status, out.getvalue(), err.getvalue())


def warlog(*lines, stdin=""):
    """Run lines that must succeed, and return how the last one ran."""
    for line in lines:
        ran = attempt(line, stdin)
        assert ran.status == 0, f"{line}\n{ran.err}"
    return ran


def refused(line, reason, *, status, stdin=""):
    """Run a line that must fail with this status, and for this reason."""
    ran = attempt(line, stdin)
    assert ran.status == status, f"{line} gave status {ran.status}\n{ran.err}"
    assert reason in ran.err, f"{line} failed for another reason\n{ran.err}"
    return ran


def entries():
    """How many the folder's campaign holds, once it is found to be sound."""
    return warlog("check --json").json["entries"]


def spawn(line, **how):
    """In a process of its own. `how` is passed on to Popen."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
    return subprocess.Popen([*WARLOG, *split(line)], encoding="utf-8", env=os.environ, **pipes | how)


def finish(process):
    out, err = process.communicate(timeout=120)
    return Ran(process.returncode, out, err)
