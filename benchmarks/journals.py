"""The size of a journal, and the commands that read or write all of it."""

import subprocess
from pathlib import Path

from benchmarks.campaigns import FULL, HUGE, WORK, copy_of, founding_of
from benchmarks.measures import WARLOG, Cost, cost, seconds
from benchmarks.replays import rates
from benchmarks.rows import rate_row, row, time_row

BACKUP = WORK / "backup.copy"
ROUNDS = 3
REPLAYS = 40

BYTES_AN_ENTRY = 1500
BACKUP_AGAINST_CHECK = 1.5
AMEND_AGAINST_CHECK = 2
REPLAY_AGAINST_RAW = 0.3
TIME_FOR_TEN_TIMES = 11
MEMORY_FOR_TEN_TIMES = 2


def measure() -> None:
    file_sizes()
    backup_and_amend()
    replays()
    growth()


def file_sizes() -> None:
    for size in (FULL, HUGE):
        each = copy_of(size).stat().st_size / size
        ours = f"{each:,.0f} bytes an entry"
        row(f"File size at {size:,}", ours, f"{BYTES_AN_ENTRY:,}", each / BYTES_AN_ENTRY, 1)


def against_check(what: str, size: int, words: list[object], goal: float) -> None:
    """Each round has a fresh copy of the file, since the command may change it."""
    checks = []
    times = []
    for _ in range(ROUNDS):
        BACKUP.unlink(missing_ok=True)
        warlog = [*WARLOG, "-c", copy_of(size)]
        checks.append(seconds([*warlog, "check"]))
        times.append(seconds([*warlog, *words]))
    time_row(f"{what}, against `check`", min(times), min(checks), goal)


def backup_and_amend() -> None:
    against_check("`backup` at 50,000", HUGE, ["backup", BACKUP], BACKUP_AGAINST_CHECK)
    amend = ["amend", 1, "--", *founding_of(copy_of(FULL))]
    against_check("`amend` of the first entry at 5,000", FULL, amend, AMEND_AGAINST_CHECK)


def replays() -> None:
    ours, stock, raw = rates(copy_of(FULL), WORK, REPLAYS)
    rate_row("Replay, against stock eventsourcing", ours, stock, goal=None)
    rate_row("Replay, against sqlite3 and json.loads", ours, raw, REPLAY_AGAINST_RAW)


def whole_journal_cost(file: Path, word: str) -> Cost:
    """`run` is given the script that plays the whole campaign again."""
    if word != "run":
        return cost([*WARLOG, "-c", file, word])
    script = WORK / "script.txt"
    export = [*WARLOG, "-c", file, "export", "--format", "script", "--for", "gm"]
    script.write_bytes(subprocess.check_output(export))
    made = WORK / "run.db"
    made.unlink(missing_ok=True)
    return cost([*WARLOG, "-c", made, "run", script])


def growth() -> None:
    for word in ("export", "check", "dump", "run"):
        huge = whole_journal_cost(copy_of(HUGE), word)
        full = whole_journal_cost(copy_of(FULL), word)
        what = f"`{word}` at 50,000, against 5,000"
        row(
            f"{what}: time",
            f"{huge.seconds:.1f} s",
            f"{full.seconds:.1f} s",
            huge.seconds / full.seconds,
            TIME_FOR_TEN_TIMES,
        )
        row(
            f"{what}: memory",
            f"{huge.megabytes:.0f} MB",
            f"{full.megabytes:.0f} MB",
            huge.megabytes / full.megabytes,
            MEMORY_FOR_TEN_TIMES,
        )
