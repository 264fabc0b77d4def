"""Stunts and spells that change whom an attack reaches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused, UnknownName
from warlog.domain.fate.aspects import award_advantage
from warlog.domain.fate.powers import is_dormant
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import held_by
from warlog.domain.fate.stunts.on_checks import stunt_named
from warlog.domain.fate.stunts.paying import why_not_pay
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Mental, Multi, Stunt, Swap, Targets
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill, Track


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
    or_one: bool = False
    track: Track = Track.PHYSICAL
    stands_in: Skill | None = None
    """The skill that a swap rolls in the weapon's place."""

    @property
    def rolled(self) -> Skill | None:
        """None if it has no stunt to say."""
        return self.stands_in or self.skill or self.weapon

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
            referee.after_sweep(who, target.zone)


def shape_of_attack(
    referee: Referee, who: Character, typed: Sequence[str], skill: Skill | None
) -> AttackShape:
    """What the named stunts make of an attack. `--skill lore` alone names the stunt for it."""
    own = [stunt for stunt in _own_stunts(referee, who, typed) if stunt.is_an_attack]
    multis = [stunt for stunt in own if stunt.has(Multi)]
    if len(multis) > 1:
        raise Refused("An action uses one stunt that attacks several, at most.")
    if len(own) > 1 and any(stunt.power for stunt in own):
        raise Refused(f"An attack is made with {either(stunt.name for stunt in own)}, not both.")
    if own:
        return shape_given_by((multis or own)[0], typed)
    for stunt in held_by(referee, who):
        is_uncast = stunt.lasts and stunt.id not in who.enchantments
        if stunt.is_an_attack and not (stunt.has(Multi) or is_uncast):
            shape = shape_given_by(stunt, (*typed, stunt.id))
            if shape.rolled is skill:
                return shape
    return AttackShape(tuple(typed))


def shape_given_by(stunt: Stunt, typed: Sequence[str] = ()) -> AttackShape:
    """`typed` is all the stunts of the check, if it has more than this one."""
    stunts = tuple(typed) or (stunt.id,)
    for multi in stunt.shaped(Multi):
        return AttackShape(
            stunts,
            weapon=multi.weapon,
            skill=multi.use,
            targets=multi.targets,
            ignores_distance=multi.ignore_distance,
            anywhere=multi.anywhere,
            leaves=multi.leaves,
            or_one=multi.or_one,
        )
    for mental in stunt.shaped(Mental):
        return AttackShape(stunts, weapon=Skill.MARKSMANSHIP, skill=mental.use, track=Track.MENTAL)
    swap = next(each for each in stunt.shaped(Swap) if Action.ATTACK in each.actions)
    weapon = Skill(swap.skills[0]) if swap.skills else Skill.FIGHTING
    return AttackShape(stunts, weapon=weapon, stands_in=swap.use)


def free_powers(referee: Referee, who: Character) -> list[Stunt]:
    """The ways to attack that a foe takes unasked, since they cost nothing."""
    powers = [each for each in held_by(referee, who) if each.is_attack_power and each.is_plain]
    return [each for each in powers if not is_dormant(referee, who, each)]


def power_in_every_blow(referee: Referee, who: Character, weapon: Skill) -> Stunt | None:
    """One that widens each attack with that weapon, such as Fell Blade."""
    for stunt in free_powers(referee, who):
        if stunt.has(Multi) and shape_given_by(stunt).rolled is weapon:
            return stunt
    return None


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
        if stunt.is_an_attack and not why_not_pay(referee, who, stunt):
            shape = shape_given_by(stunt)
            yield stunt, shape.weapon or Skill.FIGHTING, shape.anywhere
