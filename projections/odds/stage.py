"""A copy of the world to try commands on."""

from collections.abc import Iterator
from contextlib import contextmanager

from warlog.domain.core.events import Aggregate
from warlog.domain.model.game import Game
from warlog.domain.model.world import World


class Stage:
    """It is copied once. After each use, only what was changed is copied again."""

    def __init__(self, game: Game) -> None:
        self._book = game.book
        self._archive = game.archive
        self._saved = {each.address: each.model_dump_json() for each in game.world}
        self._copies = {each.address: self._as_saved(each) for each in game.world}

    @contextmanager
    def set(self) -> Iterator[Game]:
        """The game as it was given. Nothing that is done to it outlasts the block."""
        versions = {address: copy.version for address, copy in self._copies.items()}
        try:
            yield Game(World(self._copies.values()), self._book, self._archive)
        finally:
            for address, copy in self._copies.items():
                if copy.version != versions[address]:
                    self._copies[address] = self._as_saved(copy)

    def _as_saved(self, aggregate: Aggregate) -> Aggregate:
        return type(aggregate).model_validate_json(self._saved[aggregate.address])
