"""The planned mission as a figure, written as its type and its target: `conquest sightrock`."""

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import member
from warlog.domain.model.campaign.campaign import Campaign, MissionPlanned, PlanCleared
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.figures import Figure, Group, only
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.parsers import optional, short_text
from warlog.domain.rules.missions.mission_types import brief_for, read_plan


def _plan(campaign: Campaign) -> str | None:
    plan = campaign.plan
    return f"{plan.type} {plan.target}".strip() if plan else None


def _set_plan(game: Game, campaign: Campaign, typed: str | None) -> None:
    if typed is None:
        campaign.record(PlanCleared())
        return
    type, _, target = typed.partition(" ")
    plan = read_plan(game, member(type, MissionType, "mission type"), target)
    try:
        title = brief_for(game, plan).title
    except Refused:
        # Play can leave a plan that is no longer legal, so a set-up must be able to hold one.
        title = f"{plan.type.label}, which is not open now"
    campaign.record(MissionPlanned(plan=plan, title=title))


MISSION_PLAN: Group[Campaign] = Group(
    subjects=only(lambda world: world.campaign),
    figures=(Figure("plan", parse=optional(short_text), read=_plan, write=_set_plan),),
)
