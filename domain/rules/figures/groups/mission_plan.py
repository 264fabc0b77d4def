"""The planned mission as a figure, written `conquest sightrock`, and those that are prepared."""

from typing import Annotated

from pydantic import Field

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import member
from warlog.domain.core.values import Name, Value
from warlog.domain.model.campaign.campaign import (
    Campaign,
    MissionPlanned,
    MissionPrepared,
    PlanCleared,
    PreparationDropped,
)
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.campaign.preparation import PlayedAs, Preparation
from warlog.domain.model.figures import Figure, Group, only
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.parsers import optional, several, short_text, table_of
from warlog.domain.rules.missions.mission_types import brief_for, read_plan


class PreparedTable(Value):
    """One mission's map and foes. Play can leave one that no longer fits, so it is not checked."""

    name: Name
    """The mission, written as a plan is."""
    kind: PlayedAs
    file: Annotated[str, Field(pattern=r"\S")]


def _plan(campaign: Campaign) -> str | None:
    return str(campaign.plan) if campaign.plan else None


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


def _prepared(campaign: Campaign) -> list[dict[str, str]]:
    return [
        {"name": str(each.plan), "kind": each.kind.value, "file": each.file}
        for each in campaign.prepared
    ]


def _set_prepared(game: Game, campaign: Campaign, tables: list[PreparedTable]) -> None:
    wanted = {}
    for table in tables:
        type, _, target = table.name.partition(" ")
        plan = MissionPlan(type=member(type, MissionType, "mission type"), target=target)
        wanted[plan] = Preparation(plan=plan, kind=table.kind, file=table.file)
    for held in campaign.prepared:
        if held.plan not in wanted:
            campaign.record(PreparationDropped(plan=held.plan))
    for preparation in wanted.values():
        if preparation not in campaign.prepared:
            campaign.record(MissionPrepared(preparation=preparation))


MISSION_PLAN: Group[Campaign] = Group(
    subjects=only(lambda world: world.campaign),
    figures=(
        Figure("plan", parse=optional(short_text), read=_plan, write=_set_plan),
        Figure(
            "prepared",
            parse=several(table_of(PreparedTable)),
            read=_prepared,
            write=_set_prepared,
            words="prepared missions",
            concealed=lambda _: True,
        ),
    ),
)
