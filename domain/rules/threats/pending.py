"""The threats that have been raised and not yet settled."""

from typing import Annotated

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.names import match
from warlog.domain.model.campaign.campaign import PlanCleared
from warlog.domain.model.threats.autarch import (
    Ending,
    Threat,
    ThreatEnded,
)
from warlog.domain.model.world import World

ThreatName = Annotated[str, Argument(Takes.THREAT, "The region or faction it is aimed at.")]


def pending_threat(world: World, typed: str) -> Threat:
    """The one that was typed, by its id or its target's name."""
    threats = world.autarch.threats
    spellings = ((id, world.name_of(threat.target)) for id, threat in threats.items())
    return threats[match(typed, spellings, "pending threat")]


def is_being_faced(world: World, threat: Threat) -> bool:
    """Whether heroes have been picked for the mission against it."""
    return world.mission is not None and world.mission.brief.plan == threat.facing


def strike_threat(world: World, threat: Threat, ending: Ending, by: str = "") -> None:
    """End a threat with no effect at all."""
    world.autarch.record(ThreatEnded(threat=threat, ending=ending, by=by))
    if is_planned(world, threat):
        world.campaign.record(PlanCleared())


def is_planned(world: World, threat: Threat) -> bool:
    """Whether facing it is the mission that has been planned."""
    return world.campaign.plan == threat.facing
