"""How an attack on a character is rolled, defended and turned into stress."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.core.english import either, signed
from warlog.domain.core.errors import Refused
from warlog.domain.fate import tags
from warlog.domain.fate.checks.draws import searing_artifact
from warlog.domain.fate.checks.outcomes import charge_for, earns_a_boost
from warlog.domain.fate.checks.rolling import Attempt, Declared, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.harm import strike
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.fate.stunts.triggers import fire
from warlog.domain.fate.tasks import Sequel
from warlog.domain.fate.zones import line_of_fire
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On, Stat
from warlog.domain.model.fate.checks import Action, Check, Effort
from warlog.domain.model.fate.terms import Skill

ATTACK = "attack"


WEAPONS = (Skill.FIGHTING, Skill.MARKSMANSHIP)


DEFENCES = {
    Skill.FIGHTING: (Skill.FIGHTING, Skill.ATHLETICS),
    Skill.MARKSMANSHIP: (Skill.ATHLETICS,),
}


class Aim(NamedTuple):
    """How an attack is made. Its check keeps this, for the targets after the first."""

    weapon: Skill
    """The attack that it is aimed and defended like, whatever skill is rolled."""
    separately: bool = False
    """Whether each target is rolled against afresh."""
    distance: int = 0

    @classmethod
    def of(cls, check: Check) -> "Aim":
        weapon, rolled, distance = check.about
        return cls(Skill(weapon), rolled == "separately", int(distance))

    @property
    def stored(self) -> tuple[str, ...]:
        return self.weapon, "separately" if self.separately else "together", str(self.distance)


def range_to(referee: Referee, who: Character, target: Character, skill: Skill) -> int | None:
    """None if the target is out of reach. With no map, reach is the table's affair."""
    zones = referee.fight.zones
    if not zones or who.zone == target.zone:
        return 0
    if skill is Skill.FIGHTING:
        return None
    return line_of_fire(zones, who.zone, target.zone)


def attack(
    referee: Referee,
    attempt: Attempt | Effort,
    targets: Sequence[Character],
    how: Declared | None = None,
    *,
    weapon: Skill,
    defend: Skill | None = None,
    distance: int = 0,
    separately: bool = False,
) -> None:
    """Roll against the first target. The others follow, each as a check of its own."""
    who = attempt.who if isinstance(attempt, Attempt) else referee[attempt.who]
    target, *others = targets
    usable = DEFENCES.get(weapon, (Skill.ATHLETICS,))
    if defend and defend not in usable:
        raise Refused(f"{weapon.label} is met with {either(skill.label for skill in usable)}.")
    referee.attacked(who, target)
    defence = Attempt(
        referee[target.id],
        defend or max(usable, key=target.rank),
        modifiers=[("distance", _bonus_for_distance(referee, who, distance))],
        tags=(tags.against(weapon), tags.PHYSICAL),
    )
    open_check(
        referee,
        ATTACK,
        Action.ATTACK,
        f"attacks {target.name}",
        attempt,
        defence,
        how,
        about=Aim(weapon, separately, distance).stored,
        others=tuple(each.id for each in others),
    )


def _bonus_for_distance(referee: Referee, shooter: Character, distance: int) -> int:
    if not distance:
        return 0
    return max(0, stat(referee, shooter, Stat.SHOT_DISTANCE, distance))


def deal_stress(referee: Referee, settled: Settled) -> int:
    """The outcome of any attack: boosts, and stress up to the cap, which is returned."""
    check = settled.check
    actor = check.actor
    shifts = check.margin
    if earns_a_boost(referee, settled):
        referee.give_boost(actor.who)
        shifts -= 1
    stress = max(0, min(shifts, actor.cap))
    total = stress
    cause = f"capped by {actor.skill.title()}" if shifts > actor.cap else ""
    forge = searing_artifact(referee, actor)
    if forge and actor.suns:
        total += actor.suns
        cause = f"{stress} and {signed(actor.suns)} from {forge}"
    savage = tags.SAVAGE in actor.tags
    strike(referee, check.opposition.who, total, check.track, cause, both_tracks=savage)
    return stress


def resolve_attack(referee: Referee, settled: Settled) -> None:
    """Deal the stress, and let stunts answer the hit or the dodge."""
    check = settled.check
    deal_stress(referee, settled)
    attacker = referee[check.actor.who]
    defender = referee[check.opposition.who]
    if settled.succeeded:
        fire(referee, On.HIT, attacker, defender, settled)
    if Aim.of(check).weapon is Skill.FIGHTING and check.opposition.skill == Skill.ATHLETICS:
        fire(referee, On.DODGED, defender, attacker, settled)


def attack_next_target(referee: Referee, task: Sequel) -> None:
    """Go on to the next target who is still standing, or else pay for the attack."""
    check = task.check
    assert check is not None
    who = referee[task.who]
    weapon, separately, distance = Aim.of(check)
    targets = [referee[id] for id in check.others if not referee[id].out]
    if not targets or who.out:
        charge_for(referee, check.actor)
    elif separately:
        if referee.fight.zones:
            distance = range_to(referee, who, targets[0], weapon) or 0
        again = Attempt(who, weapon, tags=attack_tags(referee, who, targets[0]), owing=check.actor)
        attack(referee, again, targets, weapon=weapon, distance=distance, separately=True)
    else:
        attack(referee, check.actor.but(fixed=True), targets, weapon=weapon, distance=distance)


def make_free_attack(referee: Referee, task: Sequel) -> None:
    """One with Fighting that a stunt gives, outside the attacker's turn."""
    who = referee[task.who]
    target = referee[task.about[0]]
    if not (who.out or target.out):
        attempt = Attempt(who, Skill.FIGHTING, tags=attack_tags(referee, who, target))
        attack(referee, attempt, [target], weapon=Skill.FIGHTING)


def attack_tags(referee: Referee, who: Character, target: Character) -> tuple[str, ...]:
    """What stunts may know of a blow or a shot."""
    if referee.fight.has_wounded(who, target):
        return tags.PHYSICAL, tags.WOUNDED
    return (tags.PHYSICAL,)
