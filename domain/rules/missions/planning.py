"""Planning the season's mission."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import capital, spaced
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.campaign.campaign import MissionPlanned, Remarked
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.missions.mission_types import (
    brief_for,
    legal_briefs,
    read_plan,
    targets_of,
)

URGENT = (MissionType.THREAT, MissionType.SCHEME)
"""The types that answer trouble, and are never left out of a list."""
_URGENT_FIRST = sorted(MissionType, key=lambda type: type not in URGENT)


def targets_by_name(game: Game, types: Collection[str]) -> dict[str, str]:
    """Those of the missions of these types that could be planned. With none, of any type."""
    names = game.world.names()
    plans = (each.plan for each in plannable(game))
    targets = (plan.target for plan in plans if plan.target and (not types or plan.type in types))
    return {id: names.get(id) or capital(spaced(id)) for id in targets}


def plannable(game: Game) -> Iterator[Brief]:
    """Every mission that could be planned now, threats and schemes first."""
    for type in _URGENT_FIRST:
        yield from _plannable_of(game, type)


def _plannable_of(game: Game, type: MissionType) -> list[Brief]:
    briefs = legal_briefs(game, type)
    return [brief for brief in briefs if not _why_not_plan(game.world, brief.plan)]


def _answers_trouble(world: World, plan: MissionPlan) -> bool:
    plot = world.autarch.plot
    return plan.type is MissionType.THREAT or (plot is not None and plan == plot.foiling)


def _why_not_plan(world: World, plan: MissionPlan) -> str | None:
    """Once the pool is gathered, a plan cannot change to or from a threat or a scheme."""
    campaign = world.campaign
    if campaign.step not in (Step.UPKEEP, Step.PREPARE) or plan == campaign.plan:
        return None
    if campaign.plan and _answers_trouble(world, campaign.plan):
        return "The threats are settled, so the one to be faced can now only be played or passed."
    if _answers_trouble(world, plan):
        return "A threat or scheme is chosen as the mission before the pool is gathered."
    return None


class PlanMission(GameCommand, words="mission plan", example="mission plan conquest north-oaks"):
    """Plan the mission. It can be changed until heroes are picked."""

    open_to = Opening(Giver.ANY_PLAYER, "type target")

    type: Annotated[MissionType, Argument(Takes.VALUE, "The type of mission.", metavar="TYPE")]
    target: Annotated[
        str | None, Argument(Takes.TARGET, "Its region, faction, leader, quest, threat or scheme.")
    ] = None

    def run(self, game: Game) -> "PlanMission":
        plan = read_plan(game, self.type, self.target)
        if reason := _why_not_plan(game.world, plan):
            raise Refused(reason)
        campaign = game.campaign
        left = campaign.preparation_for(campaign.plan)
        campaign.record(MissionPlanned(plan=plan, title=brief_for(game, plan).title))
        if left and left.plan != plan:
            campaign.record(Remarked(text=f"What was prepared for {left.plan} is kept for it."))
        return self.but(target=plan.target or None)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return targets_of(game, given.get("type")) if field == "target" else None

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        """The easiest of each type, and every threat. `list missions` has them all."""
        for type in _URGENT_FIRST:
            briefs = [each for each in _plannable_of(game, type) if each.plan != game.campaign.plan]
            briefs.sort(key=lambda brief: brief.difficulty)
            offered = briefs if type in URGENT else briefs[:1]
            for brief in offered:
                summary = f"{brief.title}: {brief.conflict} {brief.difficulty}"
                yield Offer(cls(type=type, target=brief.plan.target or None), summary)
