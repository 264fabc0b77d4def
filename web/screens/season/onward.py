"""Which commands are given on this screen's cards, so that the panel has only the way onward."""

from warlog.domain.encounters import KINDS
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.aspects import AddAspect, WaiveAspect
from warlog.domain.rules.commands import Commands
from warlog.domain.rules.missions.end_mission import EndMission
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.party import PickParty
from warlog.domain.rules.missions.planning import PlanMission
from warlog.domain.rules.seasons.declare_scheme import DeclareScheme
from warlog.domain.rules.seasons.end_season import EndSeason
from warlog.domain.rules.seasons.pass_season import PassSeason
from warlog.domain.rules.stronghold.build import Build
from warlog.domain.rules.stronghold.festival import Festival
from warlog.domain.rules.stronghold.muster import Muster
from warlog.domain.rules.stronghold.reroll import Reroll
from warlog.domain.rules.stronghold.trade import Trade
from warlog.domain.rules.threats.cancel import CancelThreat
from warlog.domain.rules.threats.pick_conflict import PickConflict
from warlog.web.screens.season.chores import OF_THE_HEROES

ON_THINGS: Commands = (
    CancelThreat,
    PickConflict,
    Build,
    Muster,
    Festival,
    Trade,
    Reroll,
    PlanMission,
    PickParty,
    PassSeason,
    DeclareScheme,
    AddAspect,
    WaiveAspect,
    *OF_THE_HEROES,
)
"""At every step."""


def on_things(world: World) -> Commands:
    """A command that would skip a mission, or its conflict, is never the way onward."""
    starts = [manifest_of(kind).start for kind in KINDS]
    if world.mission and not world.mission.result:
        stand_ins = [start for start in starts if start.place_in_next() > 0]
        is_prepared = world.campaign.preparation_for(world.mission.brief.plan)
        return (*ON_THINGS, EndMission, *(() if is_prepared else stand_ins))
    if world.campaign.step is Step.PREPARE:
        return (*ON_THINGS, *starts, EndSeason)
    return (*ON_THINGS, *starts)
