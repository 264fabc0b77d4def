"""A conflict's result flows into the campaign."""

from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.characters.hero import RestCredited, Status, StatusChanged
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.factions.faction import IssuesLeft, Role
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import (
    ISSUES_TO_WIN,
    Mission,
    MissionBrokenOff,
    MissionEnded,
    Result,
    Stakes,
)
from warlog.domain.model.missions.quests import PELAKHAR
from warlog.domain.model.regions.region import RampartChanged
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.ending import AUTARCH_SLAIN, judge_campaign
from warlog.domain.rules.characters.prison import imprison
from warlog.domain.rules.missions.casualties import suffer_casualties
from warlog.domain.rules.missions.pelakhar import pelakhar_saw_warfare
from warlog.domain.rules.missions.picks import Picks
from warlog.domain.rules.missions.rewards import reward

_CAPTURE_COST = 2
_CAPTURED_ASSASSIN_COST = 3


def settle_mission(game: Game, mission: Mission, result: Result, picks: Picks) -> None:
    """End the mission: its heroes' rest, its reward, its cost, and perhaps the campaign's end."""
    world = game.world
    brief = mission.brief
    if brief.conflict is Conflict.DIPLOMACY and result.issues is None:
        result = result.but(issues=narrowest_issues(success=result.success))
    mission.record(MissionEnded(title=brief.title, success=result.success, issues=result.issues))
    world.dismiss(mission)
    _credit_the_party(world, mission, result)
    winning_deed = reward(game, brief, result, picks)
    count_the_cost(game, brief, result, assassins=brief.plan.type is MissionType.ASSASSINATION)
    _let_people_recover(game)
    game.campaign.reach(Step.AFTERMATH)
    if not winning_deed and world.autarch_is_dead:
        winning_deed = AUTARCH_SLAIN
    judge_campaign(game, winning_deed)


def break_off_mission(game: Game, mission: Mission, so_far: Result) -> None:
    """End the mission with no reward and no penalty. What it has cost so far lasts."""
    world = game.world
    mission.record(MissionBrokenOff(title=mission.title))
    world.dismiss(mission)
    if game.campaign.step is Step.MISSION:
        _credit_the_party(world, mission, so_far)
    count_the_cost(game, mission.brief, so_far)
    _let_people_recover(game)
    game.campaign.reach(Step.AFTERMATH)


def _credit_the_party(world: World, mission: Mission, result: Result) -> None:
    for id in mission.seats:
        hero = world.heroes[id]
        if id not in result.killed and hero.status is not Status.DEAD:
            hero.record(RestCredited(seasons=1, downtime=False))


def _let_people_recover(game: Game) -> None:
    """Each who was not hurt this season is rid of their lightest consequence."""
    for person in game.world.people.values():
        wounds = person.profile.consequences
        if not wounds or person.profile.dead or person.hurt_in == game.campaign.date.number:
            continue
        lightest = min(wounds, key=lambda wound: wound[0].severity.absorbs)
        person.restate(consequences=[each for each in wounds if each != lightest])


def narrowest_issues(*, success: bool) -> int:
    """Talks with no count of their issues were won, or lost, by one."""
    return ISSUES_TO_WIN if success else ISSUES_TO_WIN - 1


def count_the_cost(game: Game, stakes: Stakes, result: Result, *, assassins: bool = False) -> None:
    """What lasts from any fight, in a mission or standing alone: the lost, the taken, the dead."""
    world = game.world
    fielded_pelakhar = result.fielded is None or PELAKHAR in result.fielded
    if stakes.conflict is Conflict.WARFARE and fielded_pelakhar:
        pelakhar_saw_warfare(world)
    suffer_casualties(world, result.casualties, stakes)
    region = world.regions.get(stakes.region)
    if result.rampart_fell and region and region.rampart:
        region.record(RampartChanged(rampart=None))
    for id in result.killed:
        _bury(game, id, stakes.title)
    _take_captives(world, stakes, result, assassins=assassins)
    _leave_issues_open(world, stakes, result)


def cost_of_capture(*, assassins: bool) -> int:
    """In disposition, when heroes are caught in a faction's house."""
    return _CAPTURED_ASSASSIN_COST if assassins else _CAPTURE_COST


def _bury(game: Game, id: str, cause: str) -> None:
    if hero := game.world.heroes.get(id):
        hero.record(StatusChanged(status=Status.DEAD, cause=cause))
        return
    leader = game.book.all(StatBlock).get(id)
    if leader and leader.faction:
        game.world.factions[leader.faction].lose_leader(id, leader.name)


def _take_captives(world: World, stakes: Stakes, result: Result, *, assassins: bool) -> None:
    captor = stakes.enemy if stakes.enemy in world.powers else ""
    for id in result.captured:
        hero = world.heroes[id]
        if hero.status is Status.FREE:
            imprison(hero, captor, stakes.difficulty, stakes.title)
    enemy = world.factions.get(stakes.enemy)
    traced = set(result.captured) - set(result.excused)
    if enemy and traced and stakes.conflict is Conflict.INFILTRATION:
        cost = cost_of_capture(assassins=assassins)
        enemy.shift_disposition(-cost, "The Stronghold's heroes were caught")


def _leave_issues_open(world: World, stakes: Stakes, result: Result) -> None:
    """A minor faction brings the issues that talks left open to the next ones."""
    enemy = world.factions.get(stakes.enemy)
    if result.issues is None or enemy is None or enemy.role is not Role.MINOR:
        return
    if list(result.unresolved) != enemy.unresolved:
        enemy.record(IssuesLeft(issues=result.unresolved))
