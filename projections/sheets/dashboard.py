"""Where the campaign stands, on one screen."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, signed
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.characters.hero import Hero, Status
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief
from warlog.domain.model.stronghold.stronghold import Stronghold
from warlog.domain.model.world import World
from warlog.domain.now import due
from warlog.domain.rules.characters.roster import active_heroes
from warlog.domain.rules.missions.mission_types import brief_for
from warlog.domain.rules.stronghold.feeding import food_needed
from warlog.projections import phrases
from warlog.projections.page import Block, Facts, Heading, Paragraph, Strong, by_sign
from warlog.projections.sheets.threats import threat_table

_MOST_NAMES = 10
_NAMES_BEFORE_A_COUNT = 8


def dashboard(game: Game) -> Iterator[Block]:
    """The standing, the threats, and what is due."""
    yield Heading(f"{game.stronghold.name}: {game.campaign.date.label}", 1)
    yield standing(game)
    yield threat_table(game.world)
    yield Paragraph(Strong(due(game.world)))


def standing(game: Game) -> Facts:
    """What the Stronghold has, and what it is in the middle of."""
    world = game.world
    stronghold = game.stronghold
    in_upkeep = game.campaign.step is Step.UPKEEP
    return Facts(
        {
            "Stability": stability_of(stronghold),
            "Regions": _few([region.name for region in world.held]),
            "Army": phrases.army(stronghold.army),
            "Built": _few([each.name for each in stronghold.developments.values()]),
            "Pool": phrases.dice(world.treasury.pool) if in_upkeep else "",
            "Fed": f"{world.treasury.fed} of {food_needed(world)}" if in_upkeep else "",
            "Factions": phrases.dispositions(world),
            "Heroes": _few([_hero(hero) for hero in active_heroes(world)]),
            "Spotlight": game.campaign.spotlight,
            "Mission": mission_summary(game),
            "Encounter": _encounter(world),
            "Waiting": _waiting(world),
        }
    )


def stability_of(stronghold: Stronghold) -> str:
    """`+2 (3 fate points each)`"""
    points = counted(stronghold.fate_points, "fate point")
    return by_sign(f"{signed(stronghold.stability)} ({points} each)", stronghold.stability)


def mission_summary(game: Game) -> str:
    """Of the one under way, or else the one that is planned. Empty if there is neither."""
    if game.world.mission:
        return title_and_terms(game.world.mission.brief)
    if not game.campaign.plan:
        return ""
    try:
        brief = brief_for(game, game.campaign.plan)
    except Refused as error:
        return f"The plan can no longer be played. {error.message}"
    return f"{title_and_terms(brief)}, planned"


def title_and_terms(brief: Brief) -> str:
    """With its conflict and its difficulty."""
    return f"{brief.title} ({brief.conflict} {brief.difficulty})"


def _few(names: list[str]) -> str:
    if len(names) <= _MOST_NAMES:
        return ", ".join(names)
    first = ", ".join(names[:_NAMES_BEFORE_A_COUNT])
    return f"{first} and {len(names) - _NAMES_BEFORE_A_COUNT} more"


def _hero(hero: Hero) -> str:
    if hero.status is Status.CAPTIVE:
        return f"{hero.name} (captive)"
    return f"{hero.name} (hurt)" if hero.consequences else hero.name


def _encounter(world: World) -> str:
    if world.encounter is None:
        return ""
    return f"{world.encounter.title}, {phrases.stage(world.encounter)}"


def _waiting(world: World) -> str:
    heroes = active_heroes(world)
    chores = (
        (sum(hero.waiting_advances for hero in heroes), "advance", "to mark"),
        (sum(hero.waiting_steps for hero in heroes), "recovery step", "to spend"),
        (len(world.aspects.owed), "aspect", "to word"),
    )
    return ", ".join(f"{counted(count, noun)} {verb}" for count, noun, verb in chores if count)
