"""What an individual does with its snap and its action."""

from typing import NamedTuple

from warlog.domain.encounters.battle.actions.attack import Attack, Charge
from warlog.domain.encounters.battle.actions.move import Hustle
from warlog.domain.encounters.battle.actions.snaps import Crouch, Face, Fend
from warlog.domain.encounters.battle.mechanics.aiming import AttackPlan, charges_at, legal_attacks
from warlog.domain.encounters.battle.mechanics.movement import (
    can_leave,
    default_facing,
    end_of,
    paths_for,
    way_out,
)
from warlog.domain.encounters.battle.mechanics.suggestions import wants_out
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.check import Modifiers
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.tactics.estimates import (
    chance_of_success,
    danger,
    target_of,
    worth_of_attack,
)
from warlog.domain.rules.commands import Command

WORTH_OF_A_SNAP = 0.02
WORTH_OF_THE_GUARD = 0.06
"""Each is a share of the danger of the one who would give it up."""
MOST_RUN_AT = 2
"""Only so many of the nearest opponents are weighed for a charge or a hustle."""

_CHARGING = Modifiers(penalties=("charging",))


class _Option(NamedTuple):
    worth: float
    command: Command


def take_turn(battle: Battle) -> Command | None:
    """The first offer does the rest: it stalks, springs an ambush, closes in, and flees."""
    who = battle.acting
    if who.area is None:
        return None
    if wants_out(battle, who) and way_out(battle, who, who.area) is not None:
        return _hurry_out(battle, who, who.area)
    if not battle.turn.action:
        return _brace(battle, who, who.area)
    attacks = _attacks(battle, who, who.area)
    # One who has spent its snap on getting into place has already weighed going elsewhere.
    runs = [] if attacks and not battle.turn.snap else _runs(battle, who, who.area)
    options = [*attacks, *_charges(battle, who, runs)]
    if not options:
        return None
    best = max(options, key=lambda option: option.worth)
    if battle.turn.snap:
        hustles = _hustles(battle, who, who.area, runs, otherwise=best.worth)
        best = max([best, *hustles], key=lambda option: option.worth)
    return best.command


def _attacks(battle: Battle, who: Individual, area: Area) -> list[_Option]:
    """Those that it can make as it stands, or after turning round."""
    options = []
    for plan in legal_attacks(battle, who, area, who.facing):
        attack = Attack(target=plan.target.id, weapon=plan.weapon.id)
        options.append(_Option(worth_of_attack(battle, plan), attack))
    if battle.turn.snap:
        cost = WORTH_OF_A_SNAP * danger(who)
        for plan in legal_attacks(battle, who, area):
            options.append(_Option(worth_of_attack(battle, plan) - cost, Face(facing=plan.facing)))
    return options


def _runs(battle: Battle, who: Individual, area: Area) -> list[AttackPlan]:
    """The reach attacks that a move could end in."""
    opponents = sorted(battle.revealed(who.side.other), key=lambda each: area.distance(each[1]))
    plans = []
    for target, at in opponents[:MOST_RUN_AT]:
        if area.distance(at) <= who.profile.speed + who.profile.reach:
            plans += charges_at(battle, who, area, target)
    return plans


def _charges(battle: Battle, who: Individual, runs: list[AttackPlan]) -> list[_Option]:
    """The best, if there is any."""
    if not runs:
        return []
    plan = max(runs, key=lambda each: worth_of_attack(battle, each, _CHARGING))
    worth = worth_of_attack(battle, plan, _CHARGING) - WORTH_OF_THE_GUARD * danger(who)
    charge = Charge(
        target=plan.target.id, to=(plan.area,), facing=plan.facing, weapon=plan.weapon.id
    )
    return [_Option(worth, charge)]


def _hustles(
    battle: Battle, who: Individual, area: Area, runs: list[AttackPlan], *, otherwise: float
) -> list[_Option]:
    """The best, if there is any. One that succeeds gains a flank, or spares it a charge."""
    steps = who.profile.speed // 2
    paths = paths_for(battle, who, area) if runs else {}
    near = [plan for plan in runs if 0 < len(paths[plan.area]) <= steps]
    if not near:
        return []
    plan = max(near, key=lambda each: worth_of_attack(battle, each))
    chance = chance_of_success(target_of(who, Score.MOVE))
    expected = chance * worth_of_attack(battle, plan) + (1 - chance) * otherwise
    return [_Option(expected - WORTH_OF_A_SNAP * danger(who), Hustle(to=(str(plan.area),)))]


def _brace(battle: Battle, who: Individual, area: Area) -> Command:
    """With a snap to spare: turn to a foe at its back, crouch from far ones, or else fend."""
    opponents = battle.revealed(who.side.other)
    near = [at for each, at in opponents if area.distance(at) <= each.profile.reach]
    if near and all(area.ahead(who.facing, at) < 0 for at in near):
        return Face(facing=default_facing(battle, who, area))
    can_be_charged = any(
        area.distance(at) <= each.profile.speed + each.profile.reach for each, at in opponents
    )
    if battle.zone[area] is Ground.COVER and not can_be_charged:
        return Crouch()
    return Fend()


def _hurry_out(battle: Battle, who: Individual, area: Area) -> Hustle | None:
    """Hustle toward the way out, unless its action is enough to take it off the map."""
    leaves_now = battle.turn.action and can_leave(battle, who, area, who.profile.speed)
    path = way_out(battle, who, area)
    steps = who.profile.speed // 2
    if leaves_now or not (battle.turn.snap and path and steps):
        return None
    return Hustle(to=(str(end_of(area, path[:steps])),))
