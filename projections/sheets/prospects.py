"""All that there is to weigh about one mission: its stakes, its opposition and who should go."""

from collections.abc import Iterator

from warlog.domain.core.english import capital
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief
from warlog.domain.rules.missions.preparing import conflict_has_begun
from warlog.projections.page import Block, Dim, Facts, Heading, Paragraph
from warlog.projections.sheets import opposition
from warlog.projections.sheets.stakes import outcomes
from warlog.projections.sheets.suited import suited_heroes


def prospects(game: Game, brief: Brief) -> Iterator[Block]:
    """It goes under the mission's own heading."""
    stakes = outcomes(game, brief)
    yield Heading("Stakes")
    yield Facts(
        {
            "Success": capital(stakes.success),
            "Failure": capital(stakes.failure),
            "Either way": capital(stakes.either_way),
        }
    )
    yield from _opposition(game, brief)
    yield from suited_heroes(game, brief)


def _opposition(game: Game, brief: Brief) -> Iterator[Block]:
    world = game.world
    if world.mission and world.mission.brief.plan == brief.plan and conflict_has_begun(world):
        yield from opposition.present_opposition(game, brief)
        return
    yield from opposition.usual_opposition(game, brief)
    if preparation := game.campaign.preparation_for(brief.plan):
        yield from opposition.prepared_opposition(game, brief, preparation)
        yield Paragraph(Dim("What is prepared is played in place of the usual opposition."))
