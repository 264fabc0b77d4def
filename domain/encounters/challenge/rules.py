"""The challenge phase's manifest: what it allows at each moment, and what it is waiting for."""

from warlog.domain.encounters.challenge import events
from warlog.domain.encounters.challenge.actions.advantage import (
    ASPECT,
    LOOT,
    MakeAspect,
    resolve_aspect,
)
from warlog.domain.encounters.challenge.actions.complicate import Complicate
from warlog.domain.encounters.challenge.actions.end import Concede, EndChallenge
from warlog.domain.encounters.challenge.actions.name import NameScene
from warlog.domain.encounters.challenge.actions.remove import (
    RIDDANCE,
    RemoveAspect,
    resolve_removal,
)
from warlog.domain.encounters.challenge.actions.resolve import SCENE, Resolve, resolve_scene
from warlog.domain.encounters.challenge.actions.scenes import Join, Leave, OpenScene
from warlog.domain.encounters.challenge.actions.setback import WordSetback
from warlog.domain.encounters.challenge.actions.shared import Dismiss, Enter, Pass
from warlog.domain.encounters.challenge.pieces import SkillRow
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.encounters.challenge.setup.start import StartChallenge
from warlog.domain.encounters.challenge.state import EXCHANGES, Challenge
from warlog.domain.fate.checks.agenda import waiting_for
from warlog.domain.fate.handlers import Handlers, Passive, Resolver
from warlog.domain.fate.legal_actions import STUNT_COMMANDS, allowed
from warlog.domain.fate.manifest import FightManifest
from warlog.domain.fate.result import fight_result
from warlog.domain.fate.rules import SHARED_HANDLERS
from warlog.domain.rules.commands import Commands

_PLAY: Commands = (
    Resolve,
    OpenScene,
    Join,
    Leave,
    Complicate,
    MakeAspect,
    RemoveAspect,
    *STUNT_COMMANDS,
    Pass,
    WordSetback,
    NameScene,
)
_RULINGS: Commands = (Enter, Dismiss)
_HANDLERS = Handlers[ChallengeReferee](
    resolvers={
        ASPECT: Resolver(resolve_aspect),
        RIDDANCE: Resolver(resolve_removal),
        SCENE: Resolver(resolve_scene),
    },
    specials={LOOT: Passive()},
)


def _allows(challenge: Challenge) -> Commands:
    return allowed(challenge, play=_PLAY, rulings=_RULINGS, concede=Concede, end=EndChallenge)


def _due(challenge: Challenge) -> str:
    if waiting := waiting_for(challenge):
        return waiting
    assert challenge.turn is not None
    to_act = [challenge.turn.who, *challenge.waiting]
    names = ", ".join(challenge.characters[id].name for id in to_act)
    last = max(EXCHANGES, challenge.exchange)
    return f"Exchange {challenge.exchange} of {last}. Still to act: {names}."


MANIFEST = FightManifest(
    state=Challenge,
    events=(events,),
    listings=(SkillRow,),
    start=StartChallenge,
    commands=(*_PLAY, *_RULINGS, Concede, EndChallenge),
    allows=_allows,
    due=_due,
    wrap_up=fight_result,
    referee=ChallengeReferee,
    handlers=_HANDLERS | SHARED_HANDLERS,
)
