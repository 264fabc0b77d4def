"""The strip at the foot of every page, along which the campaign's past is seen."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.web.landmarks import Landmarks, Stretch, changes
from warlog.web.view import View


class Tick(NamedTuple):
    """The start of a season, an evening or an exchange."""

    kind: str
    name: str
    step: int


class Showing(NamedTuple):
    """The steps through which an encounter is played back."""

    encounter: str
    first: int
    last: int


class Timeline(NamedTuple):
    step: int
    """Where the view's entry is on it."""
    steps: int
    ticks: list[Tick]
    showing: Showing | None
    """The encounter that is in view, or else the one before."""

    def place_of(self, tick: Tick) -> str:
        """How far along the strip it is."""
        return f"{(tick.step - 1) / max(1, self.steps - 1):.2%}"


def timeline(view: View) -> Timeline:
    """Only one encounter's exchanges have ticks, since all would crowd the strip."""
    steps = view.history.tip.depth
    step = min(view.history.header(view.entry).depth, steps)
    stretches = view.table.memory(Landmarks).stretches(view.history)
    showing = _showing(stretches, step, steps)
    ticks = _ticks(stretches, showing.encounter if showing else None)
    return Timeline(step, steps, list(ticks), showing)


def _showing(stretches: list[Stretch], step: int, steps: int) -> Showing | None:
    begun = [each.moment.encounter for each in stretches if each.step <= step]
    encounter = next(filter(None, reversed(begun)), None)
    if encounter is None:
        return None
    its_own = [each.step for each in stretches if each.moment.encounter == encounter]
    next_step = next((each.step for each in stretches if each.step > its_own[-1]), steps + 1)
    first = its_own[0]
    last = next_step - 1
    return Showing(encounter, first, last) if first < last else None


def _ticks(stretches: list[Stretch], encounter: str | None) -> Iterator[Tick]:
    for before, stretch in changes(stretches):
        moment = stretch.moment
        just_before = max(1, stretch.step - 1)
        if moment.season != before.moment.season:
            yield Tick("season", moment.date.label, just_before)
        if stretch.session and stretch.session != before.session:
            yield Tick("evening", f"Session {stretch.session}", just_before)
        if moment.encounter == encounter and moment.exchange and moment != before.moment:
            yield Tick("exchange", f"Exchange {moment.exchange}", just_before)
