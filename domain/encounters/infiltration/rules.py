"""The infiltration's manifest: what it allows at each moment, and what it is waiting for."""

from warlog.domain.core.english import counted, listed
from warlog.domain.encounters.infiltration import events
from warlog.domain.encounters.infiltration.actions import (
    calm,
    confront,
    disable,
    move,
    resolve,
    traps,
)
from warlog.domain.encounters.infiltration.actions.end import Concede, EndInfiltration, Withdraw
from warlog.domain.encounters.infiltration.actions.guard import SetGuard
from warlog.domain.encounters.infiltration.actions.patrol import Patrol
from warlog.domain.encounters.infiltration.actions.reinforce import Reinforce
from warlog.domain.encounters.infiltration.actions.shared import (
    Advantage,
    Attack,
    Focus,
    Pass,
    Remove,
)
from warlog.domain.encounters.infiltration.mechanics.alarm import would_sound_alarm
from warlog.domain.encounters.infiltration.mechanics.moves import BARGE, barge
from warlog.domain.encounters.infiltration.mechanics.patrols import acts_from, owes_a_step
from warlog.domain.encounters.infiltration.pieces import ZONES_PER_HERO
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.result import wrap_up
from warlog.domain.encounters.infiltration.setup.alarms import PlaceAlarm
from warlog.domain.encounters.infiltration.setup.burning import Burn
from warlog.domain.encounters.infiltration.setup.opposition import (
    AddGuard,
    DismissGuard,
    EnterHouse,
)
from warlog.domain.encounters.infiltration.setup.placing import Place
from warlog.domain.encounters.infiltration.setup.start import StartInfiltration
from warlog.domain.encounters.infiltration.setup.zones import Lay, NameZone, who_lays_next
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.stunts import (
    deep_cover,
    inside_job,
    orb,
    trapmaster,
    web_layer,
)
from warlog.domain.fate.checks.agenda import waiting_for
from warlog.domain.fate.handlers import Handlers, OneOff, Passive, Resolver
from warlog.domain.fate.legal_actions import STUNT_COMMANDS, allowed, whose_turn
from warlog.domain.fate.manifest import FightManifest
from warlog.domain.fate.rules import SHARED_HANDLERS
from warlog.domain.fate.setup.scenarios import Scenario
from warlog.domain.fate.stunts.triggers import BLOWS
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Commands

_SET_UP: Commands = (Lay, PlaceAlarm, NameZone, Place, AddGuard, DismissGuard, Burn)
_PLAY: Commands = (
    Reinforce,
    resolve.Resolve,
    Patrol,
    confront.Capture,
    confront.Detect,
    move.Move,
    Pass,
    calm.Calm,
    Attack,
    disable.Disable,
    traps.Disarm,
    traps.LayTrap,
    Advantage,
    Remove,
    Focus,
    *STUNT_COMMANDS,
    Withdraw,
    SetGuard,
)
_RULINGS: Commands = (AddGuard, DismissGuard, EnterHouse)
_HANDLERS = Handlers[InfiltrationReferee](
    resolvers={
        resolve.SECURITY: Resolver(resolve.resolve_security),
        calm.CALM: Resolver(calm.resolve_calming),
        orb.SCRYING: Resolver(orb.resolve_evasion, style_boost=False),
        disable.DISABLE: Resolver(disable.resolve_disabling),
        traps.TRAP: Resolver(traps.resolve_trap),
        confront.DETECT: Resolver(
            confront.resolve_detection, defences=confront.Detect.choice_of_defence
        ),
        confront.CAPTURE: Resolver(
            confront.resolve_capture, defences=confront.Capture.choice_of_defence
        ),
    },
    sequels={
        BARGE: barge,
        move.LATE_ALARM: move.sound_alarm_late,
        orb.SCRYING: orb.try_to_evade,
    },
    specials={
        inside_job.INSIDE_JOB: OneOff(inside_job.gain_access, targets=inside_job.access_to_gain),
        orb.ORB: OneOff(orb.point, targets=orb.zones_to_watch),
        disable.DISABLE_ALARM: OneOff(disable.disable_by_stunt),
        trapmaster.TRAPMASTER: OneOff(traps.lay_trap_by_stunt),
        "web-layer": OneOff(web_layer.spin_web, targets=web_layer.while_there_is_none),
        deep_cover.DEEP_COVER: Passive(),
    },
)


def _allows(fight: Infiltration) -> Commands:
    play = _PLAY
    if fight.actor and would_sound_alarm(fight, fight.characters[fight.actor]):
        # A guard at the alarm does best to stay there.
        play = (Pass, *_PLAY)
    return allowed(
        fight, set_up=_SET_UP, play=play, rulings=_RULINGS, concede=Concede, end=EndInfiltration
    )


def _due(fight: Infiltration) -> str:
    if waiting := waiting_for(fight):
        return waiting
    if fight.arriving and fight.sounded:
        return f"The Autarch player places {counted(fight.arriving, 'more guard')}."
    if fight.arriving:
        more = "one" if fight.arriving == 1 else fight.arriving
        return f"The guards are fewer than the heroes, and the Autarch player may add {more}."
    if fight.actor and not fight.setting_up:
        return _due_on_a_turn(fight, fight.characters[fight.actor])
    return _due_in_set_up(fight)


def _due_on_a_turn(fight: Infiltration, who: Character) -> str:
    turn = whose_turn(fight)
    if would_sound_alarm(fight, who):
        return f"{turn} Ending it there sounds the alarm."
    if not owes_a_step(fight, who):
        return turn
    zone = acts_from(fight, who)
    if met := listed(each.name for each in fight.heroes_in(zone)):
        return f"{turn} The patrol leads to {fight.place_name(zone)}, and to {met}."
    return f"{turn} The patrol leads to {fight.place_name(zone)}."


def _due_in_set_up(fight: Infiltration) -> str:
    if fight.cards:
        zone = f"zone {len(fight.house) + 1} of {ZONES_PER_HERO * fight.party}"
        return f"{who_lays_next(fight)} lays {zone}: {fight.cards[0].described}."
    if fight.loose_alarms:
        alarms = counted(fight.loose_alarms, "alarm")
        return f"The Stronghold places {alarms}, by the {fight.map_hall}."
    return f"The Autarch player places {listed(each.name for each in fight.unplaced)}."


MANIFEST = FightManifest(
    state=Infiltration,
    events=(events,),
    listings=(Scenario,),
    start=StartInfiltration,
    commands=(*_SET_UP, *_PLAY, EnterHouse, Concede, EndInfiltration),
    allows=_allows,
    due=_due,
    wrap_up=wrap_up,
    referee=InfiltrationReferee,
    handlers=_HANDLERS | SHARED_HANDLERS,
    fires=BLOWS,
)
