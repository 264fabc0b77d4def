"""What each type of mission wins or costs."""

from collections import Counter
from collections.abc import Callable

from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.campaign.options import AllianceScale
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock
from warlog.domain.model.factions.faction import EMPIRE, Faction, FactionCollapsed
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import ISSUES, Brief, Result
from warlog.domain.model.missions.quests import CALL_TO_ARMS, FOREST, GAUNTLET, PELAKHAR, Quest
from warlog.domain.model.regions.listing import RegionListing
from warlog.domain.model.stronghold.developments import Quantity
from warlog.domain.model.stronghold.resources import Amounts
from warlog.domain.model.stronghold.stronghold import STRONGHOLD, ArtifactGained
from warlog.domain.model.stronghold.treasury import WindfallGained
from warlog.domain.model.threats.autarch import EffectLifted, EmpireSabotaged, Ending
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.ending import AUTARCH_ASSASSINATED, AUTARCH_SLAIN
from warlog.domain.rules.missions.picks import Picks
from warlog.domain.rules.threats.pending import strike_threat
from warlog.domain.rules.threats.scheme_effects import end_plot
from warlog.domain.rules.threats.threat_effects import end_threat

_DISPOSITION_BY_ISSUES = {
    AllianceScale.GRADED: (-1, -1, 0, 1, 2, 3),
    AllianceScale.GENTLE: (0, 1, 1, 1, 2, 2),
    AllianceScale.HARSH: (-2, -1, 0, 1, 2, 3),
}
"""What an alliance changes it by, for none to all five issues won."""


def reward(game: Game, brief: Brief, result: Result, picks: Picks) -> str | None:
    """Apply a mission's result. Returns the deed, in words, if it wins the campaign."""
    # It is read first, since a conquest changes who holds the capital.
    deed = winning_deed(game, brief) if result.success else None
    _REWARDS[brief.plan.type](game, brief, result, picks)
    return deed


def winning_deed(game: Game, brief: Brief) -> str | None:
    """What a success would be, in words, if it would win the campaign."""
    plan = brief.plan
    if plan.type is MissionType.CONQUEST:
        region = game.world.regions[brief.region]
        if region.capital_of == region.owner == EMPIRE:
            return f"{region.name} is conquered"
    if plan.type is MissionType.ASSASSINATION and plan.target == THE_AUTARCH:
        return AUTARCH_ASSASSINATED
    if plan.type is MissionType.QUEST and plan.target == FOREST:
        return "The Severing is complete"
    return AUTARCH_SLAIN if plan.type is MissionType.FINALE else None


def alliance_change(game: Game, issues: int, *, success: bool) -> int:
    """In disposition, for so many issues won. Developments add only to a success."""
    change = _DISPOSITION_BY_ISSUES[game.campaign.options.alliance_result][issues]
    return change + game.stronghold.bonus(Quantity.ALLIANCE_GAIN) if success else change


def sabotage_loss(game: Game) -> int:
    """The stability that a sabotage takes from its target."""
    return 1 + game.stronghold.bonus(Quantity.SABOTAGE_LOSS)


def _conquest(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    if not result.success:
        return
    world = game.world
    region = world.regions[brief.region]
    holder = world.factions.get(region.owner)
    if region.owner != STRONGHOLD:
        region.cede(STRONGHOLD, brief.title)
    listing = game.book.all(RegionListing).get(region.id)
    if listing and result.issues == ISSUES:
        for unit, count in listing.sweep_reward:
            world.stronghold.change_army(unit, count, f"A gift from {region.name}")
    if holder and holder.id != EMPIRE and region.capital_of == holder.id:
        _collapse(world, holder, picks.spoils)


def _collapse(world: World, faction: Faction, spoils: tuple[str, ...]) -> None:
    """A minor faction falls with its capital. The spoils change hands at half their yield."""
    faction.record(FactionCollapsed())
    for threat in world.autarch.threats_to(faction.id):
        strike_threat(world, threat, Ending.STRUCK)
    cause = f"The collapse of {faction.name}"
    for id in spoils:
        region = world.regions[id]
        region.cede(STRONGHOLD, cause)
        region.change_yield(region.yields.halved(), cause)


def _alliance(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    issues = result.issues or 0
    change = alliance_change(game, issues, success=result.success)
    bonuses = game.stronghold.bonuses(Quantity.ALLIANCE_GAIN) if result.success else []
    cause = _with_bonuses(f"{issues} of {ISSUES} issues won", bonuses)
    game.world.factions[brief.enemy].shift_disposition(change, cause)
    _owe_for_lost_issues(game, brief, result)


def _sabotage(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    if brief.enemy == EMPIRE:
        game.world.autarch.record(EmpireSabotaged())
    if result.success:
        cause = _with_bonuses("Sabotage", game.stronghold.bonuses(Quantity.SABOTAGE_LOSS))
        game.world.factions[brief.enemy].shift_stability(-sabotage_loss(game), cause)


def _assassination(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    if result.success:
        leader = game.book.all(StatBlock)[brief.plan.target]
        game.world.factions[brief.enemy].lose_leader(leader.id, leader.name)


def _heist(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    if result.success:
        dice = Amounts.of(Counter(picks.steal))
        cause = _with_bonuses(brief.title, game.stronghold.bonuses(Quantity.HEIST_DICE))
        game.world.treasury.record(WindfallGained(dice=dice, cause=cause))


def _quest(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    world = game.world
    quest = game.book.all(Quest)[brief.plan.target]
    if quest.aspect_per_issue_lost:
        _owe_for_lost_issues(game, brief, result)
    if quest.id == CALL_TO_ARMS:
        world.quests.restate(pledged=result.pledged)
    elif quest.id == GAUNTLET:
        world.quests.restate(pledged=(), gauntlet_run=result.success)
    elif result.success and quest.id != FOREST:
        _win_artifact(world, quest, picks.host)


def _win_artifact(world: World, quest: Quest, host: str | None) -> None:
    world.stronghold.record(ArtifactGained(artifact=quest.artifact))
    if quest.unit:
        world.stronghold.change_army(quest.unit, 1, quest.name)
    if quest.unit == PELAKHAR:
        world.quests.restate(pelakhar_content_in=world.campaign.date.year)
    if host:
        world.quests.restate(host=host)


def _threat(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    threat = game.world.autarch.threats[brief.plan.target]
    end_threat(game, threat, Ending.WON if result.success else Ending.FAILED)


def _scheme(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    autarch = game.world.autarch
    if lasting := autarch.lasting.get(brief.plan.target):
        if result.success:
            autarch.record(EffectLifted(scheme=lasting.id, name=lasting.name))
    elif autarch.plot:
        end_plot(game, autarch.plot, Ending.WON if result.success else Ending.FAILED, picks.lose)


def _finale(game: Game, brief: Brief, result: Result, picks: Picks) -> None:
    if result.success:
        game.world.empire.lose_leader(THE_AUTARCH, "The Autarch")


def _owe_for_lost_issues(game: Game, brief: Brief, result: Result) -> None:
    """Each issue that was not won earns the Autarch a campaign aspect."""
    unnamed = [f"An issue left open: {brief.title}"] * (ISSUES - (result.issues or 0))
    for issue in result.unresolved or unnamed:
        game.world.aspects.grant(Side.AUTARCH, 1, issue)


def _with_bonuses(cause: str, bonuses: list[tuple[str, int]]) -> str:
    return ", ".join([cause, *(f"{name} {amount:+d}" for name, amount in bonuses)])


_REWARDS: dict[MissionType, Callable[[Game, Brief, Result, Picks], None]] = {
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
