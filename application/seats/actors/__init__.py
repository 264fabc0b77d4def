"""Who acts by a command, and on whom play waits, in each family of encounters."""

from warlog.application.seats.actors.battle import BattleActors
from warlog.application.seats.actors.fate import FightActors
from warlog.application.seats.actors.overworld import WarActors
from warlog.application.seats.actors.shared import Actors
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.overworld.state import War
from warlog.domain.fate.manifest import referee_of
from warlog.domain.model.game import Game


def actors_in(game: Game) -> Actors | None:
    """Those of the running encounter, if there is one."""
    match game.world.encounter:
        case None:
            return None
        case Battle() as battle:
            return BattleActors(game.world, battle)
        case War() as war:
            return WarActors(war)
        case _:
            return FightActors(referee_of(game))
