"""A Call to Arms: the friendly factions pledge units for the next step of the Severing."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle, islice

from warlog.domain.model.factions.faction import Faction
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import ISSUES, Brief
from warlog.domain.model.missions.quests import CALL_TO_ARMS
from warlog.domain.model.regions.region import Troops
from warlog.domain.model.stronghold.units import MILITIA
from warlog.domain.model.world import World
from warlog.domain.rules.missions.casualties import tallied

UNITS_PER_ISSUE = 3


def pledging_factions(world: World) -> list[Faction]:
    """The factions that take part, the friendliest first."""
    friends = (faction for faction in world.minor_factions if faction.is_friend)
    return sorted(friends, key=lambda faction: -faction.disposition)


def issue_owners(world: World) -> list[Faction]:
    """The faction behind each issue, shared as evenly as can be."""
    return list(islice(cycle(pledging_factions(world)), ISSUES))


def pledged_by(factions: Iterable[Faction]) -> tuple[Troops, ...]:
    """The units for a won issue of each faction named: from its stock, militia last."""
    named = list(factions)
    armies = {faction.id: faction.army for faction in named}
    pledged = []
    for id, issues in Counter(faction.id for faction in named).items():
        units = _in_order_of_pledging(armies[id])[: issues * UNITS_PER_ISSUE]
        pledged += [(id, unit) for unit in units]
    return tallied(pledged)


def pledges_for(game: Game, brief: Brief, issues: int) -> tuple[Troops, ...]:
    """For a result that was typed, the friendliest factions' issues count as the ones won."""
    if brief.plan.target != CALL_TO_ARMS:
        return ()
    return pledged_by(issue_owners(game.world)[:issues])


def _in_order_of_pledging(army: dict[str, int]) -> list[str]:
    """Each single unit: the most plentiful kind first, and militia last."""
    return sorted(Counter(army).elements(), key=lambda unit: (unit == MILITIA, -army[unit], unit))
