"""The battle's manifest: what it allows at each stage, and what it is waiting for."""

from itertools import chain

from warlog.domain.core.english import either, listed, possessive
from warlog.domain.encounters.battle.actions.attack import Attack, Charge
from warlog.domain.encounters.battle.actions.countered import Press, Relent
from warlog.domain.encounters.battle.actions.defend import Counter, Dodge, Parry, Screen, Take
from warlog.domain.encounters.battle.actions.end import EndBattle, Finish, Kill, Surrender
from warlog.domain.encounters.battle.actions.hide import Hide
from warlog.domain.encounters.battle.actions.move import Hustle, Leave, Move
from warlog.domain.encounters.battle.actions.pursue import Chase, Pursue, Release, Reverse
from warlog.domain.encounters.battle.actions.reveal import Discard, Reveal
from warlog.domain.encounters.battle.actions.rounds import ChooseCard, Deal, Pass, Round
from warlog.domain.encounters.battle.actions.snaps import Crouch, Face, Fend
from warlog.domain.encounters.battle.actions.stunt import TriggerStunt
from warlog.domain.encounters.battle.actions.unmapped import Concede, OneCheck, Struggle
from warlog.domain.encounters.battle.actions.watch import Watch
from warlog.domain.encounters.battle.events import (
    attacks,
    endings,
    hiding,
    pursuit,
    rulings,
    setup,
    turns,
    unmapped,
)
from warlog.domain.encounters.battle.mechanics.blows import is_stopped
from warlog.domain.encounters.battle.mechanics.decoys import can_spare_a_decoy
from warlog.domain.encounters.battle.mechanics.defence import open_answers, why_not_screen
from warlog.domain.encounters.battle.mechanics.flight import fleers
from warlog.domain.encounters.battle.mechanics.suggestions import Intent, suggested_intent
from warlog.domain.encounters.battle.pieces.blow import Answer
from warlog.domain.encounters.battle.pieces.figures import Figure, RangeListing, WeaponListing
from warlog.domain.encounters.battle.pieces.terms import Kind
from warlog.domain.encounters.battle.result import fallen, wrap_up
from warlog.domain.encounters.battle.setup.begin import Begin
from warlog.domain.encounters.battle.setup.hotspots import Decree, OpenHotspot, this_wave
from warlog.domain.encounters.battle.setup.map import Terrain
from warlog.domain.encounters.battle.setup.placing import Place, unplaced
from warlog.domain.encounters.battle.setup.sides import Add, Dismiss, empty_sides
from warlog.domain.encounters.battle.setup.start import StartBattle
from warlog.domain.encounters.battle.setup.terms import Prop, SetTerms
from warlog.domain.encounters.battle.state import Battle, Stage, round_of_exchange
from warlog.domain.rules.commands import Command, Commands
from warlog.domain.rules.missions.manifest import Manifest

_ON_THE_MAP: Commands = (Begin, Add, Place, Terrain, Prop)
_ACTIONS: Commands = (Attack, Charge, Move, Hide, Leave)
_SNAPS: Commands = (Face, Hustle, Fend, Crouch)
_BETWEEN_ACTIONS: Commands = (Discard, Kill, Surrender)
_AT_ANY_TIME: Commands = (EndBattle, Add, Dismiss, Terrain)
_BY_STAGE: dict[Stage, Commands] = {
    Stage.HOTSPOT: (OpenHotspot, Decree, Add, Kill),
    Stage.SET_UP: (Add, SetTerms),
    Stage.STRUGGLE: (Struggle, Kill, Concede),
    Stage.DEAL: (Deal, *_BETWEEN_ACTIONS),
    Stage.CARDS: (Round, ChooseCard, *_BETWEEN_ACTIONS),
    Stage.TURN: (*_ACTIONS, Reveal, *_SNAPS, Pass, *_BETWEEN_ACTIONS),
    Stage.WATCH: (Watch, Pass, *_BETWEEN_ACTIONS),
    Stage.DEFENCE: (Parry, Dodge, Take, Counter, Screen),
    Stage.COUNTERED: (Press, Relent),
    Stage.STUNT: (TriggerStunt, Pass),
    Stage.SPOTTED: (Discard, Reveal, Surrender),
    Stage.PURSUIT: (Chase, Release, Pursue, Reverse, Kill),
    Stage.AFTERMATH: (Finish, Kill),
}
_SET_UP_BY_KIND: dict[Kind, Commands] = {
    Kind.CLASH: _ON_THE_MAP,
    Kind.AMBUSH: _ON_THE_MAP,
    Kind.MASSACRE: _ON_THE_MAP,
    Kind.CHECK: (OneCheck,),
    Kind.COMPLICATION: (Struggle,),
}
_BY_INTENT: dict[Intent, type[Command]] = {
    Intent.ATTACK: Attack,
    Intent.FACE: Face,
    Intent.CHARGE: Charge,
    Intent.REVEAL: Reveal,
    Intent.MOVE: Move,
    Intent.LEAVE: Leave,
    Intent.FEND: Fend,
    Intent.PASS: Pass,
    Intent.SURRENDER: Surrender,
}


def _allows(battle: Battle) -> Commands:
    set_up = _SET_UP_BY_KIND[battle.terms.kind] if battle.stage is Stage.SET_UP else ()
    return _once_each(set_up, _BY_STAGE[battle.stage], _AT_ANY_TIME)


def _suggests(battle: Battle) -> Commands:
    match battle.stage:
        case Stage.TURN:
            return (_BY_INTENT[suggested_intent(battle)],)
        case Stage.DEFENCE if open_answers(battle)[:1] == [Answer.DODGE]:
            return (Dodge,)
        case Stage.COUNTERED if is_stopped(battle):
            return (Relent,)
    return ()


def _once_each(*groups: Commands) -> Commands:
    return tuple(dict.fromkeys(chain(*groups)))


def _due(battle: Battle) -> str:
    fight = battle.fight
    match battle.stage:
        case Stage.HOTSPOT:
            wave = this_wave(battle)
            return f"Wave {wave[0].wave}: {listed(each.name for each in wave)} to be settled."
        case Stage.SET_UP:
            return _due_in_set_up(battle)
        case Stage.STRUGGLE:
            return f"The pool is {fight.pool} of {battle.terms.goal}. Struggle on, or concede."
        case Stage.DEAL:
            return f"Exchange {battle.exchange} is over, and fresh hands are to be dealt."
        case Stage.CARDS:
            return f"Cards are to be played for round {round_of_exchange(fight.round + 1)}."
        case Stage.PURSUIT:
            return f"Still in flight: {listed(each.name for each in fleers(battle))}."
        case Stage.AFTERMATH:
            out = listed(each.name for each in fallen(battle))
            return f"The fighting is over. Record any deaths among {out}, and finish."
    return _due_from_an_individual(battle)


def _due_in_set_up(battle: Battle) -> str:
    if empty := empty_sides(battle):
        return f"Add someone to the {listed(empty)}."
    if battle.terms.kind is Kind.CHECK:
        return "One check will settle it."
    if battle.terms.kind is Kind.COMPLICATION:
        return "The struggle can begin."
    waiting = unplaced(battle)
    if not waiting:
        return "Everyone is placed, and the fight can begin."
    names = listed(each.name for each in waiting if each.side is waiting[0].side)
    return f"Place {names}, or begin and have it done for you."


def _due_from_an_individual(battle: Battle) -> str:
    match battle.stage:
        case Stage.DEFENCE:
            return _due_from_the_defender(battle)
        case Stage.COUNTERED:
            return f"{battle.attacker.name} is countered, and may press on or relent."
        case Stage.STUNT:
            who = battle.roster[battle.fight.openings[0].who]
            return f"{possessive(who.name)} triumph may trigger a stunt."
        case Stage.SPOTTED:
            return _due_from_the_spotted(battle)
    return _due_in_a_turn(battle)


def _due_from_the_defender(battle: Battle) -> str:
    ways: list[str] = list(open_answers(battle))
    if not why_not_screen(battle):
        ways.append("screen")
    ways.append("take it")
    margin = battle.blow.check.margin
    return f"{battle.defender.name} faces margin {margin}, and may {either(ways)}."


def _due_from_the_spotted(battle: Battle) -> str:
    sighting = battle.fight.spotted[0]
    owner = battle.roster[sighting.who]
    if can_spare_a_decoy(owner):
        return f"{owner.name} may discard the decoy at {sighting.area}, or be revealed there."
    return f"{owner.name} has no other decoy, and must be revealed at {sighting.area}."


def _due_in_a_turn(battle: Battle) -> str:
    turn = f"Round {round_of_exchange(battle.fight.round)}, {possessive(battle.acting.name)} turn"
    if battle.stage is Stage.WATCH:
        return f"{turn}: unaware, and keeping watch."
    left = []
    if battle.turn.snap:
        left.append("a snap")
    if battle.turn.action:
        left.append("an action")
    return f"{turn}: {listed(left)} left." if left else f"{turn}: reveal, or pass."


MANIFEST = Manifest(
    state=Battle,
    events=(setup, turns, attacks, hiding, unmapped, pursuit, endings, rulings),
    listings=(RangeListing, WeaponListing, Figure),
    start=StartBattle,
    commands=_once_each(*_BY_STAGE.values(), *_SET_UP_BY_KIND.values(), _AT_ANY_TIME),
    allows=_allows,
    suggests=_suggests,
    due=_due,
    wrap_up=wrap_up,
)
