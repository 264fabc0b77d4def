"""Pelakhar stays with the Stronghold only while there is warfare each year."""

from __future__ import annotations

from warlog.domain.model.missions.quests import PELAKHAR
from warlog.domain.model.world import World


def pelakhar_saw_warfare(world: World) -> None:
    if PELAKHAR in world.stronghold.army:
        world.quests.restate(pelakhar_content_in=world.campaign.date.year)


def pelakhar_may_leave(world: World) -> None:
    if world.quests.pelakhar_content_in < world.campaign.date.year:
        held = world.stronghold.army.get(PELAKHAR, 0)
        world.stronghold.change_army(PELAKHAR, -held, "A year without warfare")
