"""What is due, as the players should read it. The rules' own sentence speaks to the game master."""

from warlog.domain.core.english import counted, listed
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.world import World
from warlog.domain.now import due
from warlog.domain.rules.missions.choosing import chosen_heroes, yet_to_choose
from warlog.domain.rules.seasons.due import threats_to_settle
from warlog.web.view import View


def due_for(view: View) -> str:
    """It never tells a player to do what only the game master can."""
    world = view.world
    if view.viewer.is_gm or world.campaign.outcome:
        return due(world)
    if world.encounter:
        return _in_an_encounter(world)
    if mission := world.mission:
        is_under_way = not mission.result and world.campaign.step is not Step.PARTY
        return f"{mission.title} is under way." if is_under_way else due(world)
    return _in_the_season(view)


def _in_an_encounter(world: World) -> str:
    match world.encounter:
        case Battle(stage=Stage.SET_UP):
            return "The game master is setting up the battle."
        case Battle(stage=Stage.AFTERMATH):
            return "The fighting is over. The game master will say who has died."
        case War(exchange=0):
            return "The game master is placing the armies."
        case _:
            return due(world)


def _in_the_season(view: View) -> str:
    world = view.world
    campaign = world.campaign
    match campaign.step:
        case Step.OPENING | Step.UPKEEP:
            return due(world)
        case Step.THREATS:
            return _before_the_pool(world)
        case Step.PREPARE if campaign.plan is None:
            return "Upkeep is closed. It is time to plan a mission."
        case Step.PREPARE:
            return _before_setting_out(view)
        case _ if world.autarch.plot:
            return f"{world.autarch.plot.scheme.name} is afoot. The game master ends the season."
        case _:
            return "The season's work is done. The game master ends the season."


def _before_the_pool(world: World) -> str:
    if threats := threats_to_settle(world):
        return f"{counted(threats, 'threat')} to settle, then the game master rolls the pool."
    return "No threat is pending. The game master rolls the pool."


def _before_setting_out(view: View) -> str:
    waiting = yet_to_choose(view.world)
    seat = view.viewer.seat
    if seat and view.can_play and not seat.is_read_only and seat.player in waiting:
        return "Choose your hero for the mission."
    if waiting:
        return f"{listed(waiting)} {'has' if len(waiting) == 1 else 'have'} yet to choose a hero."
    if chosen_heroes(view.world):
        return "The heroes are chosen, and can set out."
    return "No hero is free to go on the mission."
