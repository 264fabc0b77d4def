"""Where the campaign stands, on one screen."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, signed
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.characters.hero import Hero, Status
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.missions.mission_types import brief_for
from warlog.domain.rules.stronghold.feeding import food_needed
from warlog.domain.steps import due
from warlog.projections import phrases
from warlog.projections.page import Block, Facts, Heading, Paragraph, Strong, by_sign
from warlog.projections.sheets.threats import threat_table


def dashboard(game: Game) -> Iterator[Block]:
    yield Heading(f"{game.stronghold.name}: {game.campaign.date.label}", 1)
    yield standing(game)
    yield threat_table(game.world)
    yield Paragraph(Strong(due(game.world)))


def standing(game: Game) -> Facts:
    world, stronghold = game.world, game.stronghold
    points = counted(stronghold.fate_points, "fate point")
    in_upkeep = game.campaign.step is Step.UPKEEP
    dispositions = (f"{each.name} {signed(each.disposition)}" for each in world.minor_factions)
    return Facts(
        {
            "Stability": by_sign(
                f"{signed(stronghold.stability)} ({points} each)", stronghold.stability
            ),
            "Regions": _few([region.name for region in world.held]),
            "Army": phrases.army(stronghold.army),
            "Built": _few([each.name for each in stronghold.developments.values()]),
            "Pool": phrases.dice(world.treasury.pool) if in_upkeep else "",
            "Fed": f"{world.treasury.fed} of {food_needed(world)}" if in_upkeep else "",
            "Factions": ", ".join(dispositions),
            "Heroes": _few(
                [_hero(h) for h in world.heroes.values() if h.status is not Status.DEAD]
            ),
            "Spotlight": game.campaign.spotlight,
            "Mission": mission_line(game),
            "Encounter": _encounter(world),
            "Waiting": _waiting(world),
        }
    )


def mission_line(game: Game) -> str:
    mission, plan = game.world.mission, game.campaign.plan
    try:
        brief = mission.brief if mission else plan and brief_for(game, plan)
    except Refused as error:
        return f"The plan can no longer be played. {error.message}"
    if not brief:
        return ""
    return f"{brief.title} ({brief.conflict} {brief.difficulty}){'' if mission else ', planned'}"


def _few(names: list[str], most: int = 8) -> str:
    more = f" and {len(names) - most} more" if len(names) > most + 2 else ""
    return ", ".join(names[:most] if more else names) + more


def _hero(hero: Hero) -> str:
    if hero.status is Status.CAPTIVE:
        return f"{hero.name} (captive)"
    return f"{hero.name} (hurt)" if hero.consequences else hero.name


def _encounter(world: World) -> str:
    if (fight := world.encounter) is None:
        return ""
    return f"{fight.title}, {phrases.stage(fight)}"


def _waiting(world: World) -> str:
    living = [hero for hero in world.heroes.values() if hero.status is not Status.DEAD]
    counts = (
        (sum(hero.waiting_advances for hero in living), "advance", "to mark"),
        (sum(hero.waiting_steps for hero in living), "recovery step", "to spend"),
        (len(world.aspects.owed), "aspect", "to word"),
    )
    return ", ".join(f"{counted(n, noun)} {what}" for n, noun, what in counts if n)
