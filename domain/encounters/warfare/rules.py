"""What a battle allows at each moment, and what it leaves behind."""

from collections import Counter

from warlog.domain.encounters.lifecycle import Rules
from warlog.domain.encounters.warfare import answers, assigning, fighting, heroics, laying, moving
from warlog.domain.encounters.warfare.decisions import question
from warlog.domain.encounters.warfare.marching import way_on
from warlog.domain.encounters.warfare.starting import StartWarfare
from warlog.domain.encounters.warfare.warfare import Warfare
from warlog.domain.english import listed
from warlog.domain.fate.allowing import STUNT_COMMANDS, Commands, allowed, whose_turn
from warlog.domain.fate.opening import fight_result
from warlog.domain.fate.proceeding import waiting_for
from warlog.domain.fate.terms import Side
from warlog.domain.game import Game
from warlog.domain.missions.casualties import army_owner, tallied
from warlog.domain.missions.mission import Result
from warlog.domain.stronghold.stronghold import STRONGHOLD
from warlog.domain.stunts.one_offs import warfare as stunts

__all__ = ["RULES", "stunts"]


_SET_UP: Commands = [
    *(assigning.AddCommander, assigning.Assign, assigning.Attach, assigning.DismissCommander),
    *(laying.Lay, laying.Place, laying.Obstruct, laying.Burn),
]
_ANSWERS: Commands = [answers.Rally, answers.Outflank, answers.Continue, answers.Overreach]
_TURN: Commands = [
    *(fighting.Clash, fighting.Volley, heroics.Breach, heroics.Attack, heroics.Pass, moving.Move),
    *(heroics.Advantage, heroics.Remove, heroics.Focus, moving.Withdraw),
]


def allows(war: Warfare) -> Commands:
    return allowed(
        war,
        set_up=_SET_UP,
        play=[*_ANSWERS, *_most_pressing(war), *_TURN],
        always=[*STUNT_COMMANDS, heroics.Concede],
        concede=heroics.Concede,
        end=heroics.EndWarfare,
    )


def _most_pressing(war: Warfare) -> Commands:
    """A force fights what is in its zone and otherwise presses on. In a gauntlet, it runs."""
    force = war.led_by(war.actor or "")
    if war.busy or force is None or force not in war.afield():
        return []
    here, running = war.zone_of(force), war.gauntlet and force.side is war.attacker
    if running and war.is_far_end(here):
        return [moving.Withdraw]
    engaged = war.forces_in(here, force.side.other) and not running
    return [moving.Move] if not engaged and way_on(war, force) else []


def due(war: Warfare) -> str:
    if waiting := waiting_for(war) or question(war):
        return waiting
    if war.turn and not war.setting_up:
        return whose_turn(war, "as a champion" if war.turn.who in war.champions else "")
    if not war.people(Side.AUTARCH):
        return "The battle needs its opposition."
    if war.unassigned:
        return f"Units or a commander to follow: {listed(each.name for each in war.unassigned)}."
    if not war.mapped:
        return f"{laying.whose_zone(war)} lays zone {len(war.zones) + 1} of {laying.ZONES}."
    return f"To be placed: {listed(war.leader(force).name for force in war.unplaced)}."


def wrap_up(game: Game, war: Warfare, won: bool | None) -> Result:
    result = fight_result(game, war, won)
    own = (unit.kind for unit in war.units.values() if unit.owner == STRONGHOLD)
    return result.but(
        casualties=tallied(_losses(game, war)),
        rampart_fell=bool(war.rampart_id) and war.rampart is None,
        fielded=tuple(dict.fromkeys(own)),
    )


def _losses(game: Game, war: Warfare) -> list[tuple[str, str]]:
    """No more than its owner has, since an army may have been corrected during the battle."""
    lost = Counter((u.owner, u.kind) for u in war.units.values() if u.lost and not u.gift)
    for (id, kind), count in lost.items():
        if owner := army_owner(game.world, id):
            lost[id, kind] = min(count, owner.army.get(kind, 0))
    return list(lost.elements())


RULES = Rules(StartWarfare, allows, due, wrap_up)
