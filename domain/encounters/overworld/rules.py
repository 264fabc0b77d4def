"""The war's manifest: what it allows at each moment, and what it is waiting for."""

from itertools import chain

from warlog.domain.core.english import counted, listed, possessive
from warlog.domain.encounters.overworld.actions.advance import Advance
from warlog.domain.encounters.overworld.actions.attack import Attack
from warlog.domain.encounters.overworld.actions.council import Council
from warlog.domain.encounters.overworld.actions.end import Concede, EndWar
from warlog.domain.encounters.overworld.actions.escape import Escape, Submit
from warlog.domain.encounters.overworld.actions.free import Free
from warlog.domain.encounters.overworld.actions.move import Move
from warlog.domain.encounters.overworld.actions.occupy import Occupy, Stay
from warlog.domain.encounters.overworld.actions.pass_turn import Pass
from warlog.domain.encounters.overworld.actions.restore import Restore
from warlog.domain.encounters.overworld.actions.strategy import Strategy
from warlog.domain.encounters.overworld.actions.swap import Swap
from warlog.domain.encounters.overworld.events import (
    capture,
    combat,
    ending,
    movement,
    rulings,
    setup,
    strategy,
    turns,
)
from warlog.domain.encounters.overworld.mechanics.capture import cornered_and_captor
from warlog.domain.encounters.overworld.mechanics.combat import victor_and_hex
from warlog.domain.encounters.overworld.mechanics.orders import (
    actions_left,
    orders_are_counted,
    ready_controllers,
    ready_units,
)
from warlog.domain.encounters.overworld.pieces.listings import (
    ArmyType,
    AttacheType,
    Defaults,
    SkillListing,
    Success,
)
from warlog.domain.encounters.overworld.pieces.sides import GM, Side
from warlog.domain.encounters.overworld.pieces.terrain import Terrain
from warlog.domain.encounters.overworld.pieces.turns import Phase
from warlog.domain.encounters.overworld.pieces.units import Army
from warlog.domain.encounters.overworld.referee import is_stalemate
from warlog.domain.encounters.overworld.result import wrap_up
from warlog.domain.encounters.overworld.setup.armies import PlaceArmy
from warlog.domain.encounters.overworld.setup.attaches import PlaceAttache
from warlog.domain.encounters.overworld.setup.begin import Begin
from warlog.domain.encounters.overworld.setup.commanders import PlaceCommander
from warlog.domain.encounters.overworld.setup.dismiss import Dismiss
from warlog.domain.encounters.overworld.setup.features import GrantAdvantage, PlaceCache, PlacePeril
from warlog.domain.encounters.overworld.setup.map import LabelRegion, LayTerrain, SetObjectives
from warlog.domain.encounters.overworld.setup.start import StartWar
from warlog.domain.encounters.overworld.state import War
from warlog.domain.rules.commands import Commands
from warlog.domain.rules.missions.manifest import Manifest

_AT_ANY_TIME: Commands = (
    PlaceArmy,
    PlaceCommander,
    PlaceAttache,
    PlaceCache,
    PlacePeril,
    LayTerrain,
    SetObjectives,
    LabelRegion,
    GrantAdvantage,
    Dismiss,
)
_IN_PHASE: dict[Phase, Commands] = {
    Phase.STRATEGIC: (Strategy, Pass, Council, Swap),
    Phase.MILITARY: (Attack, Advance, Pass, Move),
    Phase.MOVEMENT: (Advance, Pass, Move),
}
_WHEN_CORNERED: Commands = (Escape, Submit)
_WHEN_CLEARED: Commands = (Occupy, Stay)
_IN_ANY_PHASE: Commands = (Free, Restore)


def _allows(war: War) -> Commands:
    if not war.exchange:
        return (Begin, *_AT_ANY_TIME, Concede, EndWar)
    if war.cornered:
        return (*_WHEN_CORNERED, *_AT_ANY_TIME, Concede, EndWar)
    if war.opening:
        return (*_WHEN_CLEARED, *_AT_ANY_TIME, Concede, EndWar)
    play = (*_IN_PHASE[war.phase], *_IN_ANY_PHASE, *_AT_ANY_TIME)
    if is_stalemate(war):
        # The first offer must lead onward, and only a truce does.
        return (Concede, *play, EndWar)
    return (*play, Concede, EndWar)


def _due(war: War) -> str:
    if not war.exchange:
        lacking = listed(side.label for side in war.sides_without_army)
        return f"Place an army for {lacking}." if lacking else "Place more, or begin the war."
    if war.cornered:
        commander, captor = cornered_and_captor(war)
        return f"{commander.name} is cornered by {captor.name}, and may escape or submit."
    if war.opening:
        army, hex = victor_and_hex(war)
        return f"{army.name} may occupy {hex}, or stay."
    turn = f"{possessive(war.side.label)} {war.phase} phase"
    return f"Round {war.exchange}, {turn}: {_left_in_turn(war)}."


def _left_in_turn(war: War) -> str:
    if not orders_are_counted(war):
        armies = counted(len(ready_units(war, Army)), "army", "armies")
        return f"{armies} yet to act"
    if war.side is Side.GM:
        actions = counted(actions_left(war, GM), "action")
        return f"{actions} left"
    waiting = listed(war.name_of(player) for player in ready_controllers(war))
    return f"{waiting} may act" if waiting else "all have acted"


MANIFEST = Manifest(
    state=War,
    events=(setup, turns, strategy, movement, combat, capture, ending, rulings),
    listings=(Terrain, Defaults, ArmyType, AttacheType, SkillListing, Success),
    start=StartWar,
    commands=(
        Begin,
        *_AT_ANY_TIME,
        *chain.from_iterable(_IN_PHASE.values()),
        *_WHEN_CORNERED,
        *_WHEN_CLEARED,
        *_IN_ANY_PHASE,
        Concede,
        EndWar,
    ),
    allows=_allows,
    due=_due,
    wrap_up=wrap_up,
)
