"""What a war allows at each moment, and what it is waiting for."""

from itertools import chain

from warlog.domain.core.english import counted, listed, possessive
from warlog.domain.encounters.overworld import advantages as advantages_module
from warlog.domain.encounters.overworld import arrival as arrival_module
from warlog.domain.encounters.overworld import attack as attack_module
from warlog.domain.encounters.overworld import capture as capture_module
from warlog.domain.encounters.overworld import damage as damage_module
from warlog.domain.encounters.overworld import deployment as deployment_module
from warlog.domain.encounters.overworld import escape as escape_module
from warlog.domain.encounters.overworld import landmarks
from warlog.domain.encounters.overworld import landmarks as landmarks_module
from warlog.domain.encounters.overworld import occupation as occupation_module
from warlog.domain.encounters.overworld import opening as opening_module
from warlog.domain.encounters.overworld import reckoning as reckoning_module
from warlog.domain.encounters.overworld import rounds as rounds_module
from warlog.domain.encounters.overworld import strategy as strategy_module
from warlog.domain.encounters.overworld import swapping as swapping_module
from warlog.domain.encounters.overworld.advance import Advance, is_deadlocked
from warlog.domain.encounters.overworld.armies import PlaceArmy
from warlog.domain.encounters.overworld.attaches import PlaceAttache
from warlog.domain.encounters.overworld.attack import Attack
from warlog.domain.encounters.overworld.commanders import PlaceCommander
from warlog.domain.encounters.overworld.damage import Restore
from warlog.domain.encounters.overworld.ending import Concede, EndWar, verdict_of_the_round
from warlog.domain.encounters.overworld.escape import Escape, Free, Submit, quarry
from warlog.domain.encounters.overworld.figures import (
    ArmyType,
    AttacheType,
    Defaults,
    SkillListing,
    Success,
)
from warlog.domain.encounters.overworld.movement import Move
from warlog.domain.encounters.overworld.occupation import Occupy, Stay, victor
from warlog.domain.encounters.overworld.opening import Begin, StartWar, unarmed
from warlog.domain.encounters.overworld.reckoning import reckon
from warlog.domain.encounters.overworld.rounds import TURNS, Pass, actions_left, ready
from warlog.domain.encounters.overworld.state import Phase, War
from warlog.domain.encounters.overworld.strategy import Council, Strategy
from warlog.domain.encounters.overworld.swapping import Swap
from warlog.domain.encounters.overworld.terrain import Terrain
from warlog.domain.encounters.overworld.units import GM, Army, Side
from warlog.domain.rules.commands import Commands
from warlog.domain.rules.missions.manifest import Manifest

SET_UP: Commands = (
    *(Begin, PlaceArmy, PlaceCommander, PlaceAttache, landmarks.PlaceCache, landmarks.PlacePeril),
    *(landmarks.LayTerrain, landmarks.SetObjectives, landmarks.LabelRegion),
    landmarks.GrantAdvantage,
)
PHASES: dict[Phase, Commands] = {
    Phase.STRATEGIC: (Pass, Strategy, Council, Swap),
    Phase.MILITARY: (Attack, Advance, Pass, Move),
    Phase.MOVEMENT: (Advance, Pass, Move),
}


def allows(war: War) -> Commands:
    if not war.exchange:
        return (*SET_UP, Concede, EndWar)
    if war.cornered:
        return (Escape, Submit, Concede, EndWar)
    if war.opening:
        return (Occupy, Stay, Concede, EndWar)
    play: Commands = (*PHASES[war.phase], Free, Restore)
    return (Concede, *play, EndWar) if _cannot_end(war) else (*play, Concede, EndWar)


def _cannot_end(war: War) -> bool:
    """Whether an idle round is closing with the sides walled apart. A truce is then the way on."""
    idle = (war.phase, war.side) == TURNS[-1] and not war.acted
    return idle and not verdict_of_the_round(war) and is_deadlocked(war)


def due(war: War) -> str:
    if not war.exchange:
        lacking = listed(side.label for side in unarmed(war))
        return f"Place an army for {lacking}." if lacking else "Place more, or begin the war."
    if war.cornered:
        commander, captor = quarry(war)
        return f"{commander.name} is cornered by {captor.name}, and may escape or submit."
    if war.opening:
        army, hex = victor(war)
        return f"{army.name} may occupy {hex}, or stay."
    return f"Round {war.exchange}, {possessive(war.side.label)} {war.phase} phase: {_left(war)}."


def _left(war: War) -> str:
    left = {each: actions_left(war, each) for each in war.controllers(war.side)}
    if None in left.values():
        return f"{counted(len(ready(war, Army)), 'army', 'armies')} yet to act"
    if war.side is Side.GM:
        return f"{counted(left[GM] or 0, 'action')} left"
    waiting = listed(war.name_of(player) for player, actions in left.items() if actions)
    return f"{waiting} may act" if waiting else "all have acted"


MANIFEST = Manifest(
    state=War,
    events=(
        advantages_module,
        arrival_module,
        attack_module,
        capture_module,
        damage_module,
        deployment_module,
        escape_module,
        landmarks_module,
        occupation_module,
        opening_module,
        reckoning_module,
        rounds_module,
        strategy_module,
        swapping_module,
    ),
    listings=(
        Terrain,
        Defaults,
        ArmyType,
        AttacheType,
        SkillListing,
        Success,
    ),
    start=StartWar,
    commands=(
        *SET_UP,
        *chain.from_iterable(PHASES.values()),
        Escape,
        Submit,
        Occupy,
        Stay,
        Free,
        Restore,
        Concede,
        EndWar,
    ),
    allows=allows,
    due=due,
    wrap_up=reckon,
)
