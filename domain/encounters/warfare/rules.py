"""What a battle allows at each moment, and what it leaves behind."""

from collections import Counter

from warlog.domain.core.english import listed
from warlog.domain.encounters.warfare import (
    answers,
    assigning,
    fighting,
    heroics,
    laying,
    marching,
    moving,
    strikes,
    stunts,
)
from warlog.domain.encounters.warfare import events as events_module
from warlog.domain.encounters.warfare.decisions import question
from warlog.domain.encounters.warfare.marching import way_on
from warlog.domain.encounters.warfare.ramparts import RampartType
from warlog.domain.encounters.warfare.referee import SWEEP, WarfareReferee
from warlog.domain.encounters.warfare.starting import StartWarfare
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.checks.agenda import waiting_for
from warlog.domain.fate.handlers import Handlers, OneOff, Passive, Reaction, Resolver
from warlog.domain.fate.legal_actions import STUNT_COMMANDS, allowed, whose_turn
from warlog.domain.fate.manifest import FightManifest
from warlog.domain.fate.result import fight_result
from warlog.domain.fate.rules import SHARED_HANDLERS
from warlog.domain.fate.setup.scenarios import Scenario
from warlog.domain.fate.stunts.triggers import BLOWS
from warlog.domain.model.characters.stunts import On
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Result
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.rules.commands import Commands
from warlog.domain.rules.missions.casualties import army_owner, tallied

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


_HANDLERS = Handlers[WarfareReferee](
    resolvers={
        "outflank": Resolver(answers.resolve_outflank),
        strikes.STRIKE: Resolver(strikes.resolve_strike, defence_boost=False, all_or_nothing=True),
        strikes.SIEGE: Resolver(strikes.resolve_siege),
        "beast-strike": Resolver(strikes.resolve_beast_strike),
        "unit-swept": Resolver(
            strikes.resolve_sweep, defence_boost=False, tie_costs=False, all_or_nothing=True
        ),
        "terror": Resolver(stunts.resolve_terror),
    },
    sequels={
        "strike-back": answers.strike_back,
        marching.MARCH: marching.march_on,
        "march-off": marching.leave_the_field,
        "next-group": strikes.next_group,
        "assault-over": strikes.assault_over,
        SWEEP: strikes.sweep_zone,
        "sweep-unit": strikes.sweep_unit,
        marching.APPROACH: stunts.aura_of_terror,
    },
    reactions={
        "pushback": Reaction(
            stunts.pushback, answers=BLOWS | {On.CLASH_WON}, targets=stunts.vacant_zones
        ),
    },
    specials={
        "band-together": OneOff(stunts.band_together, targets=stunts.swaps),
        "heroic-action": OneOff(stunts.heroic_action, targets=stunts.between_turns),
        "legendary-champion": OneOff(
            stunts.legendary_champion, targets=stunts.in_the_van, while_busy=True
        ),
        "battle-master": OneOff(stunts.battle_master, targets=stunts.wings),
        "at-home": Passive(),
        "terror": Passive(),
    },
)

MANIFEST = FightManifest(
    state=Warfare,
    events=(events_module,),
    listings=(
        Scenario,
        RampartType,
    ),
    start=StartWarfare,
    commands=(*_SET_UP, *_ANSWERS, *_TURN, heroics.Concede, heroics.EndWarfare),
    allows=allows,
    due=due,
    wrap_up=wrap_up,
    referee=WarfareReferee,
    handlers=_HANDLERS | SHARED_HANDLERS,
    fires=BLOWS | {On.CLASH_WON},
)
