"""The moment between two actions at which a ruling changes the forces."""

from collections.abc import Iterator
from contextlib import contextmanager

from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.rulings.presence import finish_the_action, keep_the_agenda
from warlog.domain.model.game import Game
from warlog.domain.model.world import World


def battle_in(world: World) -> Warfare | None:
    return world.encounter if isinstance(world.encounter, Warfare) else None


@contextmanager
def between_actions(game: Game) -> Iterator[WarfareReferee]:
    """The open action is settled first, so whatever was fetched before may be stale."""
    referee: WarfareReferee = referee_of(game)
    finish_the_action(referee)
    yield referee
    referee.forces_changed()
    keep_the_agenda(referee)
