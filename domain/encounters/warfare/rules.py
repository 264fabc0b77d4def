"""Warfare's manifest: what it allows at each moment, and what it is waiting for."""

from warlog.domain.core.english import listed
from warlog.domain.encounters.warfare import events
from warlog.domain.encounters.warfare.actions import outflank
from warlog.domain.encounters.warfare.actions.advantage import Advantage
from warlog.domain.encounters.warfare.actions.assault import Clash, Volley
from warlog.domain.encounters.warfare.actions.attack import Attack
from warlog.domain.encounters.warfare.actions.breach import Breach
from warlog.domain.encounters.warfare.actions.decline import Continue
from warlog.domain.encounters.warfare.actions.end import Concede, EndWarfare
from warlog.domain.encounters.warfare.actions.move import Move, Withdraw
from warlog.domain.encounters.warfare.actions.overreach import Overreach
from warlog.domain.encounters.warfare.actions.rally import Rally
from warlog.domain.encounters.warfare.actions.shared import Focus, Pass, Remove
from warlog.domain.encounters.warfare.mechanics import assaults, movement, strikes, sweeps
from warlog.domain.encounters.warfare.mechanics.decisions import open_question
from warlog.domain.encounters.warfare.mechanics.forces import AT_HOME
from warlog.domain.encounters.warfare.mechanics.movement import path_to_goal
from warlog.domain.encounters.warfare.pieces import RampartType
from warlog.domain.encounters.warfare.referee import HEROIC_ACTION, WarfareReferee
from warlog.domain.encounters.warfare.result import wrap_up
from warlog.domain.encounters.warfare.setup.burning import Burn
from warlog.domain.encounters.warfare.setup.cast import (
    AddCommander,
    DismissCommander,
    EnterWarfare,
    Reinforce,
)
from warlog.domain.encounters.warfare.setup.forces import Assign, Attach
from warlog.domain.encounters.warfare.setup.placing import Place
from warlog.domain.encounters.warfare.setup.start import StartWarfare
from warlog.domain.encounters.warfare.setup.zones import ZONES, Lay, Obstruct, who_lays_next
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.encounters.warfare.stunts import (
    aura_of_terror,
    band_together,
    battle_master,
    heroic_action,
    legendary_champion,
    pushback,
)
from warlog.domain.fate.checks.agenda import waiting_for
from warlog.domain.fate.handlers import Handlers, OneOff, Passive, Reaction, Resolver
from warlog.domain.fate.legal_actions import STUNT_COMMANDS, allowed, whose_turn
from warlog.domain.fate.manifest import FightManifest
from warlog.domain.fate.rules import SHARED_HANDLERS
from warlog.domain.fate.setup.scenarios import Scenario
from warlog.domain.fate.stunts.triggers import BLOWS
from warlog.domain.model.characters.stunts import On
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Commands

_SET_UP: Commands = (AddCommander, Assign, Attach, DismissCommander, Lay, Place, Obstruct, Burn)
_ANSWERS: Commands = (Rally, outflank.Outflank, Continue, Overreach)
_TURN: Commands = (Clash, Volley, Breach, Attack, Pass, Move, Advantage, Remove, Focus, Withdraw)
_RULINGS: Commands = (AddCommander, Attach, DismissCommander, EnterWarfare, Reinforce)
_HAPPENINGS = BLOWS | {On.CLASH_WON}

_HANDLERS = Handlers[WarfareReferee](
    resolvers={
        outflank.OUTFLANK: Resolver(outflank.resolve_outflank),
        strikes.STRIKE: Resolver(strikes.resolve_strike, defence_boost=False, all_or_nothing=True),
        strikes.SIEGE: Resolver(strikes.resolve_siege),
        strikes.BEAST_STRIKE: Resolver(strikes.resolve_beast_strike),
        sweeps.UNIT_SWEPT: Resolver(
            sweeps.resolve_sweep, defence_boost=False, tie_costs=False, all_or_nothing=True
        ),
        aura_of_terror.TERROR: Resolver(aura_of_terror.resolve_terror),
    },
    sequels={
        outflank.STRIKE_BACK: outflank.strike_back,
        movement.APPROACH: aura_of_terror.face_terror,
        movement.MARCH: movement.march_on,
        movement.MARCH_OFF: movement.leave_the_field,
        assaults.NEXT_GROUP: assaults.roll_next_group,
        assaults.ASSAULT_OVER: assaults.end_assault,
        sweeps.SWEEP_ZONE: sweeps.sweep_zone,
        sweeps.SWEEP_UNIT: sweeps.sweep_unit,
    },
    reactions={
        "pushback": Reaction(pushback.push_back, answers=_HAPPENINGS, targets=pushback.targets),
    },
    specials={
        assaults.BAND_TOGETHER: OneOff(band_together.swap_target, targets=band_together.targets),
        HEROIC_ACTION: OneOff(heroic_action.act_again, targets=heroic_action.targets),
        "legendary-champion": OneOff(
            legendary_champion.lead_the_group, targets=legendary_champion.targets, while_busy=True
        ),
        "battle-master": OneOff(battle_master.detach_wing, targets=battle_master.targets),
        AT_HOME: Passive(),
        assaults.EYES_OF_FIRE: Passive(),
        aura_of_terror.TERROR: Passive(),
    },
)


def _allows(war: Warfare) -> Commands:
    return allowed(
        war,
        set_up=_SET_UP,
        play=(*_ANSWERS, *_most_pressing(war), *_TURN),
        always=(*STUNT_COMMANDS, Concede),
        rulings=_RULINGS,
        concede=Concede,
        end=EndWarfare,
    )


def _most_pressing(war: Warfare) -> Commands:
    """A force fights what is in its zone and otherwise presses on. In a gauntlet, it runs."""
    force = war.led_by(war.actor or "")
    if war.busy or force is None or force not in war.afield():
        return ()
    if war.runs_the_gauntlet(force.side):
        if war.is_far_end(war.zone_of(force)):
            return (Withdraw,)
    elif war.enemies_of(force):
        return ()
    return (Move,) if path_to_goal(war, force) else ()


def _due(war: Warfare) -> str:
    if waiting := waiting_for(war):
        return waiting
    if question := open_question(war):
        return question
    if war.turn and not war.setting_up:
        aside = "as a champion" if war.turn.who in war.champions else ""
        return whose_turn(war, aside)
    if not war.people(Side.AUTARCH):
        return "The battle needs its opposition."
    if war.unassigned:
        return f"Units or a commander to follow: {listed(each.name for each in war.unassigned)}."
    if not war.mapped:
        return f"{who_lays_next(war)} lays zone {len(war.zones) + 1} of {ZONES}."
    return f"To be placed: {listed(war.commander_of(force).name for force in war.unplaced)}."


MANIFEST = FightManifest(
    state=Warfare,
    events=(events,),
    listings=(Scenario, RampartType),
    start=StartWarfare,
    commands=(*_SET_UP, *_ANSWERS, *_TURN, EnterWarfare, Reinforce, Concede, EndWarfare),
    allows=_allows,
    due=_due,
    wrap_up=wrap_up,
    referee=WarfareReferee,
    handlers=_HANDLERS | SHARED_HANDLERS,
    fires=_HAPPENINGS,
)
