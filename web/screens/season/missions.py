"""The missions that can be planned, to compare, forecast and prepare."""

from collections import Counter
from typing import NamedTuple

from warlog.application.forecast.command import Forecast
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.missions.mission import Brief
from warlog.domain.rules.missions.mission_types import brief_for
from warlog.domain.rules.missions.planning import PlanMission, plannable
from warlog.domain.rules.missions.preparing import PrepareMission, conflict_has_begun
from warlog.domain.rules.seasons.pass_season import PassSeason
from warlog.domain.steps import allowed
from warlog.projections.page import Block
from warlog.projections.sheets.prospects import prospects
from warlog.projections.sheets.stakes import Outcomes, outcomes
from warlog.web.actions import Action
from warlog.web.files.example_files import example_map_and_foes
from warlog.web.view import View

_EASIEST = 2
"""How many of each type are shown until a type is picked."""


class MissionCard(NamedTuple):
    """One mission. Its prospects are worked out only once it has been picked to be looked at."""

    id: str
    brief: Brief
    stakes: Outcomes
    is_prepared: bool
    prospects: list[Block]
    plan: Action | None
    forecast: Action | None
    preparing: list[Action | None]


class Missions(NamedTuple):
    """The one that is planned, and the others."""

    planned: MissionCard | None
    why_not_planned: str
    """Why the plan can no longer be played."""
    types: dict[MissionType, int]
    """How many there are of each."""
    shown: list[MissionCard]
    play_none: Action | None


def missions(view: View) -> Missions | None:
    """At any step at which one can be planned."""
    if PlanMission not in allowed(view.world):
        return None
    plan = view.world.campaign.plan
    planned = None
    why_not_planned = ""
    try:
        planned = mission_card(view, brief_for(view.game, plan)) if plan else None
    except Refused as error:
        why_not_planned = error.message
    others = [brief for brief in plannable(view.game) if brief.plan != plan]
    passing = [offer for offer in view.offers if isinstance(offer.command, PassSeason)]
    return Missions(
        planned=planned,
        why_not_planned=why_not_planned,
        types=Counter(brief.plan.type for brief in others),
        shown=[mission_card(view, brief) for brief in _wanted(view, others)],
        play_none=view.offered(passing[0]) if passing else None,
    )


def _wanted(view: View, briefs: list[Brief]) -> list[Brief]:
    """Those that are being looked at stay, so that missions of two types can be compared."""
    picked_type = view.query.get("type")
    wanted = []
    for type in dict.fromkeys(brief.plan.type for brief in briefs):
        alike = [brief for brief in briefs if brief.plan.type is type]
        alike.sort(key=lambda brief: brief.difficulty)
        for place, brief in enumerate(alike):
            is_listed = type == picked_type if picked_type else place < _EASIEST
            if is_listed or _is_looked_at(view, brief):
                wanted.append(brief)
    return wanted


def mission_card(view: View, brief: Brief) -> MissionCard:
    """Of one that could be planned, is planned, or is under way."""
    plan = brief.plan
    is_prepared = view.world.campaign.preparation_for(plan) is not None
    planning = PlanMission(type=plan.type, target=plan.target or None)
    return MissionCard(
        id=_id_of(brief),
        brief=brief,
        stakes=outcomes(view.game, brief),
        is_prepared=is_prepared,
        prospects=list(prospects(view.game, brief)) if _is_looked_at(view, brief) else [],
        plan=view.act(planning, f"Plan: {brief.title}"),
        forecast=view.act(forecast_of(view, brief), f"Forecast: {brief.title}"),
        preparing=_preparing(view, brief, is_prepared=is_prepared),
    )


def forecast_of(view: View, brief: Brief) -> Forecast:
    """As this viewer may hear it, at the entry that they are looking at."""
    forecast = Forecast(audience=view.audience, at=str(view.entry) if view.is_past else None)
    if view.world.mission:
        return forecast
    return forecast.but(type=brief.plan.type, target=brief.plan.target)


def _preparing(view: View, brief: Brief, *, is_prepared: bool) -> list[Action | None]:
    if conflict_has_begun(view.world):
        return []
    which = {"type": brief.plan.type, "target": brief.plan.target}
    actions = [view.form(PrepareMission, "Prepare a map and foes", **which)]
    if is_prepared:
        actions.append(view.form(PrepareMission, "Discard the preparation", discard=True, **which))
    else:
        example = example_map_and_foes(brief.conflict)
        actions.append(view.form(PrepareMission, "Prepare from an example", file=example, **which))
    return actions


def _is_looked_at(view: View, brief: Brief) -> bool:
    return _id_of(brief) in view.query.getlist("look")


def _id_of(brief: Brief) -> str:
    return f"{brief.plan.type}-{brief.plan.target}"
