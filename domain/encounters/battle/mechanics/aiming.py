"""Which attacks are legal, what helps or hinders each, and which are the likeliest."""

from typing import NamedTuple

from warlog.domain.core.english import listed
from warlog.domain.encounters.battle.mechanics.movement import facing_toward, paths_for
from warlog.domain.encounters.battle.mechanics.sight import View, view_from
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.blow import DeclaredAttack
from warlog.domain.encounters.battle.pieces.check import UNMODIFIED, Modifiers
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.pieces.weapon import Weapon
from warlog.domain.encounters.battle.state import Battle

_HOPELESS_TARGET = 5
"""A check at or under this hardly ever succeeds."""


class AttackPlan(NamedTuple):
    """An attack that might be made from some area, with some facing."""

    attacker: Individual
    area: Area
    facing: Facing
    target: Individual
    weapon: Weapon
    view: View

    @property
    def flanks(self) -> bool:
        return self.view.flanks(self.target.facing)

    @property
    def rating(self) -> int:
        """A rough measure of chance times damage, for putting the likelier attacks first."""
        modifier = self.modifiers(UNMODIFIED, surprise=False).net
        chance = self.attacker.profile.score(self.weapon.score) + modifier - _HOPELESS_TARGET
        if self.flanks:
            chance += 1
        return max(1, chance) * self.weapon.weight

    def modifiers(self, given: Modifiers, *, surprise: bool) -> Modifiers:
        """Those given, with those of surprise, range and cover."""
        modifiers = given
        if surprise:
            modifiers = modifiers.with_bonus("surprise")
        if self.weapon.is_long_range(self.view.distance):
            modifiers = modifiers.with_penalty("long range")
        if not self.view.clear:
            modifiers = modifiers.with_penalty("cover")
        return modifiers

    def declare(self, *, surprise: bool) -> DeclaredAttack:
        """The target of a surprise attack is flanked, wherever it looks."""
        return DeclaredAttack(
            attacker=self.attacker.id,
            target=self.target.id,
            weapon=self.weapon.id,
            distance=self.view.distance,
            lines=self.view.sight_lines,
            flanked=surprise or self.flanks,
            cover=not self.view.clear,
            surprise=surprise,
        )


def why_not_attack(plan: AttackPlan) -> str | None:
    """The target must be near enough, not behind the attacker, and not wholly behind a wall."""
    target = plan.target.name
    if plan.view.distance > plan.weapon.furthest:
        limit = "range" if plan.weapon.range else "reach"
        return (
            f"{target} is out of {limit}: the distance is {plan.view.distance}, "
            f"and the {limit} of the {plan.weapon.name} is {plan.weapon.furthest}."
        )
    if plan.view.behind:
        return f"{target} is wholly behind {plan.attacker.name}, who faces {plan.facing.name}."
    if plan.view.blocked:
        walls = dict.fromkeys(sight_line.at for sight_line in plan.view.sight_lines)
        return f"All three lines to {target} are blocked by the wall at {listed(walls)}."
    return None


def plans_against(
    battle: Battle, who: Individual, area: Area, facing: Facing, target: Individual
) -> list[AttackPlan]:
    """One at a revealed target with each weapon, legal or not."""
    assert target.area is not None
    view = view_from(battle.zone, area, facing, target.area)
    return [AttackPlan(who, area, facing, target, weapon, view) for weapon in who.profile.weapons]


def legal_attacks(
    battle: Battle, who: Individual, area: Area, facing: Facing | None = None
) -> list[AttackPlan]:
    """The likeliest first. With no facing given, it looks straight at each target."""
    plans = []
    for target, at in battle.revealed(who.side.other):
        plans += plans_against(battle, who, area, facing or area.toward(at), target)
    legal = [plan for plan in plans if not why_not_attack(plan)]
    return sorted(legal, key=lambda plan: (-plan.rating, plan.view.distance, plan.target.hits))


def charges_at(
    battle: Battle, who: Individual, start: Area, target: Individual
) -> list[AttackPlan]:
    """The reach attacks that a move could end in, the likeliest first.

    Those that end in the target's own area come last. Of equals, the shorter move comes first.
    """
    assert target.area is not None
    plans = []
    for area, path in paths_for(battle, who, start).items():
        if len(path) > who.profile.speed:
            break
        if area.distance(target.area) <= who.profile.reach:
            plans += plans_against(battle, who, area, facing_toward(who, area, target.area), target)
    legal = [plan for plan in plans if plan.weapon.reach and not why_not_attack(plan)]
    return sorted(legal, key=lambda plan: (plan.area == target.area, -plan.rating))


def best_charges(battle: Battle, who: Individual, start: Area) -> list[AttackPlan]:
    """One against each opponent who can be reached, the likeliest first."""
    best = []
    for target, _ in battle.revealed(who.side.other):
        if charges := charges_at(battle, who, start, target):
            best.append(charges[0])
    return sorted(best, key=lambda plan: -plan.rating)
