"""What outlasts any Fate fight, and the result that it reports."""

from warlog.domain.fate.checks.backlash import scorch
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.party import carry_wounds_home
from warlog.domain.fate.people import send_people_home
from warlog.domain.fate.setup.scenarios import slain_for_good
from warlog.domain.fate.state import Fight
from warlog.domain.fate.tasks import Scorch
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Result


def fight_result(game: Game, fight: Fight, won: bool | None, *, deadly: bool = True) -> Result:
    """Write back what outlasts any fight. With `deadly`, named monsters who fell stay dead."""
    carry_wounds_home(game, fight)
    send_people_home(game, fight)
    for task in fight.agenda:
        if isinstance(task, Scorch):
            scorch(referee_of(game), task)
    slain = slain_for_good(referee_of(game)) if deadly and fight.in_mission else []
    if slain:
        game.world.quests.restate(slain=(*game.world.quests.slain, *slain))
    killed = (fight.characters[id] for id in fight.killed)
    return Result(success=bool(won), killed=tuple(who.block or who.id for who in killed))
