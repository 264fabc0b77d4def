"""A full replay beside its two baselines, in events a second."""

import gc
import json
import sqlite3
import subprocess
import time
import venv
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from warlog.application import Campaign
from warlog.cli.__main__ import GC_THRESHOLD
from warlog.domain.model.world import World
from warlog.store import checkpoints, mapper

STOCK = ("eventsourcing==9.5.6", "eventsourcing-sqlalchemy==1.0.1")


class Rates(NamedTuple):
    """Ours, stock eventsourcing's, and that of only reading the rows."""

    warlog: float
    stock: float
    raw: float


def rates(file: Path, folder: Path, rounds: int) -> Rates:
    """The best of interleaved rounds, all collecting garbage as the `warlog` command does."""
    gc.set_threshold(GC_THRESHOLD)
    program = [_stock_python(folder), "-I", Path(__file__).with_name("stock.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with (
        Campaign.open(file) as campaign,
        campaign.visit(),
        closing(sqlite3.connect(file)) as connection,
        subprocess.Popen([*program, file, str(GC_THRESHOLD)], **pipes) as stock,
    ):
        found = []
        for _ in range(rounds):
            stock.stdin.write("\n")
            theirs = float(stock.stdout.readline())
            found.append(Rates(_rate(_replay, campaign), theirs, _rate(_read, connection)))
    return Rates(*map(max, zip(*found, strict=True)))


def _replay(campaign: Campaign) -> int:
    """Read, verify, decode and fold from the first entry, with no event decoded beforehand."""
    mapper.decode.cache_clear()
    journal = campaign.journal
    world = World()
    count = 0
    for entry in journal.entries(list(journal.back_from(campaign.head))[::-1]):
        checkpoints.fold(world, entry)
        count += len(entry.events)
    return count


def _read(connection: sqlite3.Connection) -> int:
    count = 0
    for row in connection.execute("SELECT * FROM events"):
        json.loads(row[-1])
        count += 1
    return count


def _rate(work: Callable[..., int], source: object) -> float:
    began = time.perf_counter()
    return work(source) / (time.perf_counter() - began)


def _stock_python(folder: Path) -> Path:
    python = folder / "stock" / "bin" / "python"
    if not python.exists():
        venv.create(folder / "stock", with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *STOCK], check=True)
    return python
