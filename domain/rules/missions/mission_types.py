"""Each type of mission: its targets, what bars them, and the brief that follows."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from warlog.domain.core.english import possessive, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match
from warlog.domain.model.campaign.calendar import LAST_SEASON, Step
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock
from warlog.domain.model.factions.faction import EMPIRE, RESISTANCE, Faction, Role
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief
from warlog.domain.model.missions.quests import FOREST, Quest
from warlog.domain.model.regions.listing import RegionListing
from warlog.domain.model.regions.region import NEUTRAL, REBELS
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.threats.autarch import ThreatKind
from warlog.domain.model.threats.scheme import Shape

FINALE_TITLE = "Wrath of the Autarch"
FINALE_DIFFICULTY, AUTARCH_DIFFICULTY = 9, 8

Spellings = list[tuple[str, str]]


def brief_for(game: Game, plan: MissionPlan) -> Brief:
    """What the plan comes to now. It is refused if it is not legal."""
    campaign = game.campaign
    season = campaign.date.next() if campaign.step is Step.AFTERMATH else campaign.date
    if season == LAST_SEASON and plan.type is not MissionType.FINALE:
        raise Refused(f"The last season's only mission is the finale, {FINALE_TITLE}.")
    if season != LAST_SEASON and plan.type is MissionType.FINALE:
        raise Refused(f"The finale comes in {LAST_SEASON.label}.")
    rules = _TYPES[plan.type]
    if plan.target not in (id for id, _ in rules.targets(game)):
        raise Refused(f"{plan.target} is no longer a target for that mission.")
    return rules.brief(game, plan)


def read_plan(game: Game, type: MissionType, typed: str | None) -> MissionPlan:
    rules = _TYPES[type]
    if typed:
        return MissionPlan(type=type, target=match(typed, rules.targets(game), rules.noun))
    legal = [brief.plan for brief in legal_briefs(game, type)]
    if type is MissionType.FINALE or len(legal) == 1:
        return legal[0] if legal else MissionPlan(type=type)
    if not legal:
        raise Refused(f"There is no {rules.noun} for such a mission now.")
    raise Refused(f"Name the {rules.noun}: {', '.join(plan.target for plan in legal)}.")


def legal_briefs(game: Game, type: MissionType) -> Iterator[Brief]:
    for target in dict(_TYPES[type].targets(game)):
        try:
            yield brief_for(game, MissionPlan(type=type, target=target))
        except Refused:
            continue


def _standing(game: Game, id: str) -> Faction:
    faction = game.world.factions[id]
    if faction.collapsed:
        raise Refused(f"The power of {faction.name} has collapsed.")
    return faction


def _against(faction: Faction, plan: MissionPlan, title: str, conflict: Conflict) -> Brief:
    difficulty = faction.difficulty(conflict)
    return Brief(plan=plan, title=title, conflict=conflict, difficulty=difficulty, enemy=faction.id)


def _regions(game: Game) -> Spellings:
    return [(id, region.name) for id, region in game.world.regions.items()]


def _conquest(game: Game, plan: MissionPlan) -> Brief:
    region = game.world.regions[plan.target]
    if region.owner in (STRONGHOLD, REBELS):
        gone = "is already yours" if region.owner == STRONGHOLD else "has left play with the rebels"
        raise Refused(f"{region.name} {gone}.")
    title, holder = f"Conquest of {region.name}", game.world.factions.get(region.owner)
    listing = game.book.all(RegionListing).get(region.id)
    printed = listing.conquest if listing and listing.owner == region.owner else None
    if printed:
        harder = game.campaign.options.empire_bonus if region.owner == EMPIRE else 0
        conflict, difficulty = printed.conflict, printed.difficulty + harder
    elif holder:
        conflict, difficulty = Conflict.WARFARE, holder.difficulty(Conflict.WARFARE)
    else:
        raise Refused(f"{region.name} is {NEUTRAL}, but no conquest is listed for it.")
    enemy = holder.id if holder else ""
    return Brief(
        plan=plan,
        title=title,
        conflict=conflict,
        difficulty=difficulty,
        enemy=enemy,
        region=region.id,
    )


def _allies(game: Game) -> Spellings:
    """An alliance aimed at the Empire is made with the Resistance."""
    factions = game.world.factions.values()
    return [(RESISTANCE if each.id == EMPIRE else each.id, each.name) for each in factions]


def _alliance(game: Game, plan: MissionPlan) -> Brief:
    faction = _standing(game, plan.target)
    return _against(faction, plan, f"Alliance with {faction.name}", Conflict.DIPLOMACY)


def _powers(game: Game) -> Spellings:
    factions = game.world.factions.values()
    return [(each.id, each.name) for each in factions if each.role is not Role.RESISTANCE]


def _sabotage(game: Game, plan: MissionPlan) -> Brief:
    faction = _standing(game, plan.target)
    return _against(faction, plan, f"Sabotage of {faction.name}", Conflict.INFILTRATION)


def _heist(game: Game, plan: MissionPlan) -> Brief:
    faction = _standing(game, plan.target)
    return _against(faction, plan, f"Heist on {faction.name}", Conflict.INFILTRATION)


def _leaders(game: Game) -> Spellings:
    blocks = game.book.all(StatBlock).values()
    return [(each.id, each.name) for each in blocks if each.faction not in ("", RESISTANCE)]


def _assassination(game: Game, plan: MissionPlan) -> Brief:
    leader = game.book.all(StatBlock)[plan.target]
    faction = _standing(game, leader.faction)
    if leader.id in faction.dead_leaders:
        raise Refused(f"{leader.name} is already dead.")
    brief = _against(faction, plan, f"Assassination of {leader.name}", Conflict.INFILTRATION)
    if leader.id == THE_AUTARCH:
        return brief.but(difficulty=AUTARCH_DIFFICULTY + game.campaign.options.empire_bonus)
    return brief


def _quests(game: Game) -> Spellings:
    quests = game.book.all(Quest).values()
    return [(q.id, name) for q in quests for name in (q.name, q.faction, *q.aliases) if name]


def _quest(game: Game, plan: MissionPlan) -> Brief:
    quest = game.book.all(Quest)[plan.target]
    if quest.id in game.stronghold.artifacts:
        raise Refused(f"{quest.name} has been won.")
    if quest.faction and not (giver := _standing(game, quest.faction)).offers_quest:
        stands = f"{possessive(giver.name)} disposition is {signed(giver.disposition)}"
        raise Refused(f"{quest.name} is offered at +3, and {stands}.")
    if not quest.faction:
        _require_severing_step(game, quest)
    difficulty = quest.difficulty
    if quest.against_empire:
        difficulty += game.campaign.options.empire_bonus
    return Brief(plan=plan, title=quest.name, conflict=quest.conflict, difficulty=difficulty)


def _require_severing_step(game: Game, quest: Quest) -> None:
    if quest.id == FOREST and not game.world.quests.gauntlet_run:
        raise Refused(f"The way to {quest.name} opens when Run the Gauntlet has been won.")
    if quest.id != FOREST and game.world.quests.gauntlet_run:
        raise Refused("The gauntlet has been run. The Severing goes on in the forest.")
    friends = [each for each in game.world.minor_factions if each.disposition >= 1]
    if quest.conflict is Conflict.DIPLOMACY and not friends:
        raise Refused(f"{quest.name} needs a minor faction at disposition +1 or more.")


def _threats(game: Game) -> Spellings:
    world = game.world
    return [(id, world.name_of(threat.target)) for id, threat in world.autarch.threats.items()]


def _threat(game: Game, plan: MissionPlan) -> Brief:
    threat = game.world.autarch.threats[plan.target]
    in_region = threat.kind is ThreatKind.REGION
    return Brief(
        plan=plan,
        title=f"The threat {threat.preposition} {game.world.name_of(threat.target)}",
        conflict=threat.conflict,
        difficulty=threat.difficulty,
        enemy=threat.target if threat.kind is ThreatKind.ENEMY else "",
        region=threat.target if in_region else "",
        attacking=False,
    )


def _schemes(game: Game) -> Spellings:
    autarch = game.world.autarch
    by_track = [(autarch.plot.scheme.id, autarch.plot.scheme.track)] if autarch.plot else []
    return [*by_track, *autarch.names().items()]


def _scheme(game: Game, plan: MissionPlan) -> Brief:
    world = game.world
    if scheme := world.autarch.lasting.get(plan.target):
        return _against(world.empire, plan, f"Lifting {scheme.name}", scheme.track)
    plot = world.autarch.plot
    assert plot is not None
    region = plot.target if plot.target in world.regions else ""
    if any(blow.shape is Shape.DEFEAT for blow in plot.scheme.lands):
        region = next((each.id for each in world.held if each.capital_of == STRONGHOLD), "")
    brief = _against(world.empire, plan, f"Foiling {plot.scheme.name}", plot.scheme.track)
    return brief.but(region=region, attacking=False)


def _finale(game: Game, plan: MissionPlan) -> Brief:
    brief = _against(game.world.empire, plan, FINALE_TITLE, Conflict.SKIRMISH)
    difficulty = FINALE_DIFFICULTY + game.campaign.options.empire_bonus
    return brief.but(difficulty=difficulty, attacking=False)


class _Rules(NamedTuple):
    noun: str
    targets: Callable[[Game], Spellings]
    brief: Callable[[Game, MissionPlan], Brief]


_TYPES = {
    MissionType.CONQUEST: _Rules("region", _regions, _conquest),
    MissionType.ALLIANCE: _Rules("faction", _allies, _alliance),
    MissionType.SABOTAGE: _Rules("faction", _powers, _sabotage),
    MissionType.ASSASSINATION: _Rules("leader", _leaders, _assassination),
    MissionType.HEIST: _Rules("faction", _powers, _heist),
    MissionType.QUEST: _Rules("quest", _quests, _quest),
    MissionType.THREAT: _Rules("pending threat", _threats, _threat),
    MissionType.SCHEME: _Rules("pending or lasting scheme", _schemes, _scheme),
    MissionType.FINALE: _Rules("target", lambda _: [("", "")], _finale),
}
