"""The manifest of the talks: what they allow at each moment, and what they are waiting for."""

from warlog.domain.core.english import listed
from warlog.domain.encounters.diplomacy import events, stunts
from warlog.domain.encounters.diplomacy.actions.end import Concede, EndDiplomacy
from warlog.domain.encounters.diplomacy.actions.friends import Befriend
from warlog.domain.encounters.diplomacy.actions.manipulate import (
    MANIPULATE,
    Manipulate,
    resolve_manipulation,
)
from warlog.domain.encounters.diplomacy.actions.move import ATTACH, Move, arrive_at_issue
from warlog.domain.encounters.diplomacy.actions.pick import SingleOut
from warlog.domain.encounters.diplomacy.actions.shared import Advantage, Focus, Pass, Remove
from warlog.domain.encounters.diplomacy.actions.support import SUPPORT, GainSupport, resolve_support
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.result import wrap_up
from warlog.domain.encounters.diplomacy.setup.burning import Burn
from warlog.domain.encounters.diplomacy.setup.djinn import DjinnSupport
from warlog.domain.encounters.diplomacy.setup.issues import NamePledgers, WordIssues
from warlog.domain.encounters.diplomacy.setup.opposition import (
    AddSpeaker,
    DismissSpeaker,
    EnterTalks,
    Oppose,
)
from warlog.domain.encounters.diplomacy.setup.placing import Place
from warlog.domain.encounters.diplomacy.setup.start import StartDiplomacy
from warlog.domain.encounters.diplomacy.state import Diplomacy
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

_SET_UP: Commands = (
    Oppose,
    DjinnSupport,
    Place,
    Burn,
    WordIssues,
    NamePledgers,
    AddSpeaker,
    DismissSpeaker,
)
_PLAY: Commands = (
    Place,
    GainSupport,
    Manipulate,
    Move,
    Pass,
    Advantage,
    Remove,
    Focus,
    *STUNT_COMMANDS,
    SingleOut,
)
_RULINGS: Commands = (AddSpeaker, DismissSpeaker, EnterTalks)
_HANDLERS = Handlers[DiplomacyReferee](
    resolvers={
        MANIPULATE: Resolver(resolve_manipulation),
        SUPPORT: Resolver(resolve_support, style_boost=False),
    },
    sequels={ATTACH: arrive_at_issue},
    reactions={
        "support": Reaction(
            stunts.more_support, answers=ABOUT_AN_ISSUE, targets=stunts.while_it_is_open
        ),
    },
)


def _allows(talks: Diplomacy) -> Commands:
    return allowed(
        talks,
        set_up=_SET_UP,
        play=_PLAY,
        always=(Befriend,),
        rulings=_RULINGS,
        concede=Concede,
        end=EndDiplomacy,
    )


def _due(talks: Diplomacy) -> str:
    if waiting := waiting_for(talks):
        return waiting
    if not talks.standing(Side.AUTARCH):
        return "The talks need their opposition."
    if talks.djinn_support:
        return f"The Djinn has {talks.djinn_support} support to place."
    if talks.to_attach:
        first, *others = (each.name for each in talks.to_attach)
        then = f", then {listed(others)}" if others else ""
        return f"{first} attaches to an issue{then}."
    assert talks.turn is not None
    issue = talks.characters[talks.turn.who].zone
    where = f'on "{talks.place_name(issue)}"' if issue else "on no issue"
    return whose_turn(talks, where)


MANIFEST = FightManifest(
    state=Diplomacy,
    events=(events,),
    listings=(Scenario,),
    start=StartDiplomacy,
    commands=(*_SET_UP, *_PLAY, Befriend, EnterTalks, Concede, EndDiplomacy),
    allows=_allows,
    due=_due,
    wrap_up=wrap_up,
    referee=DiplomacyReferee,
    handlers=_HANDLERS | SHARED_HANDLERS,
    fires=ABOUT_AN_ISSUE | {On.HIT, On.ENEMY_LEAVES, On.SUPPORT_OPPOSED},
)
