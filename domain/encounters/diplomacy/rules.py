"""What the talks allow at each moment."""

from warlog.domain.core.english import listed
from warlog.domain.encounters.diplomacy import (
    actions,
    attaching,
    djinn,
    ending,
    issues,
    manipulate,
    opposition,
    stunts,
    support,
)
from warlog.domain.encounters.diplomacy import state as state_module
from warlog.domain.encounters.diplomacy.attaching import Move, Place
from warlog.domain.encounters.diplomacy.manipulate import Befriend, Manipulate
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.starting import StartDiplomacy
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.encounters.diplomacy.support import GainSupport
from warlog.domain.fate.checks.agenda import waiting_for
from warlog.domain.fate.handlers import Handlers, Reaction, Resolver
from warlog.domain.fate.legal_actions import STUNT_COMMANDS, allowed, whose_turn
from warlog.domain.fate.manifest import FightManifest
from warlog.domain.fate.rules import SHARED_HANDLERS
from warlog.domain.fate.setup.scenarios import Scenario
from warlog.domain.fate.stunts.triggers import ABOUT_AN_ISSUE
from warlog.domain.model.characters.stunts import On
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Commands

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


_HANDLERS = Handlers[DiplomacyReferee](
    resolvers={
        manipulate.MANIPULATE: Resolver(manipulate.resolve_manipulation),
        support.SUPPORT: Resolver(support.resolve_support, style_boost=False),
    },
    sequels={
        "attach": attaching.arrive_at_issue,
    },
    reactions={
        "support": Reaction(
            stunts.more_support, answers=ABOUT_AN_ISSUE, targets=stunts.while_it_is_open
        ),
    },
)

MANIFEST = FightManifest(
    state=Diplomacy,
    events=(state_module,),
    listings=(Scenario,),
    start=StartDiplomacy,
    commands=(*_SET_UP, *_PLAY, Befriend, ending.Concede, ending.EndDiplomacy),
    allows=allows,
    due=due,
    wrap_up=ending.wrap_up,
    referee=DiplomacyReferee,
    handlers=_HANDLERS | SHARED_HANDLERS,
    fires=ABOUT_AN_ISSUE | {On.HIT, On.ENEMY_LEAVES, On.SUPPORT_OPPOSED},
)
