"""What a mission wins and what it costs, in words. The figures are those of its rules."""

from collections.abc import Callable
from typing import NamedTuple

from warlog.domain.core.english import counted, either, listed, possessive, signed
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.factions.faction import Role
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import ISSUES, ISSUES_TO_WIN, Brief
from warlog.domain.model.missions.quests import CALL_TO_ARMS, GAUNTLET, Quest
from warlog.domain.model.regions.listing import RegionListing
from warlog.domain.model.threats.autarch import Ending
from warlog.domain.rules.missions.aftermath import cost_of_capture
from warlog.domain.rules.missions.picks import SPOILS, heist_dice, spoils_of, stealable_in
from warlog.domain.rules.missions.rewards import alliance_change, sabotage_loss, winning_deed
from warlog.domain.rules.threats.threat_effects import FREE_INVOKES, blows_of
from warlog.projections import phrases

_VICTORY = "the campaign is won"
_NOTHING = "nothing is won"
_LOST_ISSUES = "each issue that is not won gives the Autarch an aspect"


class Outcomes(NamedTuple):
    """Each is a phrase."""

    success: str
    failure: str = _NOTHING
    either_way: str = ""


def outcomes(game: Game, brief: Brief) -> Outcomes:
    """As things stand, with the bonuses of the Stronghold's developments."""
    own = _OUTCOMES[brief.plan.type](game, brief)
    costs = filter(None, (own.either_way, _cost_of_the_conflict(game, brief)))
    return own._replace(either_way="; ".join(costs))


def _cost_of_the_conflict(game: Game, brief: Brief) -> str:
    if brief.conflict is Conflict.WARFARE:
        return "units may be lost"
    if brief.conflict is not Conflict.INFILTRATION:
        return ""
    enemy = game.world.factions.get(brief.enemy)
    if enemy is None or enemy.role is Role.EMPIRE:
        return "heroes who are caught go to prison"
    cost = cost_of_capture(assassins=brief.plan.type is MissionType.ASSASSINATION)
    return f"heroes who are caught go to prison, and cost {cost} disposition with {enemy.name}"


def _conquest(game: Game, brief: Brief) -> Outcomes:
    if winning_deed(game, brief):
        return Outcomes(_VICTORY)
    region = game.world.regions[brief.region]
    holder = game.world.factions.get(region.owner)
    gains = [f"dice each season: {region.yields}" if region.yields.total else "the region"]
    listing = game.book.all(RegionListing).get(region.id)
    if listing and listing.sweep_reward and brief.conflict is Conflict.DIPLOMACY:
        gains.append(f"{phrases.army(dict(listing.sweep_reward.pairs))} for all {ISSUES} issues")
    if holder is None or holder.role is not Role.MINOR:
        return Outcomes("; ".join(gains))
    if region.capital_of == holder.id:
        gains.append(f"the collapse of {holder.name}")
    if spoils := min(SPOILS, len(spoils_of(game, brief))):
        gains.append(f"{counted(spoils, 'more region')} at half yield")
    lowest, _ = holder.role.dispositions
    war = f"{possessive(holder.name)} disposition falls to {signed(lowest)} as the heroes set out"
    return Outcomes("; ".join(gains), either_way=war)


def _alliance(game: Game, brief: Brief) -> Outcomes:
    won = [alliance_change(game, n, success=True) for n in range(ISSUES_TO_WIN, ISSUES + 1)]
    lost = [alliance_change(game, n, success=False) for n in range(ISSUES_TO_WIN)]
    return Outcomes(f"disposition {_span(won)}", f"disposition {_span(lost)}", _LOST_ISSUES)


def _span(changes: list[int]) -> str:
    return " to ".join(dict.fromkeys(map(signed, (min(changes), max(changes)))))


def _sabotage(game: Game, brief: Brief) -> Outcomes:
    return Outcomes(f"their stability {signed(-sabotage_loss(game))}")


def _assassination(game: Game, brief: Brief) -> Outcomes:
    if winning_deed(game, brief):
        return Outcomes(_VICTORY)
    return Outcomes(f"a leader of {game.world.name_of(brief.enemy)} dies")


def _heist(game: Game, brief: Brief) -> Outcomes:
    resources = stealable_in(game, brief)
    if not resources:
        return Outcomes("there is nothing to steal")
    dice = counted(heist_dice(game), "die", "dice")
    return Outcomes(f"{dice} of {either(resources)}")


def _quest(game: Game, brief: Brief) -> Outcomes:
    quest = game.book.all(Quest)[brief.plan.target]
    gains = [phrases.effect(effect) for effect in quest.effects]
    if quest.unit:
        gains.append(phrases.army({quest.unit: 1}))
    success = quest.reward or listed(gains) or quest.name
    if quest.id == GAUNTLET:
        return Outcomes(success, either_way="the pledged units go home")
    failure = (
        "any issue that is won still brings its units" if quest.id == CALL_TO_ARMS else _NOTHING
    )
    return Outcomes(success, failure, _LOST_ISSUES if quest.aspect_per_issue_lost else "")


def _threat(game: Game, brief: Brief) -> Outcomes:
    threat = game.world.autarch.threats[brief.plan.target]
    won = phrases.blows(blows_of(threat, Ending.WON))
    failed = blows_of(threat, Ending.FAILED)
    return Outcomes(won, phrases.blows(failed) if failed else _NOTHING, "the threat ends")


def _scheme(game: Game, brief: Brief) -> Outcomes:
    autarch = game.world.autarch
    if lasting := autarch.lasting.get(brief.plan.target):
        return Outcomes(f"an end to: {phrases.blows(lasting.lands)}", "it stays in force")
    assert autarch.plot is not None
    won = f"it is foiled; an aspect with {counted(FREE_INVOKES, 'free invoke')}"
    return Outcomes(won, phrases.blows(autarch.plot.scheme.lands))


def _finale(game: Game, brief: Brief) -> Outcomes:
    return Outcomes(_VICTORY, "the campaign is lost")


_OUTCOMES: dict[MissionType, Callable[[Game, Brief], Outcomes]] = {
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
