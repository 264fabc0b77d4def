"""Commanders and attachés falling into enemy hands."""

from collections.abc import Iterable

from warlog.domain.core.events import Event
from warlog.domain.encounters.overworld.ending import declare, rout
from warlog.domain.encounters.overworld.paths import destinations
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Commander, Rider
from warlog.domain.model.game import Game


class Cornered(Event[War], name="overworld.cornered"):
    commander: str
    captor: str

    def apply(self, war: War) -> None:
        war.cornered[self.commander] = self.captor


class Captured(Event[War], name="overworld.captured"):
    unit: str
    captor: str
    no_way_out: bool = False

    def apply(self, war: War) -> None:
        war.change(self.unit, at=None)
        war.cornered.pop(self.unit, None)


def seize(war: War, captor: Army, riders: Iterable[Rider]) -> None:
    """An attaché is taken at once. A commander with anywhere to run is only cornered."""
    for rider in riders:
        may_run = isinstance(rider, Commander)
        if may_run and destinations(war, rider):
            war.record(Cornered(commander=rider.id, captor=captor.id))
        else:
            war.record(Captured(unit=rider.id, captor=captor.id, no_way_out=may_run))


def end_if_routed(game: Game, war: War) -> None:
    """A side with no army loses, but only once every capture is settled."""
    if not war.cornered and (verdict := rout(war)):
        declare(game, verdict)
