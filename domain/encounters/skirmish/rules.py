"""What a skirmish allows at each moment, and what it leaves behind."""

from warlog.domain.encounters.lifecycle import Rules
from warlog.domain.encounters.skirmish import actions, laying, opposition
from warlog.domain.encounters.skirmish.skirmish import HERO_START, ZONES, Skirmish
from warlog.domain.encounters.skirmish.starting import StartSkirmish
from warlog.domain.english import listed
from warlog.domain.fate.allowing import STUNT_COMMANDS, Commands, allowed, whose_turn
from warlog.domain.fate.opening import fight_result
from warlog.domain.fate.proceeding import waiting_for
from warlog.domain.fate.terms import Side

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


RULES = Rules(StartSkirmish, allows, due, fight_result)
