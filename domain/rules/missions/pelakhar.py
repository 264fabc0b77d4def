"""Pelakhar stays with the Stronghold only while there is warfare each year."""

from warlog.domain.model.missions.quests import PELAKHAR
from warlog.domain.model.world import World


def pelakhar_saw_warfare(world: World) -> None:
    """He is content for this year, if he is in the army."""
    if PELAKHAR in world.stronghold.army:
        world.quests.restate(pelakhar_content_in=world.campaign.date.year)


def pelakhar_may_leave(world: World) -> None:
    """At the end of a year in which he saw no warfare, he goes."""
    if world.quests.pelakhar_content_in < world.campaign.date.year:
        held = world.stronghold.army.get(PELAKHAR, 0)
        world.stronghold.change_army(PELAKHAR, -held, "A year without warfare")
