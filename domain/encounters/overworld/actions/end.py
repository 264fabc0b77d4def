"""Ending a war before it has been won in the field."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Switch, Takes
from warlog.domain.core.english import capital
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.referee import FORCES, Ending, end_war, is_stalemate
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand
from warlog.domain.rules.missions.end_encounter import End


class Concede(
    Rolling, EncounterCommand[War], words="overworld concede", example="overworld concede gm"
):
    """Give the war up, or agree a truce."""

    side: Annotated[Side | None, Argument(Takes.SIDE, "Default: the side whose turn it is.")] = None
    truce: Annotated[bool, Switch("Both sides stop, and the war is drawn.")] = False

    def run(self, game: Game, war: War) -> Self:
        if self.truce and self.side:
            raise Refused("A truce takes both sides.", instead=Concede(truce=True))
        if self.truce:
            end_war(game, Ending(None, "The two sides agree a truce"))
            return self
        side = self.side or war.side
        end_war(game, Ending(side.other, f"{FORCES[side]} concede"))
        return self.but(side=side)

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        yield Offer(
            cls(truce=True),
            "Agree a truce, which is a draw",
            chore=not is_stalemate(war),
            asks=True,
        )
        for side in Side:
            yield Offer(
                cls(side=side), f"{capital(side.other.label)} would win", chore=True, asks=True
            )


class EndWar(End, words="overworld end", example="overworld end success"):
    pass
