"""Prints the table of docs/performance.md."""

import compileall
import platform
import shutil
import sqlite3
import subprocess
from collections import defaultdict
from pathlib import Path

from benchmarks.campaigns import SIZES, campaign_of, founding_of, with_a_full_pool
from benchmarks.measures import FLOOR, WARLOG, Cost, cost, in_the_shell, seconds
from benchmarks.replays import rates

WORK = Path(__file__).with_name(".work")
BACKUP = WORK / "backup.copy"
LAYERS = ("application", "cli", "content", "domain", "migrations", "projections", "store")
ROUNDS = 9
LONG_ROUNDS = 3
POOLS = 3
REPLAYS = 40
SHELL_LINES = 41
ACTION = "muster militia"
SMALL, FULL, HUGE = SIZES

# The goals, each a ratio but for the last.
AGAINST_IMPORTS = 1.3
HUGE_AGAINST_SMALL = 1.15
SHELL_AGAINST_ONE_OFF = 1 / 40
PLAN_AGAINST_SHOW = 3
BACKUP_AGAINST_CHECK = 1.5
AMEND_AGAINST_CHECK = 2
REPLAY_AGAINST_RAW = 0.3
TIME_FOR_TEN_TIMES = 11
MEMORY_FOR_TEN_TIMES = 2
BYTES_AN_ENTRY = 1500


def row(
    what: str, ours: str, theirs: str, ratio: float, goal: float | None, *, at_most: bool = True
) -> None:
    if goal is None:
        bound = "none"
        verdict = ""
    elif at_most:
        bound = f"at most {goal:g}"
        verdict = "met" if ratio <= goal else "missed"
    else:
        bound = f"at least {goal:g}"
        verdict = "met" if ratio >= goal else "missed"
    print(f"| {what} | {ours} | {theirs} | {ratio:.3g} | {bound} | {verdict} |", flush=True)


def time_row(what: str, ours: float, theirs: float, goal: float) -> None:
    row(what, f"{ours * 1000:,.1f} ms", f"{theirs * 1000:,.1f} ms", ours / theirs, goal)


def rate_row(what: str, ours: float, theirs: float, goal: float | None) -> None:
    ratio = ours / theirs
    row(what, f"{ours:,.0f} events/s", f"{theirs:,.0f} events/s", ratio, goal, at_most=False)


def file_sizes(files: dict[int, Path]) -> None:
    for size in (FULL, HUGE):
        each = files[size].stat().st_size / size
        ours = f"{each:,.0f} bytes an entry"
        row(f"File size at {size:,}", ours, f"{BYTES_AN_ENTRY:,}", each / BYTES_AN_ENTRY, 1)


def one_off_lines(size: int) -> dict[str, str]:
    """By their names in the table."""
    return {
        "show": "show",
        ACTION: ACTION,
        "undo": "undo",
        "show --at": f"show --at {size // 2 + 12}",
        "log -n": "log -n 20",
    }


def one_off_commands(files: dict[int, Path]) -> None:
    """Rounds are interleaved, and the quickest of each is kept: noise only ever adds time."""
    floors = []
    times = defaultdict(list)
    for _ in range(ROUNDS):
        floors.append(seconds(FLOOR))
        for size, file in files.items():
            for name, line in one_off_lines(size).items():
                times[name, size].append(seconds([*WARLOG, "-c", file, *line.split()]))
    best = {key: min(each) for key, each in times.items()}
    for name in ("show", ACTION, "undo"):
        what = f"`{name}` at 5,000, against the imports"
        time_row(what, best[name, FULL], min(floors), AGAINST_IMPORTS)
    for name in one_off_lines(HUGE):
        what = f"`{name}` at 50,000, against 500"
        time_row(what, best[name, HUGE], best[name, SMALL], HUGE_AGAINST_SMALL)
    for size in (FULL, HUGE):
        what = f"An action in the shell at {size:,}, against a one-off"
        in_shell = in_the_shell(files[size], ACTION, SHELL_LINES)
        time_row(what, in_shell, best[ACTION, size], SHELL_AGAINST_ONE_OFF)


def in_a_fight(file: Path) -> None:
    """A one-off command there must also import the Fate core and the conflict's rules."""
    warlog = [*WARLOG, "-c", shutil.copy(file, WORK / "fight.copy")]
    seconds([*warlog, "skirmish", "start", "--quick"])
    floors = []
    times = defaultdict(list)
    for _ in range(ROUNDS):
        floors.append(seconds(FLOOR))
        for line in ("show encounter", "skirmish pass", "undo"):
            times[line].append(seconds([*warlog, *line.split()]))
    for line, each in times.items():
        what = f"`{line}` in a skirmish at 5,000, against the imports"
        time_row(what, min(each), min(floors), AGAINST_IMPORTS)


def plan_with_a_full_pool() -> None:
    """The work depends on how the dice fell, so the slowest of several pools is kept."""
    shows = []
    slowest = 0.0
    for seed in range(POOLS):
        warlog = [*WARLOG, "-c", with_a_full_pool(WORK / "pool.copy", seed)]
        plans = []
        for _ in range(LONG_ROUNDS):
            shows.append(seconds([*warlog, "show"]))
            plans.append(seconds([*warlog, "plan"]))
        slowest = max(slowest, min(plans))
    what = "`plan` with 100 dice of each resource, against `show`"
    time_row(what, slowest, min(shows), PLAN_AGAINST_SHOW)


def against_check(what: str, file: Path, words: list[object], goal: float) -> None:
    """Each round has a fresh copy of the file, since the command may change it."""
    checks = []
    times = []
    for _ in range(LONG_ROUNDS):
        BACKUP.unlink(missing_ok=True)
        warlog = [*WARLOG, "-c", shutil.copy(file, WORK / "round.copy")]
        checks.append(seconds([*warlog, "check"]))
        times.append(seconds([*warlog, *words]))
    time_row(f"{what}, against `check`", min(times), min(checks), goal)


def backup_and_amend(files: dict[int, Path]) -> None:
    against_check("`backup` at 50,000", files[HUGE], ["backup", BACKUP], BACKUP_AGAINST_CHECK)
    amend = ["amend", 1, "--", *founding_of(files[FULL])]
    against_check("`amend` of the first entry at 5,000", files[FULL], amend, AMEND_AGAINST_CHECK)


def replays(file: Path) -> None:
    ours, stock, raw = rates(file, WORK, REPLAYS)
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


def whole_journals(files: dict[int, Path]) -> None:
    for word in ("export", "check", "dump", "run"):
        huge = whole_journal_cost(files[HUGE], word)
        full = whole_journal_cost(files[FULL], word)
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


def main() -> None:
    WORK.mkdir(exist_ok=True)
    for folder in LAYERS:
        compileall.compile_dir(WORK.parents[1] / folder, quiet=1)
    files = {size: WORK / f"{size}.copy" for size in SIZES}
    for size, file in files.items():
        shutil.copy(campaign_of(size, WORK), file)
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}\n")
    print("| What | Measured | Against | Ratio | Goal | |\n|---|---|---|---|---|---|")
    file_sizes(files)
    one_off_commands(files)
    in_a_fight(files[FULL])
    plan_with_a_full_pool()
    backup_and_amend(files)
    replays(files[FULL])
    whole_journals(files)


if __name__ == "__main__":
    main()
