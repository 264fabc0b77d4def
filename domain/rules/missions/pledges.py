"""A Call to Arms: the friendly factions pledge units for the next step of the Severing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice

from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.factions.faction import Faction
from warlog.domain.model.missions.mission import ISSUES
from warlog.domain.model.missions.quests import CALL_TO_ARMS
from warlog.domain.model.regions.region import Troops
from warlog.domain.model.stronghold.units import MILITIA
from warlog.domain.model.world import World
from warlog.domain.rules.missions.casualties import tallied

UNITS_PER_ISSUE = 3


def is_call_to_arms(world: World) -> bool:
    """In that quest every friendly faction is at the table, each with issues of its own."""
    quest = MissionPlan(type=MissionType.QUEST, target=CALL_TO_ARMS)
    return world.mission is not None and world.mission.brief.plan == quest


def pledging_factions(world: World) -> list[Faction]:
    """The factions that take part, the friendliest first."""
    friends = (faction for faction in world.minor_factions if faction.is_friend)
    return sorted(friends, key=lambda faction: -faction.disposition)


def read_pledgers(world: World, typed: Sequence[str], issues: int = ISSUES) -> tuple[str, ...]:
    """The ids of the factions that the table names for so many issues."""
    if typed and not is_call_to_arms(world):
        raise Refused("Units are pledged only in A Call to Arms.")
    if len(typed) > issues:
        too_many = f"{counted(len(typed), 'faction')} for {counted(issues, 'issue')}"
        raise Refused(f"Each issue brings one faction's pledge, and there are {too_many}.")
    return tuple(_friend(world, name).id for name in typed)


def _friend(world: World, typed: str) -> Faction:
    faction = find(typed, world.factions, "faction")
    if not faction.is_friend:
        friends = either(each.id for each in pledging_factions(world))
        advice = f" Choose {friends}." if friends else ""
        raise Refused(f"Only a friendly minor faction pledges, and {faction.name} is none.{advice}")
    return faction


def issue_owners(world: World, pledgers: Sequence[str] = ()) -> list[Faction]:
    """The faction behind each issue: those named by turns, or else all, the friendliest first."""
    if not is_call_to_arms(world):
        return []
    factions = [world.factions[id] for id in pledgers] or pledging_factions(world)
    return list(islice(cycle(factions), ISSUES))


def pledged_by(factions: Iterable[Faction]) -> tuple[Troops, ...]:
    """The units for a won issue of each faction named: from its stock, militia last."""
    named = list(factions)
    armies = {faction.id: faction.army for faction in named}
    pledged = []
    for id, issues in Counter(faction.id for faction in named).items():
        units = _in_order_of_pledging(armies[id])[: issues * UNITS_PER_ISSUE]
        pledged += [(id, unit) for unit in units]
    return tallied(pledged)


def pledges_for(world: World, issues: int, pledgers: Sequence[str]) -> tuple[Troops, ...]:
    """For a result that was typed, the first issues count as the ones won."""
    return pledged_by(issue_owners(world, pledgers)[:issues])


def _in_order_of_pledging(army: dict[str, int]) -> list[str]:
    """Each single unit: the most plentiful kind first, and militia last."""
    return sorted(Counter(army).elements(), key=lambda unit: (unit == MILITIA, -army[unit], unit))
