"""What each step of a season is waiting for."""

from warlog.domain.core.english import counted
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.missions.mission import Mission
from warlog.domain.model.world import World
from warlog.domain.rules.stronghold.feeding import still_hungry


def due_in_season(world: World) -> str:
    """What the table is waiting for, outside an encounter."""
    campaign = world.campaign
    if world.mission:
        return _due_in_mission(world.mission, campaign.step)
    match campaign.step:
        case Step.OPENING:
            return f"{campaign.date.label} is about to begin."
        case Step.THREATS:
            return _due_before_gathering(world)
        case Step.UPKEEP:
            return _due_in_upkeep(world)
        case Step.PREPARE if campaign.plan is None:
            return "Upkeep is closed. Plan a mission, or pass the season."
        case Step.PREPARE:
            return "Upkeep is closed. Pick heroes for the mission, or pass the season."
        case _ if world.autarch.plot:
            return f"{world.autarch.plot.scheme.name} is afoot, and the season can end."
        case _:
            return "The Autarch may declare a scheme before the season ends."


def _due_in_mission(mission: Mission, step: Step) -> str:
    title = mission.title
    if mission.result:
        return f"The conflict is over, and its result leaves the table a choice: {title}."
    if step is Step.PARTY:
        return f"The heroes are picked and may train before they set out: {title}."
    conflict = mission.brief.conflict
    if mission.completed is None:
        ways = f"Play the challenge phase, go straight to the {conflict}, or give its result"
        return f"{title} is under way. {ways}."
    return f"{title} is under way. Play its {conflict}, or give its result."


def threats_to_settle(world: World) -> int:
    """The Autarch's scheme counts as one."""
    threats = len(world.autarch.threats)
    return threats + 1 if world.autarch.plot else threats


def _due_before_gathering(world: World) -> str:
    if threats := threats_to_settle(world):
        return f"{counted(threats, 'threat')} to settle, then the pool is gathered."
    return "No threat is pending, and the pool can be gathered."


def _due_in_upkeep(world: World) -> str:
    if hunger := still_hungry(world):
        return f"Upkeep is open, and the people need {hunger} more food."
    return "Upkeep is open, and all are fed."
