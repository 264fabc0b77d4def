"""What a Fate fight adds to an encounter's manifest, and how its referee is called in."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from warlog.domain.fate.handlers import Handlers
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.stunts import On
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.manifest import Manifest, manifest_of, running

F = TypeVar("F", bound=Fight)
R = TypeVar("R", bound=Referee)


@dataclass(frozen=True, kw_only=True)
class FightManifest(Manifest[F], Generic[F, R]):
    """All that one kind of Fate fight adds to the game."""

    referee: type[R]
    handlers: Handlers[R]
    """Its own, joined with those that every fight has."""
    fires: frozenset[On] = frozenset()
    """The happenings in it that a stunt's trigger can answer."""


def referee_of(game: Game) -> Any:
    """A referee for the running fight. The caller knows its kind, and says so in its own types."""
    fight = running(game, Fight)
    manifest = manifest_of(fight.kind)
    assert isinstance(manifest, FightManifest)
    return manifest.referee(game, fight, manifest.handlers)
