"""The Autarch's choices between missions, as warlog makes them."""

from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.fate.terms import Conflict, Skill
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import Threat
from warlog.domain.model.threats.scheme import Scheme
from warlog.domain.model.world import World
from warlog.domain.rules.characters.roster import active_heroes
from warlog.domain.rules.commands import Command
from warlog.domain.rules.seasons.declare_scheme import DeclareScheme, declarable, targets_for
from warlog.domain.rules.threats.cancel import cancellers
from warlog.domain.rules.threats.pending import is_planned
from warlog.domain.rules.threats.pick_conflict import PickConflict

_LEADING_SKILL = {
    Conflict.SKIRMISH: Skill.FIGHTING,
    Conflict.INFILTRATION: Skill.THIEVERY,
    Conflict.DIPLOMACY: Skill.RAPPORT,
    Conflict.WARFARE: Skill.COMMAND,
}


def autarchs_choice(game: Game) -> Command | None:
    """The next that she has to make now, if any."""
    world = game.world
    if world.campaign.outcome or world.mission:
        return None
    if world.campaign.step is Step.AFTERMATH:
        return _scheme(game)
    if world.campaign.step in (Step.OPENING, Step.THREATS):
        return next(filter(None, (_conflict(world, each) for each in _hers_to_pick(world))), None)
    return None


def _scheme(game: Game) -> Command | None:
    """She climbs the track on which she is highest, and else the one that is hardest to foil."""
    world = game.world

    def merit(scheme: Scheme) -> tuple[int, int]:
        return scheme.level, world.empire.difficulty(scheme.track) - _skill(world, scheme.track)

    scheme = max(declarable(game), key=merit, default=None)
    if scheme is None:
        return None
    target = max(targets_for(world, scheme), key=lambda id: _value(world, id), default=None)
    return DeclareScheme(track=scheme.track, target=target)


def _hers_to_pick(world: World) -> list[Threat]:
    """Once the players have planned against a threat, it stays as they saw it."""
    threats = world.autarch.threats.values()
    return [each for each in threats if each.choices and not is_planned(world, each)]


def _conflict(world: World, threat: Threat) -> Command | None:
    """One that no development can cancel, and then the one that the heroes are worst at."""

    def merit(conflict: Conflict) -> tuple[bool, int, bool]:
        picked = threat.but(conflict=conflict, difficulty=threat.choices[conflict])
        edge = picked.difficulty - _skill(world, conflict)
        return not cancellers(world, picked), edge, conflict is threat.conflict

    best = max((Conflict(each) for each, _ in threat.choices), key=merit)
    return None if best is threat.conflict else PickConflict(threat=threat.id, conflict=best)


def _skill(world: World, conflict: Conflict) -> int:
    """The best rank that any hero has in what a conflict most needs."""
    return max((hero.rank(_LEADING_SKILL[conflict]) for hero in active_heroes(world)), default=0)


def _value(world: World, id: str) -> int:
    """What a hero, a region or a faction is worth to the Stronghold."""
    if hero := world.heroes.get(id):
        return _ranks(hero)
    if region := world.regions.get(id):
        return region.yields.total
    return world.factions[id].disposition


def _ranks(hero: Hero) -> int:
    return sum(hero.skills.values())
