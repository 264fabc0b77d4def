"""Prints the table of docs/performance.md."""

import compileall
import platform
import shutil
import sqlite3
import subprocess
from collections import defaultdict
from pathlib import Path

from benchmarks.campaigns import SIZES, campaign_of
from benchmarks.measures import FLOOR, WARLOG, cost, in_the_shell, seconds
from benchmarks.replays import rates

WORK = Path(__file__).with_name(".work")
LAYERS = ("application", "cli", "content", "domain", "migrations", "projections", "store")
ROUNDS, REPLAYS = 9, 40
ACTION = "muster militia"
SMALL, FULL, HUGE = SIZES


def row(
    what: str, ours: str, theirs: str, ratio: float, goal: float, *, at_most: bool = True
) -> None:
    met = ratio <= goal if at_most else ratio >= goal
    bound = f"{'at most' if at_most else 'at least'} {goal:g}"
    print(
        f"| {what} | {ours} | {theirs} | {ratio:.3g} | {bound} | {'met' if met else 'missed'} |",
        flush=True,
    )


def timed(what: str, ours: float, theirs: float, goal: float) -> None:
    row(what, f"{ours * 1000:,.1f} ms", f"{theirs * 1000:,.1f} ms", ours / theirs, goal)


def one_off_commands(files: dict[int, Path]) -> None:
    """Rounds are interleaved, and the quickest of each is kept: noise only ever adds time."""
    times = defaultdict(list)
    for _ in range(ROUNDS):
        times["floor"].append(seconds(FLOOR))
        for size, file in files.items():
            for line in ("show", ACTION, "undo", f"show --at {size // 2 + 12}", "log -n 20"):
                times[line.rstrip("0123456789 "), size].append(
                    seconds([*WARLOG, "-c", file, *line.split()])
                )
    best = {key: min(each) for key, each in times.items()}
    for line in ("show", ACTION, "undo"):
        timed(f"`{line}` at 5,000, against the imports", best[line, FULL], best["floor"], 1.3)
    for line in ("show", ACTION, "undo", "show --at", "log -n"):
        timed(f"`{line}` at 50,000, against 500", best[line, HUGE], best[line, SMALL], 1.15)
    for size in (FULL, HUGE):
        what = f"An action in the shell at {size:,}, against a one-off"
        timed(what, in_the_shell(files[size], ACTION, 41), best[ACTION, size], 1 / 40)


def in_a_fight(file: Path) -> None:
    """A one-off command there must also import the Fate core and the conflict's rules."""
    warlog = [*WARLOG, "-c", shutil.copy(file, WORK / "fight.copy")]
    seconds([*warlog, "skirmish", "start", "--quick"])
    times = defaultdict(list)
    for _ in range(ROUNDS):
        times["floor"].append(seconds(FLOOR))
        for line in ("show encounter", "skirmish pass", "undo"):
            times[line].append(seconds([*warlog, *line.split()]))
    floor = min(times.pop("floor"))
    for line, each in times.items():
        timed(f"`{line}` in a skirmish at 5,000, against the imports", min(each), floor, 1.3)


def replays(file: Path) -> None:
    ours, stock, raw = rates(file, WORK, REPLAYS)
    for what, theirs, goal in (
        ("stock eventsourcing", stock, 5),
        ("sqlite3 and json.loads", raw, 0.3),
    ):
        row(
            f"Replay, against {what}",
            f"{ours:,.0f} events/s",
            f"{theirs:,.0f} events/s",
            ours / theirs,
            goal,
            at_most=False,
        )


def whole_journals(files: dict[int, Path]) -> None:
    for line in ("export", "check", "dump", "run"):
        costs = []
        for size in (HUGE, FULL):
            command = [*WARLOG, "-c", files[size], line]
            if line == "run":
                script, made = WORK / "script.txt", WORK / "run.db"
                made.unlink(missing_ok=True)
                script.write_bytes(
                    subprocess.check_output(
                        [*command[:-1], "export", "--format", "script", "--for", "gm"]
                    )
                )
                command = [*WARLOG, "-c", made, "run", script]
            costs.append(cost(command))
        huge, full = costs
        what = f"`{line}` at 50,000, against 5,000"
        row(
            f"{what}: time",
            f"{huge.seconds:.1f} s",
            f"{full.seconds:.1f} s",
            huge.seconds / full.seconds,
            11,
        )
        row(
            f"{what}: memory",
            f"{huge.megabytes:.0f} MB",
            f"{full.megabytes:.0f} MB",
            huge.megabytes / full.megabytes,
            2,
        )


def main() -> None:
    WORK.mkdir(exist_ok=True)
    for folder in LAYERS:
        compileall.compile_dir(WORK.parents[1] / folder, quiet=1)
    files = {
        size: Path(shutil.copy(campaign_of(size, WORK), WORK / f"{size}.copy")) for size in SIZES
    }
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}\n")
    print("| What | Measured | Against | Ratio | Goal | |\n|---|---|---|---|---|---|")
    for size in (FULL, HUGE):
        each = files[size].stat().st_size / size
        row(f"File size at {size:,}", f"{each:,.0f} bytes an entry", "1,500", each / 1500, 1)
    one_off_commands(files)
    in_a_fight(files[FULL])
    replays(files[FULL])
    whole_journals(files)


main()
