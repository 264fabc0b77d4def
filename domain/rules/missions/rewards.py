"""What each type of mission wins or costs. A deed that wins the campaign is returned."""

from collections.abc import Callable

from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.campaign.options import AllianceScale
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock
from warlog.domain.model.factions.faction import EMPIRE, FactionCollapsed
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import ISSUES, Brief, Result
from warlog.domain.model.missions.quests import CALL_TO_ARMS, FOREST, GAUNTLET, PELAKHAR, Quest
from warlog.domain.model.regions.listing import RegionListing
from warlog.domain.model.stronghold.developments import Quantity
from warlog.domain.model.stronghold.resources import Amounts
from warlog.domain.model.stronghold.stronghold import STRONGHOLD, ArtifactGained
from warlog.domain.model.stronghold.treasury import WindfallGained
from warlog.domain.model.threats.autarch import EffectLifted, Ending
from warlog.domain.rules.missions.picks import Picks
from warlog.domain.rules.threats.draw import strike_threat
from warlog.domain.rules.threats.effects import end_plot, end_threat

DISPOSITION_BY_ISSUES = {
    AllianceScale.GRADED: (-1, -1, 0, 1, 2, 3),
    AllianceScale.GENTLE: (0, 1, 1, 1, 2, 2),
    AllianceScale.HARSH: (-2, -1, 0, 1, 2, 3),
}


def reward(game: Game, brief: Brief, result: Result, picks: Picks) -> str:
    return _REWARDS[brief.plan.type](game, brief, result, picks) or ""


def _conquest(game: Game, brief: Brief, result: Result, picks: Picks) -> str | None:
    if not result.success:
        return None
    world, region = game.world, game.world.regions[brief.region]
    fallen = world.factions.get(region.owner) if region.capital_of == region.owner else None
    if region.owner != STRONGHOLD:
        region.cede(STRONGHOLD, brief.title)
    listing = game.book.all(RegionListing).get(region.id)
    for unit, count in listing.sweep_reward if listing and result.issues == ISSUES else ():
        world.stronghold.change_army(unit, count, f"A gift from {region.name}")
    if fallen and fallen.id == EMPIRE:
        return f"{region.name} is conquered"
    if fallen:
        fallen.record(FactionCollapsed())
        for threat in [t for t in world.autarch.threats.values() if t.target == fallen.id]:
            strike_threat(world, threat, Ending.STRUCK)
        for spoil in (world.regions[id] for id in picks.spoils):
            cause = f"The collapse of {fallen.name}"
            spoil.cede(STRONGHOLD, cause)
            spoil.change_yield(spoil.yields.halved(), cause)
    return None


def _alliance(game: Game, brief: Brief, result: Result, _: Picks) -> None:
    issues = result.issues or 0
    change = DISPOSITION_BY_ISSUES[game.campaign.options.alliance_result][issues]
    bonuses = game.stronghold.bonuses(Quantity.ALLIANCE_GAIN) if result.success else []
    cause = _with(f"{issues} of {ISSUES} issues won", bonuses)
    game.world.factions[brief.enemy].shift_disposition(change + sum(n for _, n in bonuses), cause)
    _owe_for_lost_issues(game, brief, result)


def _sabotage(game: Game, brief: Brief, result: Result, _: Picks) -> None:
    if result.success:
        bonuses = game.stronghold.bonuses(Quantity.SABOTAGE_LOSS)
        loss = 1 + sum(n for _, n in bonuses)
        game.world.factions[brief.enemy].shift_stability(-loss, _with("Sabotage", bonuses))


def _assassination(game: Game, brief: Brief, result: Result, _: Picks) -> str | None:
    if not result.success:
        return None
    leader = game.book.all(StatBlock)[brief.plan.target]
    game.world.factions[brief.enemy].lose_leader(leader.id, leader.name)
    return "The Autarch is assassinated" if leader.id == THE_AUTARCH else None


def _heist(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    if result.success:
        dice = sum((Amounts.of({resource: 1}) for resource in picks.steal), Amounts())
        cause = _with(brief.title, game.stronghold.bonuses(Quantity.HEIST_DICE))
        game.world.treasury.record(WindfallGained(dice=dice, cause=cause))


def _quest(game: Game, brief: Brief, result: Result, picks: Picks) -> str | None:
    world, quest = game.world, game.book.all(Quest)[brief.plan.target]
    if quest.aspect_per_issue_lost:
        _owe_for_lost_issues(game, brief, result)
    if quest.id == CALL_TO_ARMS:
        world.quests.restate(pledged=result.pledged)
    elif quest.id == GAUNTLET:
        world.quests.restate(pledged=(), gauntlet_run=result.success)
    elif result.success and quest.id == FOREST:
        return "The Severing is complete"
    elif result.success:
        world.stronghold.record(ArtifactGained(artifact=quest.artifact))
        if quest.unit:
            world.stronghold.change_army(quest.unit, 1, quest.name)
        if quest.unit == PELAKHAR:
            world.quests.restate(pelakhar_content_in=world.campaign.date.year)
        if picks.host:
            world.quests.restate(host=picks.host)
    return None


def _threat(game: Game, brief: Brief, result: Result, _: Picks) -> None:
    threat = game.world.autarch.threats[brief.plan.target]
    end_threat(game, threat, Ending.WON if result.success else Ending.FAILED)


def _scheme(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    autarch = game.world.autarch
    if lasting := autarch.lasting.get(brief.plan.target):
        if result.success:
            autarch.record(EffectLifted(scheme=lasting.id, name=lasting.name))
    elif autarch.plot:
        end_plot(game, autarch.plot, Ending.WON if result.success else Ending.FAILED, picks.lose)


def _finale(game: Game, brief: Brief, result: Result, _: Picks) -> str | None:
    if not result.success:
        return None
    game.world.empire.lose_leader(THE_AUTARCH, "The Autarch")
    return "The Autarch is slain"


def _owe_for_lost_issues(game: Game, brief: Brief, result: Result) -> None:
    unnamed = [f"An issue left open: {brief.title}"] * (ISSUES - (result.issues or 0))
    for issue in result.unresolved or unnamed:
        game.world.aspects.grant(Side.AUTARCH, 1, issue)


def _with(cause: str, bonuses: list[tuple[str, int]]) -> str:
    return ", ".join([cause, *(f"{name} {amount:+d}" for name, amount in bonuses)])


_REWARDS: dict[MissionType, Callable[[Game, Brief, Result, Picks], str | None]] = {
    MissionType.CONQUEST: _conquest,
    MissionType.ALLIANCE: _alliance,
    MissionType.SABOTAGE: _sabotage,
    MissionType.ASSASSINATION: _assassination,
    MissionType.HEIST: _heist,
    MissionType.QUEST: _quest,
    MissionType.THREAT: _threat,
    MissionType.SCHEME: _scheme,
    MissionType.FINALE: _finale,
}
