"""The strip at the foot of every page, along which the campaign's past is seen."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from typing import NamedTuple

from warlog.web.frame.landmarks import Landmarks, Stretch, begun_by, changes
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
    landmarks = view.table.memory(Landmarks)
    landmarks.catch_up(view.history)
    stretches = landmarks.stretches
    ticks = list(_seasons_and_evenings(landmarks.openings))
    showing = _showing(stretches, step, steps)
    if showing:
        first = begun_by(showing.first, stretches) - 1
        ticks += _exchanges(stretches[first : begun_by(showing.last, stretches)])
    return Timeline(step, steps, sorted(ticks, key=lambda tick: tick.step), showing)


def _showing(stretches: list[Stretch], step: int, steps: int) -> Showing | None:
    back = reversed(stretches[: begun_by(step, stretches)])
    from_its_end = dropwhile(lambda each: not each.moment.encounter, back)
    latest = next(from_its_end, None)
    if latest is None:
        return None
    encounter = latest.moment.encounter

    def is_its_own(stretch: Stretch) -> bool:
        return stretch.moment.encounter == encounter

    first = min(each.step for each in (latest, *takewhile(is_its_own, from_its_end)))
    after_it = next(dropwhile(is_its_own, stretches[begun_by(latest.step, stretches) :]), None)
    last = after_it.step - 1 if after_it else steps
    return Showing(encounter, first, last) if first < last else None


def _seasons_and_evenings(openings: list[Stretch]) -> Iterator[Tick]:
    for before, stretch in changes(openings):
        if stretch.moment.season != before.moment.season:
            yield _tick("season", stretch.moment.date.label, stretch)
        if stretch.session and stretch.session != before.session:
            yield _tick("evening", f"Session {stretch.session}", stretch)


def _exchanges(of_one_encounter: list[Stretch]) -> Iterator[Tick]:
    for before, stretch in changes(of_one_encounter):
        if stretch.moment.exchange and stretch.moment != before.moment:
            yield _tick("exchange", f"Exchange {stretch.moment.exchange}", stretch)


def _tick(kind: str, name: str, stretch: Stretch) -> Tick:
    """It stands just before the stretch."""
    return Tick(kind, name, max(1, stretch.step - 1))
