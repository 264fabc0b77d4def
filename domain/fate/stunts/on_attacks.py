"""Stunts and spells that change whom an attack reaches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from warlog.domain.core.errors import Refused, UnknownName
from warlog.domain.fate.aspects import award_advantage
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import held_by, in_force
from warlog.domain.fate.stunts.on_checks import stunt_named
from warlog.domain.fate.stunts.paying import why_not_pay
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Multi, Stunt, Swap, Targets
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill


@dataclass(frozen=True)
class AttackShape:
    """Whom one attack reaches, and how. With no stunt, it is a single blow."""

    stunts: tuple[str, ...]
    weapon: Skill | None = None
    skill: Skill | None = None
    targets: Targets = Targets.ONE
    ignores_distance: bool = False
    anywhere: bool = False
    leaves: str = ""

    def spread(self, referee: Referee, who: Character, named: list[Character]) -> list[Character]:
        """Everyone who is attacked, the named first. One name for two shots takes both."""
        if self.targets is Targets.ONE:
            return named
        if self.targets is Targets.TWO:
            if len(named) > 2:
                raise Refused("That stunt makes two attacks.")
            return [named[0], named[-1]]
        spares_friends = self.targets is Targets.ZONE_ENEMIES or not referee.fight.zones
        there = referee.fight.in_zone(named[0].zone, who.side.other if spares_friends else None)
        return [*named, *(each for each in there if each.id not in (who.id, named[0].id))]

    def leave_its_mark(self, referee: Referee, who: Character, target: Character) -> None:
        """What it does to the target's zone, hit or miss."""
        if self.leaves:
            award_advantage(referee, who, self.leaves, zone=target.zone)
        if self.targets is Targets.ZONE_ALL:
            referee.swept(who, target.zone)


def shape_of_attack(
    referee: Referee, who: Character, typed: Sequence[str], skill: Skill | None
) -> AttackShape:
    """What the named stunts make of an attack. `--skill lore` alone names the spell for it."""
    own = list(_own_stunts(referee, who, typed))
    multis = [each for stunt in own for each in stunt.shaped(Multi)]
    if len(multis) > 1:
        raise Refused("An action uses one stunt that attacks several, at most.")
    if multis:
        [multi] = multis
        return AttackShape(
            stunts=tuple(typed),
            weapon=multi.weapon,
            skill=multi.use,
            targets=multi.targets,
            ignores_distance=multi.ignore_distance,
            anywhere=multi.anywhere,
            leaves=multi.leaves,
        )
    for stunt, swap in in_force(referee, who, Swap):
        if Action.ATTACK in swap.actions and (stunt in own or swap.use is skill):
            stunts = tuple(typed) if stunt in own else (*typed, stunt.id)
            return AttackShape(stunts, weapon=Skill(swap.skills[0]))
    return AttackShape(tuple(typed))


def _own_stunts(referee: Referee, who: Character, typed: Sequence[str]) -> Iterator[Stunt]:
    """The others that are named may be the defender's."""
    for each in typed:
        try:
            _, stunt = stunt_named(referee, each, [who])
        except UnknownName:
            continue
        yield stunt


def attack_spells(referee: Referee, who: Character) -> Iterator[tuple[Stunt, Skill, bool]]:
    """Each such stunt that can be paid for, how it is aimed, and whether it reaches anywhere."""
    for stunt in held_by(referee, who):
        swaps = [each for each in stunt.shaped(Swap) if Action.ATTACK in each.actions]
        if (swaps or stunt.has(Multi)) and not why_not_pay(referee, who, stunt):
            shape = shape_of_attack(referee, who, [stunt.id], None)
            yield stunt, shape.weapon or Skill.FIGHTING, shape.anywhere
