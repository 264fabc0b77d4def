"""Laying cover and walls."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.events.setup import TermsChanged
from warlog.domain.encounters.battle.pieces.area import CENTRE, Area
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.referee import BattleCommand
from warlog.domain.encounters.battle.setup.starting_tiles import require_room
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Terrain(BattleCommand, words="battle terrain", example="battle terrain cover d4 e4"):
    """Make some areas open, cover or wall."""

    ground: Annotated[Ground, Argument(Takes.VALUE, "What they become.", metavar="GROUND")]
    areas: Annotated[tuple[Area, ...], Argument(Takes.TILE, "Areas, such as e5.")]

    def run(self, game: Game, battle: Battle) -> None:
        if self.ground is Ground.WALL:
            self._require_empty(battle)
        zone = battle.zone.with_ground(self.ground, self.areas)
        battle.record(TermsChanged(plan=battle.terms.but(map=zone)))
        require_room(battle)

    def _require_empty(self, battle: Battle) -> None:
        for who in battle.present():
            for area in who.places:
                if area in self.areas:
                    raise Refused(f"{who.name} is placed at {area}.")

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(ground=Ground.COVER, areas=(CENTRE,)), f"Put cover at {CENTRE}")
