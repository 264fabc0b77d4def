"""Who stands in the way: a region's defenders, a quest's guardians, and where a foe is met."""

from warlog.domain.core.english import listed
from warlog.domain.fate.setup.scenarios import CastMember, Scenario
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock
from warlog.domain.model.game import Game
from warlog.domain.model.missions.quests import Quest
from warlog.domain.model.regions.region import NEUTRAL, Region
from warlog.projections import phrases


def is_dead(game: Game, block: StatBlock) -> bool:
    """Whether a leader or a named foe has fallen for good."""
    world = game.world
    if world.has_fallen(block):
        return True
    return block.id in world.people and world.people[block.id].profile.dead


def defenders(game: Game, region: Region) -> dict[str, str]:
    """As facts: a neutral region's own foes, or its owner's living leaders and army."""
    owner = game.world.factions.get(region.owner)
    if owner is None:
        return opposition(game, region.id) if region.owner == NEUTRAL else {}
    leaders = [
        each.name
        for each in game.book.all(StatBlock).values()
        if each.faction == owner.id and each.id != THE_AUTARCH and not is_dead(game, each)
    ]
    return {"Defenders": listed(leaders), "Army": phrases.army(owner.army)}


def opposition(game: Game, id: str) -> dict[str, str]:
    """As facts: those of the scenario with this id, if there is one."""
    scenario = game.book.all(Scenario).get(id)
    if scenario is None:
        return {}
    blocks = game.book.all(StatBlock)
    return {
        "Defenders": listed(_part(game, member) for member in scenario.cast),
        "Guards": listed(blocks[guard].name for guard in scenario.guards),
        "Army": phrases.army(dict(scenario.army.pairs)) if scenario.army.pairs else "",
        "Decided by": f"the fall of {blocks[scenario.decisive].name}" if scenario.decisive else "",
        "Obstacles": scenario.obstacle,
    }


def haunts(game: Game, block: StatBlock) -> list[str]:
    """The regions, quests and sets of foes that it is met in, each with its conflict."""
    return [
        f"{_title(game, scenario)} ({scenario.conflict})"
        for scenario in game.book.all(Scenario).values()
        if block.id in _everyone_in(scenario)
    ]


def _everyone_in(scenario: Scenario) -> list[str]:
    return [*(each.foe for each in scenario.cast), *scenario.guards, scenario.returns_as]


def _title(game: Game, scenario: Scenario) -> str:
    place = game.world.regions.get(scenario.id) or game.book.all(Quest).get(scenario.id)
    if place:
        return place.name
    return f"the {scenario.name} set of foes" if scenario.scales else scenario.name


def _part(game: Game, member: CastMember) -> str:
    block = game.book.all(StatBlock)[member.foe]
    if is_dead(game, block):
        return f"{block.name} (dead)"
    notes = []
    if member.mirrors:
        notes.append("a copy of each hero")
    elif member.per_hero:
        notes.append("one for each hero")
    if member.from_heroes:
        notes.append(f"against {member.from_heroes} heroes or more")
    return f"{block.name} ({', '.join(notes)})" if notes else block.name
