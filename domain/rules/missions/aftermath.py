"""A conflict's result flows into the campaign."""

from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.characters.hero import RestCredited, Status, StatusChanged
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock
from warlog.domain.model.factions.faction import IssuesLeft, Role
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import (
    ISSUES_TO_WIN,
    Mission,
    MissionEnded,
    Result,
    Stakes,
)
from warlog.domain.model.missions.quests import PELAKHAR
from warlog.domain.model.regions.region import RampartChanged
from warlog.domain.rules.campaign.ending import judge_campaign
from warlog.domain.rules.characters.captivity import imprison
from warlog.domain.rules.missions.casualties import suffer
from warlog.domain.rules.missions.pelakhar import pelakhar_saw_warfare
from warlog.domain.rules.missions.picks import Picks
from warlog.domain.rules.missions.rewards import reward

CAPTURE_COST, CAPTURED_ASSASSIN_COST = 2, 3
SLAIN = "The Autarch is slain"


def settle_mission(game: Game, mission: Mission, result: Result, picks: Picks) -> None:
    brief, world = mission.brief, game.world
    if brief.conflict is Conflict.DIPLOMACY and result.issues is None:
        result = result.but(issues=ISSUES_TO_WIN if result.success else ISSUES_TO_WIN - 1)
    mission.record(MissionEnded(title=brief.title, success=result.success, issues=result.issues))
    world.dismiss(mission)
    for hero in (world.heroes[id] for id in mission.seats):
        if hero.id not in result.killed and hero.status is not Status.DEAD:
            hero.record(RestCredited(seasons=1, downtime=False))
    winning_deed = reward(game, brief, result, picks)
    count_the_cost(game, brief, result, assassins=brief.plan.type is MissionType.ASSASSINATION)
    game.campaign.reach(Step.AFTERMATH)
    slain = SLAIN if THE_AUTARCH in world.empire.dead_leaders else ""
    judge_campaign(game, winning_deed or slain)


def count_the_cost(game: Game, stakes: Stakes, result: Result, *, assassins: bool = False) -> None:
    """What lasts from any fight, in a mission or standing alone: the lost, the taken, the dead."""
    world = game.world
    region, enemy = world.regions.get(stakes.region), world.factions.get(stakes.enemy)
    if stakes.conflict is Conflict.WARFARE and (
        result.fielded is None or PELAKHAR in result.fielded
    ):
        pelakhar_saw_warfare(world)
    suffer(
        game,
        result.casualties,
        region=stakes.region,
        enemy=stakes.enemy,
        attacking=stakes.attacking,
    )
    if result.rampart_fell and region and region.rampart:
        region.record(RampartChanged(rampart=None))
    for id in result.killed:
        _bury(game, id, stakes.title)
    captor = enemy.id if enemy and enemy.role is not Role.RESISTANCE else ""
    for hero in (world.heroes[id] for id in result.captured):
        if hero.status is Status.FREE:
            imprison(hero, captor, stakes.difficulty, stakes.title)
    if (
        enemy
        and stakes.conflict is Conflict.INFILTRATION
        and set(result.captured) - set(result.excused)
    ):
        cost = CAPTURED_ASSASSIN_COST if assassins else CAPTURE_COST
        enemy.shift_disposition(-cost, "The Stronghold's heroes were caught")
    talked = result.issues is not None
    if enemy and enemy.role is Role.MINOR and talked and result.unresolved != (*enemy.unresolved,):
        enemy.record(IssuesLeft(issues=result.unresolved))


def _bury(game: Game, id: str, cause: str) -> None:
    if hero := game.world.heroes.get(id):
        hero.record(StatusChanged(status=Status.DEAD, cause=cause))
    elif (leader := game.book.all(StatBlock).get(id)) and leader.faction:
        game.world.factions[leader.faction].lose_leader(id, leader.name)
