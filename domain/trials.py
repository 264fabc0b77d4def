"""Playing a mission or an encounter out on a copy of the world, with warlog on both sides."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.auto import next_move
from warlog.domain.catalogue import aggregate_class
from warlog.domain.core.dice.chance import Chance
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.characters.hero import Status
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import EncounterEnded
from warlog.domain.model.missions.mission import Mission, MissionEnded
from warlog.domain.model.stronghold.stronghold import ArmyChanged
from warlog.domain.model.world import World
from warlog.domain.play import DiceSource, play
from warlog.domain.rules.commands import Command
from warlog.domain.rules.missions.end_mission import EndMission
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.party import StartMission
from warlog.domain.rules.missions.preparing import prepared_start
from warlog.domain.rules.missions.tactics import tactics_of

MOST_MOVES = 5000
"""A trial that takes more is counted as lost."""

SavedWorld = Sequence[tuple[str, str]]
"""Each aggregate's kind and JSON. It can be sent to another process."""


class Trial(NamedTuple):
    """How one playing came out for the Stronghold."""

    won: bool
    stability: int
    """How far it moved."""
    casualties: int
    """The Stronghold's own units."""
    wounds: int
    """The heroes' new consequences."""
    heroes_lost: int
    """Those who were killed or captured."""


class _Standing(NamedTuple):
    stability: int
    wounds: int
    free_heroes: int

    @classmethod
    def of(cls, world: World) -> "_Standing":
        heroes = world.heroes.values()
        wounds = sum(len(hero.consequences) for hero in heroes)
        free = sum(hero.status is Status.FREE for hero in heroes)
        return cls(world.stronghold.stability, wounds, free)


def saved(world: World) -> SavedWorld:
    return [(each.kind, each.model_dump_json()) for each in world]


def restored(world: SavedWorld) -> World:
    return World(aggregate_class(kind).model_validate_json(state) for kind, state in world)


def try_once(game: Game, seed: int, *, as_players_know_it: bool) -> Trial:
    """Play the mission that is under way, or else the encounter. The world is used up."""
    world = game.world
    if as_players_know_it and world.encounter:
        tactics_of(world.encounter.kind).forget_secrets(game, world.encounter, Chance(seed))
    before = _Standing.of(world)
    ending = MissionEnded if world.mission else EncounterEnded
    won = False
    casualties = 0
    for _ in range(MOST_MOVES):
        if not (world.mission or world.encounter) or world.campaign.outcome:
            break
        for _, _, event in play(game, _move(game), DiceSource(seed=seed, may_ask=False)).events:
            if isinstance(event, ending):
                won = bool(event.success if isinstance(event, MissionEnded) else event.won)
            elif isinstance(event, ArmyChanged):
                casualties += max(0, -event.by)
    after = _Standing.of(world)
    return Trial(
        won=won,
        stability=after.stability - before.stability,
        casualties=casualties,
        wounds=after.wounds - before.wounds,
        heroes_lost=before.free_heroes - after.free_heroes,
    )


def _move(game: Game) -> Command:
    if game.world.encounter:
        command = next_move(game, list(Side))
        assert command, "with both sides played, nobody is waited for"
        return command
    assert game.world.mission
    return _next_part(game, game.world.mission)


def _next_part(game: Game, mission: Mission) -> Command:
    """The way there, then the conflict as it was prepared or else made up, then its spoils."""
    if game.campaign.step is Step.PARTY:
        return StartMission()
    if mission.result:
        return next(EndMission.offers(game)).command
    challenge = manifest_of("challenge").start
    if not challenge.why_not_start(game):
        return next(challenge.offers(game)).command
    if prepared := prepared_start(game):
        return prepared.command
    return manifest_of(mission.brief.conflict).start.read({"quick": True})
