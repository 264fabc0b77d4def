"""Commanders and attachés falling into enemy hands."""

from collections.abc import Iterable

from warlog.domain.encounters.overworld.events.capture import Captured, Cornered
from warlog.domain.encounters.overworld.mechanics.paths import destinations
from warlog.domain.encounters.overworld.pieces.units import Army, Commander, Rider
from warlog.domain.encounters.overworld.state import War


def seize(war: War, captor: Army, riders: Iterable[Rider]) -> None:
    """An attaché is taken at once. A commander with anywhere to run is only cornered."""
    for rider in riders:
        if not isinstance(rider, Commander):
            war.record(Captured(unit=rider.id, captor=captor.id))
        elif destinations(war, rider):
            war.record(Cornered(commander=rider.id, captor=captor.id))
        else:
            war.record(Captured(unit=rider.id, captor=captor.id, no_way_out=True))


def cornered_and_captor(war: War) -> tuple[Commander, Army]:
    """The commander who is choosing, and the army that has cornered them."""
    commander, captor = next(iter(war.cornered.items()))
    return war.unit(commander, Commander), war.unit(captor, Army)
