"""What an infiltration leaves behind, beyond any Fate fight: its captives."""

from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.result import fight_result
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Result


def wrap_up(game: Game, fight: Infiltration, won: bool | None) -> Result:
    """Only a hero of the roster can be held captive, and no stock figure or thrall."""
    result = fight_result(game, fight, won)
    captured = tuple(id for id in fight.captured if id in game.world.heroes)
    return result.but(captured=captured, excused=tuple(fight.excused))
