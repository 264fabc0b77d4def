"""Laying cover and walls."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.mechanics.presence import require_a_map
from warlog.domain.encounters.battle.pieces.area import CENTRE, Area
from warlog.domain.encounters.battle.pieces.zone import Ground, Zone
from warlog.domain.encounters.battle.referee import Recasting
from warlog.domain.encounters.battle.setup.terms import change_terms
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Terrain(Recasting, words="battle terrain", example="battle terrain cover d4 e4"):
    """Make some areas open, cover or wall, at any time."""

    ground: Annotated[Ground, Argument(Takes.VALUE, "What they become.", metavar="GROUND")]
    areas: Annotated[tuple[Area, ...], Argument(Takes.TILE, "Areas, such as e5.")]

    def run(self, game: Game, battle: Battle) -> None:
        lay_the_map(battle, battle.zone.with_ground(self.ground, self.areas))

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if battle.stage is Stage.SET_UP and battle.terms.kind.mapped:
            yield Offer(
                cls(ground=Ground.COVER, areas=(CENTRE,)), f"Put cover at {CENTRE}", asks=True
            )


def lay_the_map(battle: Battle, zone: Zone) -> None:
    """Nobody may be left inside a wall."""
    require_a_map(battle)
    for who in battle.present():
        for area in who.places:
            if zone[area] is Ground.WALL:
                raise Refused(f"{who.name} is placed at {area}.")
    change_terms(battle, battle.terms.but(map=zone))
    if not zone.floor:
        raise Refused("A map needs an area that is no wall.")
