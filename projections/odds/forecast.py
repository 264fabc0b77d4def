"""Many trials of one mission, as a chance and a cost."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.world import World
from warlog.domain.trials import Trial
from warlog.projections import phrases
from warlog.projections.page import Block, Dim, Facts, Heading, Page, Paragraph, Strong, Table

CAVEAT = "These are warlog's tactics on both sides, which a good table will beat."
_COSTS: dict[str, tuple[str, Callable[[int], str]]] = {
    "casualties": ("Units lost", str),
    "stability": ("Stability", signed),
    "wounds": ("Wounds", str),
    "heroes_lost": ("Heroes dead or taken", str),
}
"""By a trial's field, its label and how one value is written."""
_TAIL = 10
"""One run in so many lies beyond each end of the likely range."""


def forecast_page(world: World, trials: Sequence[Trial]) -> Page:
    """`world` is the one from which they all began."""
    runs = len(trials)
    wins = sum(trial.won for trial in trials)
    error = standard_error(wins, runs)
    costs = {name: sorted(getattr(trial, name) for trial in trials) for name in _COSTS}
    chance = f"Success: {wins / runs:.0%}, give or take {error * 100:.0f} points"
    blocks: list[Block] = [
        Heading(f"Forecast: {_title(world)}", 1),
        Facts(_forces(world)),
        Paragraph(Strong(f"{chance} ({counted(runs, 'run')}).")),
        Table(("Cost", "Mean", "Likely", "At worst"), [_row(*each) for each in costs.items()]),
        Paragraph(Dim(CAVEAT)),
    ]
    data: dict[str, Any] = {
        "title": _title(world),
        "party": list(world.mission.seats) if world.mission else [],
        "runs": runs,
        "win": wins / runs,
        "error": error,
        **{name: fmean(values) for name, values in costs.items()},
        "spread": {name: Counter(map(str, values)) for name, values in costs.items()},
        "caveat": CAVEAT,
    }
    return Page(blocks, lambda: data)


def standard_error(wins: int, runs: int) -> float:
    """A win and a loss are added, so that a clean sweep does not claim to be certain."""
    rate = (wins + 1) / (runs + 2)
    return math.sqrt(rate * (1 - rate) / (runs + 2))


def _title(world: World) -> str:
    if world.mission:
        brief = world.mission.brief
        return f"{brief.title} ({brief.conflict} {brief.difficulty})"
    assert world.encounter
    return world.encounter.title


def _forces(world: World) -> dict[str, str]:
    mission = world.mission
    encounter = world.encounter
    conflict = mission.brief.conflict if mission and not encounter else None
    return {
        "Party": listed(map(world.name_of, mission.seats)) if mission else "",
        "Army": phrases.army(world.stronghold.army) if conflict is Conflict.WARFARE else "",
        "From": f"{encounter.kind}, {phrases.stage(encounter)}" if encounter else "",
    }


def _row(name: str, values: list[int]) -> tuple[str, ...]:
    """`values` are in rising order. For stability the worst is the lowest."""
    label, written = _COSTS[name]
    tail = len(values) // _TAIL
    likely = dict.fromkeys((values[tail], values[-1 - tail]))
    worst = values[0] if name == "stability" else values[-1]
    return label, f"{fmean(values):.1f}", " to ".join(map(written, likely)), written(worst)
