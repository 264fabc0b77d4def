"""What a sensible individual would do, which is what `next` lists first."""

from enum import Enum, auto

from warlog.domain.encounters.battle.aiming import attacks, best_charges
from warlog.domain.encounters.battle.individual import Individual
from warlog.domain.encounters.battle.movement import way_in, way_out
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.zone import Area


class Tactic(Enum):
    ATTACK = auto()
    FACE = auto()
    CHARGE = auto()
    REVEAL = auto()
    MOVE = auto()
    LEAVE = auto()
    FEND = auto()
    PASS = auto()
    SURRENDER = auto()


def tactic(battle: Battle) -> Tactic:
    who, turn = battle.acting, battle.turn
    if not turn.action:
        return Tactic.FEND if turn.snap and who.area else Tactic.PASS
    running = _runs(battle, who) and any(way_out(battle, who, at) is not None for at in who.places)
    if not running and (fighting := _fighting(battle, who)):
        return fighting
    if any(can_leave(battle, who, area, who.profile.speed) for area in who.places):
        return Tactic.LEAVE
    walled_in = all(onward(battle, who, area, 1) == area for area in who.places)
    return Tactic.SURRENDER if walled_in else Tactic.MOVE


def can_leave(battle: Battle, who: Individual, start: Area, most: int) -> bool:
    path = way_out(battle, who, start)
    return path is not None and len(path) < most


def onward(battle: Battle, who: Individual, start: Area, most: int) -> Area:
    """As far as it can get toward the nearest opponent or, if it is running, the way out."""
    ways = (way_out, way_in) if _runs(battle, who) else (way_in, way_out)
    paths = (way(battle, who, start) for way in ways)
    return (start, *next((path for path in paths if path is not None), ())[:most])[-1]


def best_decoys(battle: Battle, who: Individual) -> list[Area]:
    """Those from which it could strike come first."""

    def promise(area: Area) -> int:
        strikes = attacks(battle, who, area, None) or best_charges(battle, who, area)
        return strikes[0].promise if strikes else 0

    return sorted(dict.fromkeys(who.decoys), key=promise, reverse=True)


def _runs(battle: Battle, who: Individual) -> bool:
    fight = battle.fight
    return who.side is fight.plan.victims or (fight.infiltration and who.side is fight.quarry)


def _fighting(battle: Battle, who: Individual) -> Tactic | None:
    """None when there is no way to get at any opponent."""
    if who.area and attacks(battle, who, who.area, who.facing):
        return Tactic.ATTACK
    may_turn = battle.turn.snap or not who.area
    if may_turn and any(attacks(battle, who, area, None) for area in who.places):
        return Tactic.FACE if who.area else Tactic.REVEAL
    if any(best_charges(battle, who, area) for area in who.places):
        return Tactic.CHARGE if who.area else Tactic.REVEAL
    if not who.area and not battle.revealed(who.side.other):
        return Tactic.REVEAL
    return Tactic.MOVE if any(way_in(battle, who, area) for area in who.places) else None
