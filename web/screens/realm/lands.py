"""Regions and factions, each with the missions that can be planned on it."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.core.english import capital
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.factions.faction import EMPIRE, Faction, Role
from warlog.domain.model.missions.mission import Brief
from warlog.domain.model.regions.region import NEUTRAL, Region
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.rules.figures.groups.factions import FACTIONS, THE_RESISTANCE
from warlog.domain.rules.figures.groups.regions import REGIONS
from warlog.domain.rules.missions.planning import PlanMission, plannable
from warlog.projections.sheets.realm import standing_of, trade_of
from warlog.web.actions import Action
from warlog.web.figures import ShownFigure, figure
from warlog.web.view import View


class Plan(NamedTuple):
    """A mission that is planned, or could be."""

    brief: Brief
    is_planned: bool
    action: Action | None


class Tile(NamedTuple):
    """One region."""

    region: Region
    owner: ShownFigure
    yields: dict[Resource, ShownFigure]
    rampart: ShownFigure
    threats: list[str]
    aspects: list[str]
    plans: list[Plan]


class Dominion(NamedTuple):
    """The regions of one owner."""

    owner: str
    name: str
    allegiance: str
    tiles: list[Tile]


class Banner(NamedTuple):
    """One faction."""

    faction: Faction
    allegiance: str
    figures: dict[str, ShownFigure]
    ratings: dict[str, ShownFigure]
    standing: str
    trade: str
    plans: list[Plan]


def plans(view: View) -> list[Plan]:
    """There are none but the one in hand, unless the viewer may plan now."""
    may_plan = any(isinstance(offer.command, PlanMission) for offer in view.offers)
    in_hand = view.game.campaign.plan
    if not (may_plan or in_hand):
        return []
    briefs = (each for each in plannable(view.game) if may_plan or each.plan == in_hand)
    return [_plan(view, brief, is_planned=brief.plan == in_hand) for brief in briefs]


def dominions(view: View, plans: Sequence[Plan]) -> list[Dominion]:
    """The game has no geography, so each owner's regions simply lie together."""
    world = view.world
    tiles: dict[str, list[Tile]] = {STRONGHOLD: [], NEUTRAL: []}
    for region in world.regions.values():
        tiles.setdefault(region.owner, []).append(_tile(view, region, plans))
    return [
        Dominion(owner, capital(world.name_of(owner)), _allegiance(view, owner), its_own)
        for owner, its_own in tiles.items()
        if its_own
    ]


def factions(view: View, plans: Sequence[Plan]) -> list[Banner]:
    """The Empire and the Resistance too."""
    return [_banner(view, faction, plans) for faction in view.world.factions.values()]


def _plan(view: View, brief: Brief, *, is_planned: bool) -> Plan:
    command = PlanMission(type=brief.plan.type, target=brief.plan.target or None)
    label = f"Plan: {brief.title}, {brief.conflict} {brief.difficulty}"
    return Plan(brief, is_planned, None if is_planned else view.act(command, label))


def _aimed_at(view: View, id: str, plans: Sequence[Plan]) -> list[Plan]:
    """A threat's mission is aimed at whatever is threatened."""
    threats = {each.id for each in view.world.autarch.threats_to(id)}

    def is_aimed(brief: Brief) -> bool:
        plan = brief.plan
        return plan.target in threats if plan.type is MissionType.THREAT else plan.target == id

    return [each for each in plans if is_aimed(each.brief)]


def _tile(view: View, region: Region, plans: Sequence[Plan]) -> Tile:
    world = view.world
    id = region.id
    return Tile(
        region=region,
        owner=figure(view, REGIONS, id, "owner"),
        yields={
            kind: figure(view, REGIONS, id, "yields", kind) for kind, _ in region.yields.items()
        },
        rampart=figure(view, REGIONS, id, "rampart"),
        threats=[f"{each.conflict} {each.difficulty}" for each in world.autarch.threats_to(id)],
        aspects=[each.name for each in world.aspects.aspects.values() if each.on == id],
        plans=_aimed_at(view, id, plans),
    )


def _banner(view: View, faction: Faction, plans: Sequence[Plan]) -> Banner:
    id = faction.id
    figures = {}
    ratings = {}
    if faction.role is Role.RESISTANCE:
        figures["Disposition"] = figure(view, THE_RESISTANCE, "", "disposition")
    else:
        if faction.role is Role.MINOR:
            figures["Disposition"] = figure(view, FACTIONS, id, "disposition")
        figures["Stability"] = figure(view, FACTIONS, id, "stability")
        ratings = {
            each.label: figure(view, FACTIONS, id, "ratings", each) for each in faction.ratings
        }
    return Banner(
        faction=faction,
        allegiance=_allegiance(view, id),
        figures=figures,
        ratings=ratings,
        standing=capital(standing_of(faction)),
        trade=trade_of(faction),
        plans=_aimed_at(view, id, plans),
    )


def _allegiance(view: View, owner: str) -> str:
    """The class that colours it."""
    if owner in (STRONGHOLD, NEUTRAL, EMPIRE):
        return f"of-{owner}"
    faction = view.world.factions.get(owner)
    return "of-an-ally" if faction and not faction.is_enemy else "of-an-enemy"
