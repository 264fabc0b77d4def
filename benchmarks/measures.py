"""Timing a program from start to exit, and a replay within this one."""

import gc
import json
import os
import sqlite3
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from warlog.application import Campaign
from warlog.cli.__main__ import GC_THRESHOLD
from warlog.domain.world import World
from warlog.store import checkpoints, mapper

WARLOG = [sys.executable, "-m", "warlog.cli"]
FLOOR = [
    *(sys.executable, "-c"),
    "import typer, rich.console, rich.table, pydantic, sqlalchemy, eventsourcing.persistence\n"
    "class One(pydantic.BaseModel): x: int",
]
STOCK = ("eventsourcing==9.5.6", "eventsourcing-sqlalchemy==1.0.1")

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
    began = time.perf_counter()
    subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def cost(command: Sequence[object]) -> Cost:
    began = time.perf_counter()
    peak = subprocess.check_output([sys.executable, "-c", _PEAK, *map(str, command)])
    return Cost(time.perf_counter() - began, int(peak) / 1024)


def in_the_shell(file: Path, line: str, count: int) -> float:
    """The median time from sending a line to reading the last line of its answer."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    times = []
    with subprocess.Popen([*WARLOG, "-c", os.fspath(file), "shell"], **pipes) as shell:
        for _ in range(count):
            began = time.perf_counter()
            shell.stdin.write(f"{line}\n")
            while "Next:" not in shell.stdout.readline():
                pass
            times.append(time.perf_counter() - began)
        shell.stdin.close()
    return sorted(times)[count // 2]


def replay_rate(file: Path) -> float:
    """Events a second: read, verified, decoded and folded from the first entry, caches cold."""
    with Campaign.open(file) as campaign:
        journal, head = campaign.journal, campaign.head

        def replay() -> int:
            mapper.decode.cache_clear()
            world, count = World(), 0
            for entry in journal.entries(list(journal.back_from(head))[::-1]):
                checkpoints.fold(world, entry)
                count += len(entry.events)
            return count

        return _rate(replay)


def raw_rate(file: Path) -> float:
    with closing(sqlite3.connect(file)) as connection:
        return _rate(
            lambda: sum(
                json.loads(row[-1]) is not None
                for row in connection.execute("SELECT * FROM events")
            )
        )


def stock_rate(file: Path, folder: Path) -> float:
    python = folder / "stock" / "bin" / "python"
    if not python.exists():
        venv.create(folder / "stock", with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *STOCK], check=True)
    script = Path(__file__).with_name("stock.py")
    return float(subprocess.check_output([python, "-I", script, file, str(GC_THRESHOLD)]))


def _rate(work: Callable[[], int]) -> float:
    """With the garbage collector set as the `warlog` command sets it."""
    gc.set_threshold(GC_THRESHOLD)
    rates = []
    for _ in range(9):
        began = time.perf_counter()
        rates.append(work() / (time.perf_counter() - began))
    return max(rates)
