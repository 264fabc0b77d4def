"""The skirmish's manifest: what it allows at each moment, and what it is waiting for."""

from warlog.domain.core.english import listed
from warlog.domain.encounters.skirmish import events
from warlog.domain.encounters.skirmish.actions.delay import Delay
from warlog.domain.encounters.skirmish.actions.end import Concede, EndSkirmish
from warlog.domain.encounters.skirmish.actions.shared import (
    Advantage,
    Attack,
    Focus,
    Move,
    Pass,
    Remove,
)
from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.encounters.skirmish.setup.burning import Burn
from warlog.domain.encounters.skirmish.setup.opposition import (
    AddSkirmisher,
    DismissSkirmisher,
    EnterSkirmish,
    Oppose,
)
from warlog.domain.encounters.skirmish.setup.placing import Place
from warlog.domain.encounters.skirmish.setup.start import StartSkirmish
from warlog.domain.encounters.skirmish.setup.zones import DealObstacles, Lay, who_lays_next
from warlog.domain.encounters.skirmish.state import HERO_START, ZONES, Skirmish
from warlog.domain.fate.checks.agenda import waiting_for
from warlog.domain.fate.handlers import Handlers, Passive
from warlog.domain.fate.legal_actions import STUNT_COMMANDS, allowed, whose_turn
from warlog.domain.fate.manifest import FightManifest
from warlog.domain.fate.result import fight_result
from warlog.domain.fate.rules import SHARED_HANDLERS
from warlog.domain.fate.setup.scenarios import Scenario
from warlog.domain.fate.stunts.triggers import BLOWS
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Commands

_SET_UP: Commands = (Oppose, AddSkirmisher, DismissSkirmisher, DealObstacles, Lay, Place, Burn)
_PLAY: Commands = (Attack, Move, Pass, Advantage, Remove, Focus, Delay, *STUNT_COMMANDS)
_RULINGS: Commands = (AddSkirmisher, DismissSkirmisher, EnterSkirmish)
_HANDLERS = Handlers[SkirmishReferee](specials={"perch": Passive()})


def _allows(skirmish: Skirmish) -> Commands:
    return allowed(
        skirmish, set_up=_SET_UP, play=_PLAY, rulings=_RULINGS, concede=Concede, end=EndSkirmish
    )


def _due(skirmish: Skirmish) -> str:
    if waiting := waiting_for(skirmish):
        return waiting
    if skirmish.turn and not skirmish.setting_up:
        return whose_turn(skirmish)
    if not skirmish.standing(Side.AUTARCH):
        return "The skirmish needs its opposition."
    if not skirmish.start:
        laid = len(skirmish.zones)
        card = f"zone {laid + 1} of {ZONES}" if laid < ZONES else HERO_START
        return f"{who_lays_next(skirmish)} lays {card}."
    return f"The Autarch player places {listed(each.name for each in skirmish.unplaced)}."


MANIFEST = FightManifest(
    state=Skirmish,
    events=(events,),
    listings=(Scenario,),
    start=StartSkirmish,
    commands=(*_SET_UP, *_PLAY, EnterSkirmish, Concede, EndSkirmish),
    allows=_allows,
    due=_due,
    wrap_up=fight_result,
    referee=SkirmishReferee,
    handlers=_HANDLERS | SHARED_HANDLERS,
    fires=BLOWS,
)
