"""What the `rulings` of every kind of Fate fight begin with."""

from warlog.domain.core.errors import Refused
from warlog.domain.fate.checks.agenda import proceed
from warlog.domain.fate.checks.changes import follow_the_rank
from warlog.domain.fate.harm import strike
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.party import follow_the_sheets
from warlog.domain.fate.people import dead_person
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.rulings.characters import CHARACTERS
from warlog.domain.fate.rulings.presence import keep_the_agenda, send_away
from warlog.domain.fate.rulings.scene import ASPECTS, CHECK, FIGHT, ZONES
from warlog.domain.fate.state import Fight
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.harm import BY_RULING
from warlog.domain.rules.missions.latecomers import lost_to_the_fight

FIGURES = (FIGHT, CHARACTERS, ASPECTS, ZONES, CHECK)


def harm(game: Game, fight: Fight, typed: str, stress: int, track: Track) -> str:
    """The hit goes on the agenda. If a check is open, it waits until that is settled."""
    referee: Referee = referee_of(game)
    who = referee.find(typed)
    if who.numb and track is Track.MENTAL:
        raise Refused(f"{who.name} takes no mental stress.")
    strike(referee, who.id, stress, track, BY_RULING)
    keep_the_agenda(referee)
    return who.id


def carry_on(game: Game, fight: Fight) -> None:
    """Whoever is now dead or captive leaves, and the fight is judged afresh."""
    referee: Referee = referee_of(game)
    before = fight.standing()
    follow_the_sheets(referee)
    for was in before:
        follow_the_rank(referee, was)
    for who in fight.standing():
        status = lost_to_the_fight(game.world, who.id)
        if status and who.is_hero and not fight.over:
            send_away(referee, who.id, f"is {status}, and so out of the fight")
        elif dead_person(game.world, who) and not fight.over:
            send_away(referee, who.id, "is dead, and so out of the fight")
    if fight.over:
        return
    if fight.untouched and not (fight.turn or fight.waiting):
        referee.set_up_changed()
    proceed(referee)
