"""A quest's page."""

from collections.abc import Iterator

from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.game import Game
from warlog.domain.model.missions.quests import CALL_TO_ARMS, GAUNTLET, SEVERING, Quest
from warlog.domain.rules.missions import briefs
from warlog.projections import phrases
from warlog.projections.page import Block, Facts, Good, Heading
from warlog.projections.sheets.book.boons import boon_in_words
from warlog.projections.sheets.book.checks import units_named
from warlog.projections.sheets.book.english import prose
from warlog.projections.sheets.book.opposition import opposition


def sheet(game: Game, id: str) -> Iterator[Block]:
    """What it takes, who stands in the way, what it wins, and whether it can be tried."""
    world = game.world
    quest = game.book.all(Quest)[id]
    host = world.quests.host if quest.hosted and id in game.stronghold.artifacts else ""
    does = prose(_effects(game, quest))
    yield Heading(quest.name, 1)
    yield Facts(
        {
            "Kind": _kind(game, quest),
            "State": _state(game, quest),
            "Takes": f"{quest.conflict} {briefs.difficulty_of_quest(game, quest)}",
            **opposition(game, id),
            "Reward": quest.reward,
            "Does": "" if does == prose([quest.reward]) else does,
            "Host": world.name_of(host) if host else "",
            "Pledged": phrases.troops(world, world.quests.pledged) if id == CALL_TO_ARMS else "",
        }
    )


def _kind(game: Game, quest: Quest) -> str:
    if quest.id in SEVERING:
        return f"Step {SEVERING.index(quest.id) + 1} of the Severing"
    return f"Quest of {game.world.name_of(quest.faction)}" if quest.faction else "Quest"


def _state(game: Game, quest: Quest) -> str:
    has_been_run = quest.id == GAUNTLET and game.world.quests.gauntlet_run
    if quest.id in game.stronghold.artifacts or has_been_run:
        return Good("won")
    if game.campaign.outcome:
        return "the campaign is over"
    plan = MissionPlan(type=MissionType.QUEST, target=quest.id)
    if game.world.mission and game.world.mission.brief.plan == plan:
        return "under way"
    try:
        briefs.quest(game, plan)
    except Refused as refusal:
        return f"not on offer. {refusal}"
    return "on offer, and planned" if game.campaign.plan == plan else "on offer"


def _effects(game: Game, quest: Quest) -> Iterator[str]:
    yield from map(boon_in_words, quest.effects)
    if quest.unit:
        yield f"the army gains a unit of {units_named(game.book, quest.unit).title()}"
    if quest.hosted:
        yield "one hero of the party carries the reward"
    if quest.aspect_per_issue_lost:
        yield "each issue that is not won gives the Autarch a campaign aspect with 1 free invoke"
