"""Timing a program from start to exit, or a line in its shell."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

WARLOG = [sys.executable, "-m", "warlog.cli"]
ACTION = "muster militia"
SHELL_LINES = 41
_LIBRARIES = """
import typer, rich.console, rich.table, pydantic, sqlalchemy, eventsourcing.persistence
class One(pydantic.BaseModel): x: int
"""
FLOOR = [sys.executable, "-c", _LIBRARIES]
"""A program that only loads the libraries which a command needs."""

# A child's peak memory starts from its parent's, so a small parent stands in between.
_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def seconds(command: Sequence[object]) -> float:
    """From its start to its exit."""
    began = time.perf_counter()
    subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def cost(command: Sequence[object]) -> Cost:
    """Its time, and its peak memory."""
    began = time.perf_counter()
    peak = subprocess.check_output([sys.executable, "-c", _PEAK, *map(str, command)])
    return Cost(time.perf_counter() - began, int(peak) / 1024)


def in_the_shell(file: Path) -> float:
    """The median time from sending an action to reading the last line of its answer."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    times = []
    with subprocess.Popen([*WARLOG, "-c", os.fspath(file), "shell"], **pipes) as shell:
        for _ in range(SHELL_LINES):
            began = time.perf_counter()
            shell.stdin.write(f"{ACTION}\n")
            while "Next:" not in shell.stdout.readline():
                pass
            times.append(time.perf_counter() - began)
        shell.stdin.close()
    return statistics.median(times)
