"""What each type of mission comes to against its target: its conflict, difficulty and enemy.

There is a function for each type, which refuses a target that is not open to it.
"""

from warlog.domain.core.english import possessive, signed
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.mission_plan import MissionPlan
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock
from warlog.domain.model.factions.faction import EMPIRE, FRIEND_AT, OFFERS_QUEST_AT, Faction
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief
from warlog.domain.model.missions.quests import FOREST, Quest
from warlog.domain.model.regions.listing import RegionListing
from warlog.domain.model.regions.region import NEUTRAL, REBELS, Region
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.threats.autarch import ThreatKind
from warlog.domain.model.threats.scheme import Shape

FINALE_TITLE = "Wrath of the Autarch"


FINALE_DIFFICULTY = 9
AUTARCH_DIFFICULTY = 8
"""Of assassinating her."""


def conquest(game: Game, plan: MissionPlan) -> Brief:
    region = game.world.regions[plan.target]
    if region.owner == STRONGHOLD:
        raise Refused(f"{region.name} is already yours.")
    if region.owner == REBELS:
        raise Refused(f"{region.name} has left play with the rebels.")
    conflict, difficulty = _terms_of_conquest(game, region)
    return Brief(
        plan=plan,
        title=f"Conquest of {region.name}",
        conflict=conflict,
        difficulty=difficulty,
        enemy=region.owner if region.owner in game.world.factions else "",
        region=region.id,
    )


def alliance(game: Game, plan: MissionPlan) -> Brief:
    faction = _standing(game, plan.target)
    return _against(faction, plan, f"Alliance with {faction.name}", Conflict.DIPLOMACY)


def sabotage(game: Game, plan: MissionPlan) -> Brief:
    faction = _standing(game, plan.target)
    return _against(faction, plan, f"Sabotage of {faction.name}", Conflict.INFILTRATION)


def heist(game: Game, plan: MissionPlan) -> Brief:
    faction = _standing(game, plan.target)
    return _against(faction, plan, f"Heist on {faction.name}", Conflict.INFILTRATION)


def assassination(game: Game, plan: MissionPlan) -> Brief:
    leader = game.book.all(StatBlock)[plan.target]
    faction = _standing(game, leader.faction)
    if leader.id in faction.dead_leaders:
        raise Refused(f"{leader.name} is already dead.")
    brief = _against(faction, plan, f"Assassination of {leader.name}", Conflict.INFILTRATION)
    if leader.id == THE_AUTARCH:
        return brief.but(difficulty=AUTARCH_DIFFICULTY + game.campaign.options.empire_bonus)
    return brief


def quest(game: Game, plan: MissionPlan) -> Brief:
    listing = game.book.all(Quest)[plan.target]
    if listing.id in game.stronghold.artifacts:
        raise Refused(f"{listing.name} has been won.")
    if listing.faction:
        _require_offered(game, listing)
    else:
        _require_severing_step(game, listing)
    difficulty = difficulty_of_quest(game, listing)
    return Brief(plan=plan, title=listing.name, conflict=listing.conflict, difficulty=difficulty)


def difficulty_of_quest(game: Game, listing: Quest) -> int:
    """Whether or not it is on offer."""
    bonus = game.campaign.options.empire_bonus if listing.against_empire else 0
    return listing.difficulty + bonus


def threat(game: Game, plan: MissionPlan) -> Brief:
    pending = game.world.autarch.threats[plan.target]
    return Brief(
        plan=plan,
        title=f"The threat {pending.preposition} {game.world.name_of(pending.target)}",
        conflict=pending.conflict,
        difficulty=pending.difficulty,
        enemy=pending.target if pending.kind is ThreatKind.ENEMY else "",
        region=pending.target if pending.kind is ThreatKind.REGION else "",
        attacking=False,
    )


def scheme(game: Game, plan: MissionPlan) -> Brief:
    """Lifting a lasting scheme is an attack. Foiling the one that is afoot is a defence."""
    world = game.world
    if lasting := world.autarch.lasting.get(plan.target):
        return _against(world.empire, plan, f"Lifting {lasting.name}", lasting.track)
    plot = world.autarch.plot
    assert plot is not None
    region = plot.target if plot.target in world.regions else ""
    if any(blow.shape is Shape.DEFEAT for blow in plot.scheme.lands):
        region = next((each.id for each in world.held if each.capital_of == STRONGHOLD), "")
    brief = _against(world.empire, plan, f"Foiling {plot.scheme.name}", plot.scheme.track)
    return brief.but(region=region, attacking=False)


def finale(game: Game, plan: MissionPlan) -> Brief:
    brief = _against(game.world.empire, plan, FINALE_TITLE, Conflict.SKIRMISH)
    difficulty = FINALE_DIFFICULTY + game.campaign.options.empire_bonus
    return brief.but(difficulty=difficulty, attacking=False)


def _standing(game: Game, id: str) -> Faction:
    faction = game.world.factions[id]
    if faction.collapsed:
        raise Refused(f"The power of {faction.name} has collapsed.")
    return faction


def _against(faction: Faction, plan: MissionPlan, title: str, conflict: Conflict) -> Brief:
    difficulty = faction.difficulty(conflict)
    return Brief(plan=plan, title=title, conflict=conflict, difficulty=difficulty, enemy=faction.id)


def _terms_of_conquest(game: Game, region: Region) -> tuple[Conflict, int]:
    """The printed terms hold while its first owner does. Otherwise it is war with its holder."""
    listing = game.book.all(RegionListing).get(region.id)
    if listing and listing.conquest and listing.owner == region.owner:
        bonus = game.campaign.options.empire_bonus if region.owner == EMPIRE else 0
        return listing.conquest.conflict, listing.conquest.difficulty + bonus
    holder = game.world.factions.get(region.owner)
    if holder is None:
        raise Refused(f"{region.name} is {NEUTRAL}, but no conquest is listed for it.")
    return Conflict.WARFARE, holder.difficulty(Conflict.WARFARE)


def _require_offered(game: Game, listing: Quest) -> None:
    giver = _standing(game, listing.faction)
    if not giver.offers_quest:
        stands = f"{possessive(giver.name)} disposition is {signed(giver.disposition)}"
        raise Refused(f"{listing.name} is offered at {signed(OFFERS_QUEST_AT)}, and {stands}.")


def _require_severing_step(game: Game, step: Quest) -> None:
    gauntlet_run = game.world.quests.gauntlet_run
    if step.id == FOREST and not gauntlet_run:
        raise Refused(f"The way to {step.name} opens when Run the Gauntlet has been won.")
    if step.id != FOREST and gauntlet_run:
        raise Refused("The gauntlet has been run. The Severing goes on in the forest.")
    has_a_friend = any(faction.is_friend for faction in game.world.minor_factions)
    if step.conflict is Conflict.DIPLOMACY and not has_a_friend:
        needed = f"a minor faction at disposition {signed(FRIEND_AT)} or more"
        raise Refused(f"{step.name} needs {needed}.")
