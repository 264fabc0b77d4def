"""What a skirmish allows at each moment, and what it leaves behind."""

from warlog.domain.core.english import listed
from warlog.domain.encounters.skirmish import actions, laying, opposition
from warlog.domain.encounters.skirmish import state as state_module
from warlog.domain.encounters.skirmish.starting import StartSkirmish
from warlog.domain.encounters.skirmish.state import HERO_START, ZONES, Skirmish, SkirmishReferee
from warlog.domain.fate.checks.agenda import waiting_for
from warlog.domain.fate.handlers import Handlers, Passive
from warlog.domain.fate.legal_actions import STUNT_COMMANDS, allowed, whose_turn
from warlog.domain.fate.manifest import FightManifest
from warlog.domain.fate.rules import SHARED_HANDLERS
from warlog.domain.fate.setup.scenarios import Scenario
from warlog.domain.fate.setup.start import fight_result
from warlog.domain.fate.stunts.triggers import BLOWS
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Commands

_SET_UP: Commands = (
    *(opposition.Oppose, opposition.AddSkirmisher, opposition.DismissSkirmisher),
    *(laying.DealObstacles, laying.Lay, laying.Place, laying.Burn),
)
_PLAY: Commands = (
    *(actions.Attack, actions.Move, actions.Pass, actions.Advantage, actions.Remove),
    *(actions.Focus, actions.Delay),
    *STUNT_COMMANDS,
)


def allows(skirmish: Skirmish) -> Commands:
    return allowed(
        skirmish, set_up=_SET_UP, play=_PLAY, concede=actions.Concede, end=actions.EndSkirmish
    )


def due(skirmish: Skirmish) -> str:
    if waiting := waiting_for(skirmish):
        return waiting
    if skirmish.turn and not skirmish.setting_up:
        return whose_turn(skirmish)
    if not skirmish.standing(Side.AUTARCH):
        return "The skirmish needs its opposition."
    if not skirmish.start:
        laid = len(skirmish.zones)
        card = f"zone {laid + 1} of {ZONES}" if laid < ZONES else HERO_START
        return f"{laying.whose_card(skirmish)} lays {card}."
    return f"The Autarch player places {listed(each.name for each in skirmish.unplaced)}."


_HANDLERS = Handlers[SkirmishReferee](
    specials={
        "perch": Passive(),
    },
)

MANIFEST = FightManifest(
    state=Skirmish,
    events=(state_module,),
    listings=(Scenario,),
    start=StartSkirmish,
    commands=(*_SET_UP, *_PLAY, actions.Concede, actions.EndSkirmish),
    allows=allows,
    due=due,
    wrap_up=fight_result,
    referee=SkirmishReferee,
    handlers=_HANDLERS | SHARED_HANDLERS,
    fires=BLOWS,
)
