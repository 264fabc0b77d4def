"""What the talks allow at each moment."""

from warlog.domain.encounters.diplomacy import actions, djinn, ending, issues, opposition
from warlog.domain.encounters.diplomacy.attaching import Move, Place
from warlog.domain.encounters.diplomacy.diplomacy import Diplomacy
from warlog.domain.encounters.diplomacy.manipulate import Befriend, Manipulate
from warlog.domain.encounters.diplomacy.starting import StartDiplomacy
from warlog.domain.encounters.diplomacy.support import GainSupport
from warlog.domain.encounters.lifecycle import Rules
from warlog.domain.english import listed
from warlog.domain.fate.allowing import STUNT_COMMANDS, Commands, allowed, whose_turn
from warlog.domain.fate.proceeding import waiting_for
from warlog.domain.fate.terms import Side
from warlog.domain.stunts.one_offs import diplomacy as stunts

__all__ = ["RULES", "stunts"]

_SET_UP: Commands = [
    *(opposition.Oppose, djinn.DjinnSupport, Place, issues.Burn, issues.WordIssues),
    *(opposition.AddSpeaker, opposition.DismissSpeaker),
]
_PLAY: Commands = [
    *(Place, GainSupport, Manipulate, Move, actions.Pass, actions.Advantage, actions.Remove),
    actions.Focus,
    *STUNT_COMMANDS,
    djinn.SingleOut,
]


def allows(talks: Diplomacy) -> Commands:
    return allowed(
        talks,
        set_up=_SET_UP,
        play=_PLAY,
        always=[Befriend],
        concede=ending.Concede,
        end=ending.EndDiplomacy,
    )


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
    return whose_turn(talks, f"on {where}")


RULES = Rules(StartDiplomacy, allows, due, ending.wrap_up)
