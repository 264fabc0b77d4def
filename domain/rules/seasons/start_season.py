"""Opening a season: the spotlight and, in Spring, the new year."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import possessive
from warlog.domain.core.names import choose
from warlog.domain.model.campaign.calendar import Season, Step
from warlog.domain.model.campaign.campaign import SpotlightGiven
from warlog.domain.model.characters.hero import Status
from warlog.domain.model.factions.faction import GrowthDrawn
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import SchemesCounted
from warlog.domain.rules.characters.availability import occupy
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.threats.cancel import refresh_cancels

GROWS_ON = 2
"""A faction that draws this or more in Spring gains a point of stability."""


class StartSeason(
    Rolling, GameCommand, words="season start", example="season start --spotlight Ana"
):
    """Open the season. In Spring the factions grow and used developments refresh."""

    spotlight: Annotated[
        str | None, Option(Takes.PLAYER, "By default, whoever has waited longest.")
    ] = None

    def run(self, game: Game) -> "StartSeason":
        campaign = game.campaign
        player = choose(self.spotlight or campaign.longest_waiting, campaign.players, "player")
        campaign.record(SpotlightGiven(player=player))
        if campaign.date.season is Season.SPRING:
            _new_year(game)
        for hero in game.world.heroes.values():
            if hero.status is Status.CAPTIVE or hero.retired:
                occupy(hero, campaign.date.number, lost=True)
        campaign.reach(Step.THREATS)
        return self.but(spotlight=player)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        campaign = game.campaign
        yield Offer(cls(), f"Open {campaign.date.label}; spotlight on {campaign.longest_waiting}")


def _new_year(game: Game) -> None:
    world = game.world
    for faction in (world.empire, *world.minor_factions):
        reason = f"{possessive(faction.name)} growth in the new year"
        draw = game.dice.fate(faction.id, Purpose.GROWTH, reason=reason).value
        grew = draw >= GROWS_ON
        faction.record(GrowthDrawn(draw=draw, grew=grew))
        if grew:
            faction.shift_stability(1, "The new year's growth")
    refresh_cancels(world)
    if world.autarch.declared_this_year:
        world.autarch.record(SchemesCounted(this_year=0))
