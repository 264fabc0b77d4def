"""The `harm` command: stress, hits or damage that the table deals by its own word."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Count, Text
from warlog.domain.model.campaign.campaign import ReasonGiven
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Rolling
from warlog.domain.rules.missions.manifest import carry_on, rulings_of

BY_RULING = "the table's ruling"
"""The cause that players are given. The reason itself is the game master's."""


class Harm(Rolling, GameCommand, words="harm", example='harm mira 2 --why "The roof falls in"'):
    """Deal stress, hits or damage to anyone in the encounter. It is then absorbed as usual."""

    who: Annotated[str, Argument(Takes.WHO, "A character, an individual, an army or a unit.")]
    amount: Annotated[Count, Argument(Takes.NUMBER, "How much.")]
    mental: Annotated[bool, Switch("Mental stress, in a Fate fight.")] = False
    why: Annotated[Text, Option(Takes.TEXT, "The reason. Players never see it.")]

    def run(self, game: Game) -> Self:
        encounter = game.world.encounter
        if encounter is None:
            raise Refused(
                "No encounter is running, and stress does not last outside one. "
                "`hero hurt` records a consequence."
            )
        game.campaign.record(ReasonGiven(why=self.why))
        track = Track.MENTAL if self.mental else Track.PHYSICAL
        id = rulings_of(encounter.kind).harm(game, encounter, self.who, self.amount, track)
        carry_on(game)
        return self.but(who=id)
