"""Which attacks are legal, and what helps or hinders each."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.domain.core.english import listed, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.battle.blow import Attack
from warlog.domain.encounters.battle.checks import Modifiers
from warlog.domain.encounters.battle.individual import Individual, Weapon
from warlog.domain.encounters.battle.lines import View, view
from warlog.domain.encounters.battle.movement import routes
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.zone import Area, Facing


class Aim(NamedTuple):
    """An attack that might be made from some area, with some facing."""

    attacker: Individual
    area: Area
    facing: Facing
    target: Individual
    weapon: Weapon
    view: View

    @property
    def why_not(self) -> str | None:
        seen, weapon, target = self.view, self.weapon, self.target.name
        if seen.distance > weapon.furthest:
            limit = "range" if weapon.range else "reach"
            return (
                f"{target} is out of {limit}: the distance is {seen.distance}, "
                f"and the {limit} of the {weapon.name} is {weapon.furthest}."
            )
        if seen.behind:
            return f"{target} is wholly behind {self.attacker.name}, who faces {self.facing.name}."
        if seen.blocked:
            walls = listed(dict.fromkeys(line.at for line in seen.lines))
            return f"All three lines to {target} are blocked by the wall at {walls}."
        return None

    def attack(self, *, surprise: bool) -> Attack:
        return Attack(
            attacker=self.attacker.id,
            target=self.target.id,
            weapon=self.weapon.id,
            distance=self.view.distance,
            lines=self.view.lines,
            flanked=surprise or self.view.flanks(self.target.facing),
            cover=not self.view.clear,
            surprise=surprise,
        )

    def modifiers(self, given: Modifiers, *, surprise: bool) -> Modifiers:
        far = self.weapon.range and self.view.distance > self.weapon.range.free
        helped = given.bonus("surprise", surprise)
        return helped.penalty("long range", far).penalty("cover", not self.view.clear)

    @property
    def promise(self) -> int:
        """A rough measure, for putting the likelier attacks first."""
        modifier = self.modifiers(Modifiers(), surprise=False).net
        target = self.attacker.profile.score(self.weapon.score) + modifier
        return max(1, target + self.view.flanks(self.target.facing) - 5) * self.weapon.weight


def weapon_of(who: Individual, typed: str) -> Weapon:
    return find(typed, {each.id: each for each in who.profile.weapons}, f"weapon of {who.name}")


def require_target(battle: Battle, who: Individual, typed: str) -> Individual:
    target = battle.find(typed)
    if target.side is who.side:
        raise Refused(f"{target.name} is on {possessive(who.name)} own side.")
    if target not in battle.present():
        raise Refused(f"{target.name} is {'out' if target.out else 'not in the zone'}.")
    if not target.area:
        raise Refused(f"{target.name} is hidden, and decoys cannot be attacked.")
    return target


def aims(
    battle: Battle, who: Individual, area: Area, facing: Facing, target: Individual
) -> list[Aim]:
    """With each weapon, legal or not."""
    assert target.area is not None
    seen = view(battle.zone, area, facing, target.area)
    return [Aim(who, area, facing, target, weapon, seen) for weapon in who.profile.weapons]


def attacks(battle: Battle, who: Individual, area: Area, facing: Facing | None) -> list[Aim]:
    """The legal ones, the likeliest first. With no facing, it looks straight at each target."""
    legal = (
        aim
        for target, at in battle.revealed(who.side.other)
        for aim in aims(battle, who, area, facing or area.toward(at), target)
        if not aim.why_not
    )
    return sorted(legal, key=lambda aim: (-aim.promise, aim.view.distance, aim.target.hits))


def charges(battle: Battle, who: Individual, start: Area, target: Individual) -> list[Aim]:
    """The likeliest first, and last those that end in the target's own area."""
    each = _charges(battle, who, start, target)
    return sorted(each, key=lambda aim: (not aim.view.distance, -aim.promise))


def _charges(battle: Battle, who: Individual, start: Area, target: Individual) -> Iterator[Aim]:
    """The reach attacks that a move could end in, the shortest move first."""
    assert target.area is not None
    for area, path in routes(battle, who, start).items():
        if len(path) > who.profile.speed:
            return
        if area.distance(target.area) <= who.profile.reach:
            facing = who.facing if area == target.area else area.toward(target.area)
            each = aims(battle, who, area, facing, target)
            yield from (aim for aim in each if aim.weapon.reach and not aim.why_not)


def best_charges(battle: Battle, who: Individual, start: Area) -> list[Aim]:
    """One against each opponent who can be reached, the likeliest first."""
    each = (charges(battle, who, start, foe) for foe, _ in battle.revealed(who.side.other))
    return sorted((some[0] for some in each if some), key=lambda aim: -aim.promise)
