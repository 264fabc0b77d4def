"""What a person waits for in the terminal: one-off commands, and lines in the shell."""

import shlex
from collections import defaultdict

from benchmarks.campaigns import FULL, HUGE, SIZES, SMALL, WORK, copy_of, with_a_full_pool
from benchmarks.measures import ACTION, FLOOR, WARLOG, in_the_shell, seconds
from benchmarks.rows import time_row

ROUNDS = 9
PLANS = 3
POOLS = 3

AGAINST_IMPORTS = {"show": 1, "note": 1, "undo": 1, ACTION: 1.3}
IN_A_FIGHT_AGAINST_IMPORTS = 1.3
HUGE_AGAINST_SMALL = {
    **dict.fromkeys(("show", ACTION, "undo", "show --at", "log -n"), 1.15),
    **dict.fromkeys(("brief", "export --session last", "show HERO"), 1.25),
}
SHELL_AGAINST_ONE_OFF = 1 / 40
PLAN_AGAINST_SHOW = 3


def measure() -> None:
    one_off_commands()
    in_a_fight()
    plan_with_a_full_pool()


def one_off_lines(size: int) -> dict[str, str]:
    """By their names in the table."""
    return {
        "show": "show",
        "note": "note 'The river is rising.'",
        ACTION: ACTION,
        "undo": "undo",
        "show --at": f"show --at {size // 2 + 12}",
        "log -n": "log -n 20",
        "brief": "brief",
        "export --session last": "export --session last",
        "show HERO": "show mira",
    }


def one_off_commands() -> None:
    """Rounds are interleaved, and the quickest of each is kept: noise only ever adds time."""
    files = {size: copy_of(size) for size in SIZES}
    floors = []
    times = defaultdict(list)
    for _ in range(ROUNDS):
        floors.append(seconds(FLOOR))
        for size, file in files.items():
            for name, line in one_off_lines(size).items():
                times[name, size].append(seconds([*WARLOG, "-c", file, *shlex.split(line)]))
    best = {key: min(each) for key, each in times.items()}
    for name, goal in AGAINST_IMPORTS.items():
        time_row(f"`{name}` at 5,000, against the imports", best[name, FULL], min(floors), goal)
    for name, goal in HUGE_AGAINST_SMALL.items():
        time_row(f"`{name}` at 50,000, against 500", best[name, HUGE], best[name, SMALL], goal)
    hero = "show HERO"
    time_row(f"`{hero}` at 5,000, against 500", best[hero, FULL], best[hero, SMALL], goal=None)
    for size in (FULL, HUGE):
        what = f"An action in the shell at {size:,}, against a one-off"
        time_row(what, in_the_shell(files[size]), best[ACTION, size], SHELL_AGAINST_ONE_OFF)


def in_a_fight() -> None:
    """A one-off command there must also import the Fate core and the conflict's rules."""
    warlog = [*WARLOG, "-c", copy_of(FULL)]
    seconds([*warlog, "skirmish", "start", "--quick"])
    floors = []
    times = defaultdict(list)
    for _ in range(ROUNDS):
        floors.append(seconds(FLOOR))
        for line in ("show encounter", "skirmish pass", "undo"):
            times[line].append(seconds([*warlog, *line.split()]))
    for line, each in times.items():
        what = f"`{line}` in a skirmish at 5,000, against the imports"
        time_row(what, min(each), min(floors), IN_A_FIGHT_AGAINST_IMPORTS)


def plan_with_a_full_pool() -> None:
    """The work depends on how the dice fell, so the slowest of several pools is kept."""
    shows = []
    slowest = 0.0
    for seed in range(POOLS):
        warlog = [*WARLOG, "-c", with_a_full_pool(WORK / "pool.copy", seed)]
        plans = []
        for _ in range(PLANS):
            shows.append(seconds([*warlog, "show"]))
            plans.append(seconds([*warlog, "plan"]))
        slowest = max(slowest, min(plans))
    what = "`plan` with 100 dice of each resource, against `show`"
    time_row(what, slowest, min(shows), PLAN_AGAINST_SHOW)
