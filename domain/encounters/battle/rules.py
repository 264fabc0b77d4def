"""What a battle allows at each stage, and what it is waiting for."""

from itertools import chain

from warlog.domain.core.english import either, listed, possessive
from warlog.domain.encounters.battle import arrange as arrange_module
from warlog.domain.encounters.battle import attack as attack_module
from warlog.domain.encounters.battle import contest as contest_module
from warlog.domain.encounters.battle import decoys as decoys_module
from warlog.domain.encounters.battle import defend as defend_module
from warlog.domain.encounters.battle import enlisting as enlisting_module
from warlog.domain.encounters.battle import flight as flight_module
from warlog.domain.encounters.battle import harm as harm_module
from warlog.domain.encounters.battle import lopsided as lopsided_module
from warlog.domain.encounters.battle import move as move_module
from warlog.domain.encounters.battle import movement as movement_module
from warlog.domain.encounters.battle import placing as placing_module
from warlog.domain.encounters.battle import pursue as pursue_module
from warlog.domain.encounters.battle import result as result_module
from warlog.domain.encounters.battle import rounds as rounds_module
from warlog.domain.encounters.battle import state as state_module
from warlog.domain.encounters.battle import turn as turn_module
from warlog.domain.encounters.battle import victory as victory_module
from warlog.domain.encounters.battle.arrange import (
    Add,
    Begin,
    Place,
    Prop,
    SetTerms,
    Terrain,
    has_two_sides,
)
from warlog.domain.encounters.battle.attack import Charge, Press, Relent, Strike, Trigger
from warlog.domain.encounters.battle.blow import Answer
from warlog.domain.encounters.battle.contest import answers, is_stopped, parties, why_not_screen
from warlog.domain.encounters.battle.decoys import can_spare_a_decoy
from warlog.domain.encounters.battle.defend import Counter, Dodge, Parry, Screen, Take
from warlog.domain.encounters.battle.ending import EndBattle, Finish, Kill, Surrender
from warlog.domain.encounters.battle.engage import Decree, Engage, this_wave
from warlog.domain.encounters.battle.figures import Figure, RangeListing, WeaponListing
from warlog.domain.encounters.battle.flight import fleers
from warlog.domain.encounters.battle.hide import Discard, Hide, Reveal
from warlog.domain.encounters.battle.individual import Side
from warlog.domain.encounters.battle.lopsided import Concede, OneCheck, Struggle
from warlog.domain.encounters.battle.move import Hustle, Leave, Move, Watch
from warlog.domain.encounters.battle.placing import unplaced
from warlog.domain.encounters.battle.plan import Kind
from warlog.domain.encounters.battle.pursue import Chase, Pursue, Release, Reverse
from warlog.domain.encounters.battle.result import fallen, wrap_up
from warlog.domain.encounters.battle.start import StartBattle
from warlog.domain.encounters.battle.state import ROUNDS, Battle, Stage
from warlog.domain.encounters.battle.tactics import Tactic, tactic
from warlog.domain.encounters.battle.turn import Crouch, Deal, Face, Fend, Pass, Round
from warlog.domain.rules.commands import Command, Commands
from warlog.domain.rules.missions.manifest import Manifest

_BETWEEN_ACTIONS: Commands = (Discard, Kill, Surrender)
_ALLOWED: dict[Stage, Commands] = {
    Stage.HOTSPOT: (Engage, Decree, Add, Kill),
    Stage.SET_UP: (Add, SetTerms),
    Stage.STRUGGLE: (Struggle, Kill, Concede),
    Stage.DEAL: (Deal, *_BETWEEN_ACTIONS),
    Stage.CARDS: (Round, *_BETWEEN_ACTIONS),
    Stage.TURN: (
        *(Strike, Charge, Move, Hide, Leave, Reveal, Face, Hustle, Fend, Crouch, Pass),
        *_BETWEEN_ACTIONS,
    ),
    Stage.WATCH: (Watch, Pass, *_BETWEEN_ACTIONS),
    Stage.DEFENCE: (Parry, Dodge, Take, Counter, Screen),
    Stage.COUNTERED: (Press, Relent),
    Stage.STUNT: (Trigger, Pass),
    Stage.SPOTTED: (Discard, Reveal, Surrender),
    Stage.PURSUIT: (Chase, Release, Pursue, Reverse, Kill),
    Stage.AFTERMATH: (Finish, Kill),
}
_TACTICS: dict[Tactic, type[Command]] = {
    Tactic.ATTACK: Strike,
    Tactic.FACE: Face,
    Tactic.CHARGE: Charge,
    Tactic.REVEAL: Reveal,
    Tactic.MOVE: Move,
    Tactic.LEAVE: Leave,
    Tactic.FEND: Fend,
    Tactic.PASS: Pass,
    Tactic.SURRENDER: Surrender,
}
_UNMAPPED: dict[Kind, Commands] = {Kind.CHECK: (OneCheck,), Kind.COMPLICATION: (Struggle,)}


def allows(battle: Battle) -> Commands:
    return tuple(dict.fromkeys([*_leading(battle), *_ALLOWED[battle.stage], EndBattle]))


def _leading(battle: Battle) -> Commands:
    match battle.stage:
        case Stage.SET_UP:
            return _UNMAPPED.get(battle.fight.plan.kind, (Begin, Add, Place, Terrain, Prop))
        case Stage.TURN:
            return (_TACTICS[tactic(battle)],)
        case Stage.DEFENCE if answers(battle)[:1] == [Answer.DODGE]:
            return (Dodge,)
        case Stage.COUNTERED if is_stopped(battle):
            return (Relent,)
    return ()


def due(battle: Battle) -> str:
    fight = battle.fight
    match battle.stage:
        case Stage.HOTSPOT:
            wave = this_wave(battle)
            return f"Wave {wave[0].wave}: {listed(each.name for each in wave)} to be settled."
        case Stage.SET_UP:
            return _setting_up(battle)
        case Stage.STRUGGLE:
            return f"The pool is {fight.pool} of {fight.plan.goal}. Struggle on, or concede."
        case Stage.DEAL:
            return f"Exchange {battle.exchange} is over, and fresh hands are to be dealt."
        case Stage.CARDS:
            return f"Cards are to be played for round {fight.round % ROUNDS + 1}."
        case Stage.PURSUIT:
            return f"Still in flight: {listed(each.name for each in fleers(battle))}."
        case Stage.AFTERMATH:
            out = listed(each.name for each in fallen(battle))
            return f"The fighting is over. Record any deaths among {out}, and finish."
    return _choosing(battle)


def _setting_up(battle: Battle) -> str:
    kind, waiting = battle.fight.plan.kind, unplaced(battle)
    if not has_two_sides(battle):
        return f"Add someone to the {listed(s for s in Side if not battle.members(s))}."
    if not kind.mapped:
        return "One check will settle it." if kind is Kind.CHECK else "The struggle can begin."
    if not waiting:
        return "Everyone is placed, and the fight can begin."
    names = listed(each.name for each in waiting if each.side is waiting[0].side)
    return f"Place {names}, or begin and have it done for you."


def _choosing(battle: Battle) -> str:
    fight = battle.fight
    match battle.stage:
        case Stage.DEFENCE:
            ways = [*answers(battle), *([] if why_not_screen(battle) else ["screen"]), "take it"]
            margin = battle.blow.check.margin
            return f"{parties(battle)[1].name} faces margin {margin}, and may {either(ways)}."
        case Stage.COUNTERED:
            return f"{battle.acting.name} is countered, and may press on or relent."
        case Stage.STUNT:
            return f"{possessive(Trigger.doer(battle).name)} triumph may trigger a stunt."
        case Stage.SPOTTED:
            seen, owner = fight.spotted[0], battle.roster[fight.spotted[0].who]
            if can_spare_a_decoy(owner):
                return f"{owner.name} may discard the decoy at {seen.area}, or be revealed there."
            return f"{owner.name} has no other decoy, and must be revealed at {seen.area}."
    turn = f"Round {fight.round_of_exchange}, {possessive(battle.acting.name)} turn"
    if battle.stage is Stage.WATCH:
        return f"{turn}: unaware, and keeping watch."
    unspent = {"a snap": battle.turn.snap, "an action": battle.turn.action}
    if left := listed(name for name, has in unspent.items() if has):
        return f"{turn}: {left} left."
    return f"{turn}: reveal, or pass."


MANIFEST = Manifest(
    state=Battle,
    events=(
        arrange_module,
        attack_module,
        contest_module,
        decoys_module,
        defend_module,
        enlisting_module,
        flight_module,
        harm_module,
        lopsided_module,
        move_module,
        movement_module,
        placing_module,
        pursue_module,
        result_module,
        rounds_module,
        state_module,
        turn_module,
        victory_module,
    ),
    listings=(
        RangeListing,
        WeaponListing,
        Figure,
    ),
    start=StartBattle,
    commands=(
        *chain.from_iterable(_ALLOWED.values()),
        Begin,
        Place,
        Terrain,
        Prop,
        OneCheck,
        EndBattle,
    ),
    allows=allows,
    due=due,
    wrap_up=wrap_up,
)
