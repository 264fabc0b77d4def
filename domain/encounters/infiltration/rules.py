"""What an infiltration allows at each moment, and what it leaves behind."""

from warlog.domain.core.english import counted, listed
from warlog.domain.encounters.infiltration import (
    actions,
    guards,
    laying,
    security,
    sneaking,
    stunts,
    watching,
)
from warlog.domain.encounters.infiltration import events as events_module
from warlog.domain.encounters.infiltration.house import ZONES_PER_HERO
from warlog.domain.encounters.infiltration.patrols import acts_from, owes_a_step
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.starting import StartInfiltration
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.suspicion import is_at_the_alarm
from warlog.domain.fate.checks.agenda import waiting_for
from warlog.domain.fate.handlers import Handlers, OneOff, Passive, Resolver
from warlog.domain.fate.legal_actions import STUNT_COMMANDS, allowed, whose_turn
from warlog.domain.fate.manifest import FightManifest
from warlog.domain.fate.result import fight_result
from warlog.domain.fate.rules import SHARED_HANDLERS
from warlog.domain.fate.setup.scenarios import Scenario
from warlog.domain.fate.stunts.triggers import BLOWS
from warlog.domain.model.characters.character import Character
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Result
from warlog.domain.rules.commands import Commands

_SET_UP: Commands = [
    *(laying.Lay, laying.PlaceAlarm, laying.NameZone),
    *(guards.Place, guards.AddGuard, guards.DismissGuard, laying.Burn),
]
_PLAY: Commands = [
    *(guards.Reinforce, security.Resolve, watching.Patrol, watching.Capture, watching.Detect),
    *(sneaking.Move, actions.Pass, security.Calm, actions.Attack),
    *stunts.COMMANDS,
    *(actions.Advantage, actions.Remove, actions.Focus),
    *STUNT_COMMANDS,
    *(sneaking.Withdraw, watching.Rule),
]


def allows(fight: Infiltration) -> Commands:
    ringing = fight.actor and is_at_the_alarm(fight, fight.characters[fight.actor])
    play: Commands = [actions.Pass, *_PLAY] if ringing else _PLAY
    return allowed(
        fight, set_up=_SET_UP, play=play, concede=actions.Concede, end=actions.EndInfiltration
    )


def due(fight: Infiltration) -> str:
    if waiting := waiting_for(fight):
        return waiting
    if fight.arriving and fight.sounded:
        return f"The Autarch player places {counted(fight.arriving, 'more guard')}."
    if fight.arriving:
        return "The guards are fewer than the heroes, and the Autarch player may add one."
    if fight.actor and not fight.setting_up:
        return _turn(fight, fight.characters[fight.actor])
    if fight.cards:
        card = f"zone {len(fight.house) + 1} of {ZONES_PER_HERO * fight.party}"
        return f"{laying.whose_card(fight)} lays {card}: {fight.cards[0].described}."
    if fight.loose_alarms:
        alarms = counted(fight.loose_alarms, "alarm")
        return f"The Stronghold places {alarms}, by the {fight.map_hall}."
    return f"The Autarch player places {listed(each.name for each in fight.unplaced)}."


def _turn(fight: Infiltration, who: Character) -> str:
    turn = whose_turn(fight)
    if is_at_the_alarm(fight, who):
        return f"{turn} Ending it there sounds the alarm."
    if not owes_a_step(fight, who):
        return turn
    zone = acts_from(fight, who)
    if met := listed(each.name for each in fight.heroes_in(zone)):
        return f"{turn} The patrol leads to {fight.place_name(zone)}, and to {met}."
    return f"{turn} The patrol leads to {fight.place_name(zone)}."


def wrap_up(game: Game, fight: Infiltration, won: bool | None) -> Result:
    result = fight_result(game, fight, won)
    captured = tuple(id for id in fight.captured if id in game.world.heroes)
    return result.but(captured=captured, excused=tuple(fight.excused))


_HANDLERS = Handlers[InfiltrationReferee](
    resolvers={
        security.SECURITY: Resolver(security.resolve_security),
        security.CALM: Resolver(security.resolve_calming),
        stunts.SCRYING: Resolver(stunts.resolve_scrying, style_boost=False),
        "disable": Resolver(stunts.resolve_disabling),
        "trap": Resolver(stunts.resolve_trap),
        watching.DETECT: Resolver(watching.resolve_detection),
        watching.CAPTURE: Resolver(watching.resolve_capture),
    },
    sequels={
        "barge": sneaking.barge,
        "late-alarm": sneaking.late_alarm,
        stunts.SCRYING: stunts.under_the_orb,
    },
    specials={
        "inside-job": OneOff(stunts.inside_job, targets=stunts.places_to_belong),
        "orb": OneOff(stunts.point_the_orb, targets=stunts.zones_to_watch),
        "disable-alarm": OneOff(stunts.disable_alarm),
        "trapmaster": OneOff(stunts.trapmaster),
        "deep-cover": Passive(),
    },
)

MANIFEST = FightManifest(
    state=Infiltration,
    events=(events_module,),
    listings=(Scenario,),
    start=StartInfiltration,
    commands=(*_SET_UP, *_PLAY, actions.Concede, actions.EndInfiltration),
    allows=allows,
    due=due,
    wrap_up=wrap_up,
    referee=InfiltrationReferee,
    handlers=_HANDLERS | SHARED_HANDLERS,
    fires=BLOWS,
)
