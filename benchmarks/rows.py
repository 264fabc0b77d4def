"""The rows of the benchmark's table, each with its goal and whether that is met."""

HEADING = "| What | Measured | Against | Ratio | Goal | |\n|---|---|---|---|---|---|"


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


def time_row(what: str, ours: float, theirs: float, goal: float | None) -> None:
    row(what, f"{ours * 1000:,.1f} ms", f"{theirs * 1000:,.1f} ms", ours / theirs, goal)


def rate_row(what: str, ours: float, theirs: float, goal: float | None) -> None:
    ratio = ours / theirs
    row(what, f"{ours:,.0f} events/s", f"{theirs:,.0f} events/s", ratio, goal, at_most=False)
