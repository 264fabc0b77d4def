"""What a skirmish allows at each moment, and what it leaves behind."""

from warlog.domain.commands import Command
from warlog.domain.encounters.lifecycle import Rules
from warlog.domain.encounters.skirmish import actions, laying, opposition
from warlog.domain.encounters.skirmish.skirmish import HERO_START, ZONES, Skirmish
from warlog.domain.encounters.skirmish.starting import StartSkirmish
from warlog.domain.english import listed
from warlog.domain.fate.opening import STUNT_COMMANDS, fight_result, in_every_fight
from warlog.domain.fate.proceeding import waiting_for
from warlog.domain.fate.terms import Side
from warlog.domain.fate.turns import STALEMATE

_SET_UP: list[type[Command]] = [
    *(opposition.Oppose, opposition.AddSkirmisher, opposition.DismissSkirmisher),
    *(laying.DealObstacles, laying.Lay, laying.Place, laying.Burn),
]
_TURN: list[type[Command]] = [
    *(actions.Attack, actions.Move, actions.Pass, actions.Advantage, actions.Remove),
    *(actions.Focus, actions.Delay),
    *STUNT_COMMANDS,
]


def allows(skirmish: Skirmish) -> list[type[Command]]:
    playing = skirmish.ready or not skirmish.untouched
    stalled = skirmish.exchange > STALEMATE
    return [
        *in_every_fight(skirmish),
        *[actions.Concede] * stalled,
        *_TURN * playing,
        *_SET_UP * skirmish.untouched,
        *[actions.Concede] * (playing and not stalled),
        actions.EndSkirmish,
    ]


def due(skirmish: Skirmish) -> str:
    if waiting := waiting_for(skirmish):
        return waiting
    if skirmish.turn and (skirmish.ready or not skirmish.untouched):
        who = skirmish.characters[skirmish.turn.who]
        return f"It is {who.name}'s turn{', with the move made' * skirmish.turn.moved}."
    if not skirmish.standing(Side.AUTARCH):
        return "The skirmish needs its opposition."
    if not skirmish.start:
        laid = len(skirmish.zones)
        card = f"zone {laid + 1} of {ZONES}" if laid < ZONES else HERO_START
        return f"{laying.whose_card(skirmish)} lays {card}."
    return f"The Autarch player places {listed(each.name for each in skirmish.unplaced)}."


RULES = Rules(StartSkirmish, allows, due, fight_result)
