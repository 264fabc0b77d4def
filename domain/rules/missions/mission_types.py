"""The types of mission: what each can be aimed at, and whether a plan is legal now."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match
from warlog.domain.model.campaign.calendar import LAST_SEASON
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.factions.faction import EMPIRE, RESISTANCE
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief
from warlog.domain.model.missions.quests import Quest
from warlog.domain.rules.characters.availability import next_mission_date
from warlog.domain.rules.missions import briefs
from warlog.domain.rules.missions.briefs import (
    FINALE_TITLE,
)

Spellings = list[tuple[str, str]]


def brief_for(game: Game, plan: MissionPlan) -> Brief:
    """What the plan comes to now. It is refused if it is not legal."""
    season = next_mission_date(game.world)
    if season == LAST_SEASON and plan.type is not MissionType.FINALE:
        raise Refused(f"The last season's only mission is the finale, {FINALE_TITLE}.")
    if season != LAST_SEASON and plan.type is MissionType.FINALE:
        raise Refused(f"The finale comes in {LAST_SEASON.label}.")
    rules = _TYPES[plan.type]
    if plan.target not in dict(rules.targets(game)):
        raise Refused(f"{plan.target} is no longer a target for that mission.")
    return rules.brief(game, plan)


def read_plan(game: Game, type: MissionType, typed: str | None) -> MissionPlan:
    """The plan that was typed. Its target may be left out where there is no choice."""
    rules = _TYPES[type]
    if typed:
        return MissionPlan(type=type, target=match(typed, rules.targets(game), rules.noun))
    if type is MissionType.FINALE:
        return MissionPlan(type=type)
    legal = [brief.plan for brief in legal_briefs(game, type)]
    if not legal:
        raise Refused(f"There is no {rules.noun} for such a mission now.")
    if len(legal) > 1:
        targets = ", ".join(plan.target for plan in legal)
        raise Refused(f"Name the {rules.noun}: {targets}.")
    return legal[0]


def targets_of(game: Game, type: object) -> dict[str, str]:
    """The title of each mission of a type that could be played now, by its target."""
    if type not in tuple(MissionType):
        return {}
    legal = legal_briefs(game, MissionType(str(type)))
    return {brief.plan.target: brief.title for brief in legal if brief.plan.target}


def legal_briefs(game: Game, type: MissionType) -> Iterator[Brief]:
    """Every mission of one type that could be played now."""
    for target in dict(_TYPES[type].targets(game)):
        try:
            yield brief_for(game, MissionPlan(type=type, target=target))
        except Refused:
            continue


def _regions(game: Game) -> Spellings:
    return [(id, region.name) for id, region in game.world.regions.items()]


def _allies(game: Game) -> Spellings:
    """An alliance aimed at the Empire is made with the Resistance."""
    factions = game.world.factions.values()
    return [(RESISTANCE if each.id == EMPIRE else each.id, each.name) for each in factions]


def _powers(game: Game) -> Spellings:
    return [(id, faction.name) for id, faction in game.world.powers.items()]


def _leaders(game: Game) -> Spellings:
    blocks = game.book.all(StatBlock).values()
    return [(each.id, each.name) for each in blocks if each.faction not in ("", RESISTANCE)]


def _quests(game: Game) -> Spellings:
    """A quest also goes by the faction that offers it."""
    spellings = []
    for quest in game.book.all(Quest).values():
        names = (quest.name, quest.faction, *quest.aliases)
        spellings += [(quest.id, name) for name in names if name]
    return spellings


def _threats(game: Game) -> Spellings:
    world = game.world
    return [(id, world.name_of(threat.target)) for id, threat in world.autarch.threats.items()]


def _schemes(game: Game) -> Spellings:
    """The one that is afoot also goes by its track."""
    autarch = game.world.autarch
    by_track = [(autarch.plot.scheme.id, autarch.plot.scheme.track)] if autarch.plot else []
    return [*by_track, *autarch.names().items()]


def _no_target(game: Game) -> Spellings:
    return [("", "")]


class _Rules(NamedTuple):
    noun: str
    """What its target is called."""
    targets: Callable[[Game], Spellings]
    brief: Callable[[Game, MissionPlan], Brief]


_TYPES = {
    MissionType.CONQUEST: _Rules("region", _regions, briefs.conquest),
    MissionType.ALLIANCE: _Rules("faction", _allies, briefs.alliance),
    MissionType.SABOTAGE: _Rules("faction", _powers, briefs.sabotage),
    MissionType.ASSASSINATION: _Rules("leader", _leaders, briefs.assassination),
    MissionType.HEIST: _Rules("faction", _powers, briefs.heist),
    MissionType.QUEST: _Rules("quest", _quests, briefs.quest),
    MissionType.THREAT: _Rules("pending threat", _threats, briefs.threat),
    MissionType.SCHEME: _Rules("pending or lasting scheme", _schemes, briefs.scheme),
    MissionType.FINALE: _Rules("target", _no_target, briefs.finale),
}
