"""Attacking, from where one stands or at the end of a charge."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.english import counted, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.actions.bases import Acting, Overrulable, require_revealed
from warlog.domain.encounters.battle.actions.snaps import Face
from warlog.domain.encounters.battle.events.attacks import Attacked, Charged
from warlog.domain.encounters.battle.mechanics.aiming import (
    AttackPlan,
    best_charges,
    charges_at,
    legal_attacks,
    plans_against,
    why_not_attack,
)
from warlog.domain.encounters.battle.mechanics.blows import defend_unasked
from warlog.domain.encounters.battle.mechanics.checks import roll_check
from warlog.domain.encounters.battle.mechanics.movement import facing_toward, require_path, walk
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.check import Modifiers
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.referee import spend_action
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

MOST_OFFERED = 3

Target = Annotated[str, Argument(Takes.TARGET, "A revealed opponent.")]
With = Annotated[str | None, Option(Takes.WEAPON, "Default: the likeliest.", flag="with")]
Ok = Annotated[bool, Switch("Settle it at once: the target parries and dodges with what it has.")]


class Striking(Acting, Overrulable):
    """An action that ends in an attack."""

    defend: Annotated[
        Score | None,
        Option(Takes.VALUE, "With --why, the score that the target checks.", metavar="SCORE"),
    ] = None

    @classmethod
    def fitting(
        cls, game: Game, battle: Battle, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if battle.actor and field == "target":
            return {who.id: who.name for who, _ in battle.revealed(battle.acting.side.other)}
        if battle.actor and field == "weapon":
            return {weapon.id: weapon.name for weapon in battle.acting.profile.weapons}
        return super().fitting(game, battle, field, given)

    def strike(
        self, game: Game, battle: Battle, plan: AttackPlan, given: Modifiers, *, at_once: bool
    ) -> None:
        self.log_the_ruling(game, self.defend)
        surprise = battle.turn.surprise
        modifiers = plan.modifiers(given, surprise=surprise)
        check = roll_check(game.dice, plan.attacker, self.skill or plan.weapon.score, modifiers)
        attack = plan.declare(surprise=surprise).but(ruled=bool(self.why), defence=self.defend)
        battle.record(Attacked(attack=attack, check=check))
        if check.success and at_once:
            defend_unasked(battle, game.dice)


class Attack(
    Striking,
    words="battle attack",
    example="battle attack garrick --with sword --dice 3,3,4",
):
    """Action: attack with one weapon. An attack that is not legal costs nothing."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "target weapon who dice")

    target: Target
    weapon: With = None
    ok: Ok = False

    def run(self, game: Game, battle: Battle) -> Self:
        who = battle.acting
        area = require_revealed(who)
        target, target_area = _require_target(battle, self.target)
        spend_action(battle)
        strikes_behind = self.why and area.ahead(who.facing, target_area) < 0
        facing = area.toward(target_area) if strikes_behind else who.facing
        plan = _choose_plan(who, plans_against(battle, who, area, facing, target), self.weapon)
        reason = why_not_attack(plan)
        if reason and not self.why:
            can_turn_round = plan.view.behind and battle.turn.snap
            face = Face(facing=area.toward(target_area)) if can_turn_round else None
            raise Refused(reason, instead=face)
        self.strike(game, battle, plan, self.modifiers, at_once=self.ok)
        return self.but(target=target.id, weapon=plan.weapon.id)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if not (battle.turn.action and who.area):
            return
        for plan in legal_attacks(battle, who, who.area, who.facing)[:MOST_OFFERED]:
            attack = cls(target=plan.target.id, weapon=plan.weapon.id)
            yield Offer(attack, f"Action: attack {plan.target.name} with {plan.weapon.name}")


class Charge(Striking, words="battle charge", example="battle charge garrick --to e6 --dice 2,3,4"):
    """Action: lose the guard, move up to speed steps, and make a reach attack with a penalty."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "target to facing weapon who dice")

    target: Target
    to: Annotated[
        tuple[Area, ...],
        Option(Takes.TILE, "Where to end, after any on the way. Default: the best."),
    ] = ()
    facing: Annotated[Facing | None, Option(Takes.FACING, "Default: toward the target.")] = None
    weapon: With = None
    ok: Ok = False

    def run(self, game: Game, battle: Battle) -> Self:
        who = battle.acting
        start = require_revealed(who)
        target, target_area = _require_target(battle, self.target)
        spend_action(battle)
        if self.weapon and who.find_weapon(self.weapon).range:
            raise Refused("A charge ends in a reach attack, and that weapon is ranged.")

        stops = self.to or (self._best_end(battle, start, target),)
        path = require_path(battle, who, start, stops, who.profile.speed)
        end = stops[-1]
        facing = self.facing or facing_toward(who, end, target_area)
        plans = plans_against(battle, who, end, facing, target)
        plan = _choose_plan(who, [each for each in plans if each.weapon.reach], self.weapon)
        reason = why_not_attack(plan)
        if reason and not self.why:
            raise Refused(reason)

        battle.record(Charged(who=who.id))
        walk(battle, who, path, facing)
        self.strike(game, battle, plan, self.modifiers.with_penalty("charging"), at_once=self.ok)
        return self.but(target=target.id, to=stops, facing=facing, weapon=plan.weapon.id)

    def _best_end(self, battle: Battle, start: Area, target: Individual) -> Area:
        who = battle.acting
        charges = charges_at(battle, who, start, target)
        if self.weapon:
            weapon = who.find_weapon(self.weapon)
            charges = [plan for plan in charges if plan.weapon == weapon]
        if not charges:
            steps = counted(who.profile.speed, "step")
            raise Refused(f"{who.name} cannot get within reach of {target.name} in {steps}.")
        return charges[0].area

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if not (battle.turn.action and who.area):
            return
        for plan in best_charges(battle, who, who.area)[:MOST_OFFERED]:
            yield Offer(cls(target=plan.target.id), f"Action: charge {plan.target.name}")


def _require_target(battle: Battle, typed: str) -> tuple[Individual, Area]:
    """The revealed opponent who was named, and where it stands."""
    who = battle.acting
    target = battle.find(typed)
    if target.side is who.side:
        raise Refused(f"{target.name} is on {possessive(who.name)} own side.")
    if target.out:
        raise Refused(f"{target.name} is out.")
    if target not in battle.present():
        raise Refused(f"{target.name} is not in the zone.")
    if not target.area:
        raise Refused(f"{target.name} is hidden, and decoys cannot be attacked.")
    return target, target.area


def _choose_plan(who: Individual, plans: list[AttackPlan], typed_weapon: str | None) -> AttackPlan:
    """The weapon named, or the likeliest. If none will do, the longest, whose refusal says most."""
    if typed_weapon:
        weapon = who.find_weapon(typed_weapon)
        return next(plan for plan in plans if plan.weapon == weapon)
    legal = [plan for plan in plans if not why_not_attack(plan)]
    if legal:
        return max(legal, key=lambda plan: plan.rating)
    return max(plans, key=lambda plan: plan.weapon.furthest)
