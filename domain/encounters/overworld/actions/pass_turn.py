"""Ending a side's turn, which lasts until it says so."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Giver, Opening, Option, Takes
from warlog.domain.core.english import possessive
from warlog.domain.encounters.overworld.pieces.turns import Phase
from warlog.domain.encounters.overworld.referee import end_turn
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand


class Pass(
    Rolling, EncounterCommand[War], words="overworld pass", example="overworld pass --to military"
):
    """End this side's part of the phase."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "dice")

    to: Annotated[
        Phase | None,
        Option(
            Takes.VALUE, "Both sides pass until the players next have this phase.", metavar="PHASE"
        ),
    ] = None

    def run(self, game: Game, war: War) -> None:
        end_turn(game, war, skip_to=self.to)

    @classmethod
    def offers(cls, game: Game, war: War) -> Iterator[Offer]:
        yield Offer(cls(), f"End {possessive(war.side.label)} part of the {war.phase} phase")
