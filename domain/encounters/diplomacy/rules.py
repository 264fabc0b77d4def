"""What the talks allow at each moment."""

from warlog.domain.commands import Command
from warlog.domain.encounters.diplomacy import actions, djinn, ending, issues, opposition
from warlog.domain.encounters.diplomacy.attaching import Move, Place
from warlog.domain.encounters.diplomacy.diplomacy import Diplomacy
from warlog.domain.encounters.diplomacy.manipulate import Befriend, Manipulate
from warlog.domain.encounters.diplomacy.starting import StartDiplomacy
from warlog.domain.encounters.diplomacy.support import GainSupport
from warlog.domain.encounters.lifecycle import Rules
from warlog.domain.english import listed
from warlog.domain.fate.opening import STUNT_COMMANDS, in_every_fight
from warlog.domain.fate.proceeding import waiting_for
from warlog.domain.fate.terms import Side
from warlog.domain.fate.turns import STALEMATE
from warlog.domain.stunts.one_offs import diplomacy as stunts

__all__ = ["RULES", "stunts"]

_SET_UP: list[type[Command]] = [
    *(opposition.Oppose, djinn.DjinnSupport, Place, issues.Burn, issues.WordIssues),
    *(opposition.AddSpeaker, opposition.DismissSpeaker),
]
_TURN: list[type[Command]] = [
    *(GainSupport, Manipulate, Move, actions.Pass, actions.Advantage, actions.Remove),
    actions.Focus,
    *STUNT_COMMANDS,
]


def allows(talks: Diplomacy) -> list[type[Command]]:
    playing = talks.ready or not talks.untouched
    stalled = talks.exchange > STALEMATE
    return [
        *in_every_fight(talks),
        *[ending.Concede] * stalled,
        *[Place] * (not talks.untouched),
        *_TURN * playing,
        *_SET_UP * talks.untouched,
        *[djinn.SingleOut] * playing,
        Befriend,
        *[ending.Concede] * (playing and not stalled),
        ending.EndDiplomacy,
    ]


def due(talks: Diplomacy) -> str:
    if waiting := waiting_for(talks):
        return waiting
    if not talks.standing(Side.AUTARCH):
        return "The talks need their opposition."
    if talks.djinn_support:
        return f"The Djinn has {talks.djinn_support} support to place."
    if names := [each.name for each in talks.to_attach]:
        then = f", then {listed(names[1:])}" if names[1:] else ""
        return f"{names[0]} attaches to an issue{then}."
    who = talks.characters[talks.actor or ""]
    where = f'"{talks.place_name(who.zone)}"' if who.zone else "no issue"
    return f"It is {who.name}'s turn, on {where}."


RULES = Rules(StartDiplomacy, allows, due, ending.wrap_up)
