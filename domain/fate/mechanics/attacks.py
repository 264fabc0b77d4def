"""How an attack on a character is rolled, defended and turned into stress."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.core.english import signed
from warlog.domain.fate import tags
from warlog.domain.fate.checks.draws import searing_artifact
from warlog.domain.fate.checks.outcomes import charge_for, earns_a_boost
from warlog.domain.fate.checks.rolling import Attempt, Declared, open_check
from warlog.domain.fate.events import Unharmed
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.harm import strike
from warlog.domain.fate.mechanics.defences import as_chosen
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.fate.stunts.triggers import fire
from warlog.domain.fate.tasks import Sequel
from warlog.domain.fate.zones import line_of_fire
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On, Stat
from warlog.domain.model.fate.checks import Action, Check, Defence, Effort
from warlog.domain.model.fate.terms import Skill, Track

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
    track: Track = Track.PHYSICAL
    ruled_defence: Skill | None = None
    """What the table has ruled that every target defends with."""

    @classmethod
    def of(cls, check: Check) -> "Aim":
        weapon, rolled, distance, *ruled = check.about
        ruled_defence = Skill(ruled[0]) if ruled else None
        return cls(Skill(weapon), rolled == "separately", int(distance), check.track, ruled_defence)

    @property
    def stored(self) -> tuple[str, ...]:
        rolled = "separately" if self.separately else "together"
        ruled = [self.ruled_defence] if self.ruled_defence else []
        return self.weapon, rolled, str(self.distance), *ruled

    @property
    def defences(self) -> tuple[Skill, ...]:
        """The skills that can meet it."""
        if self.ruled_defence:
            return (self.ruled_defence,)
        if self.track is Track.MENTAL:
            return (Skill.WILL,)
        return DEFENCES.get(self.weapon, (Skill.ATHLETICS,))


def defences_against(attack: Check) -> tuple[Skill, ...]:
    return Aim.of(attack).defences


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
    aim: Aim,
    how: Declared | None = None,
    *,
    chosen: Sequence[Defence] = (),
) -> None:
    """Roll against the first target. The others follow, each as a check of its own."""
    who = attempt.who if isinstance(attempt, Attempt) else referee[attempt.who]
    target, *others = targets
    referee.before_attack(who, target)
    defence = defence_against(referee, who, referee[target.id], aim)
    for each in chosen:
        if each.who == target.id:
            defence = as_chosen(referee, defence, each)
    open_check(
        referee,
        ATTACK,
        Action.ATTACK,
        f"attacks {target.name}",
        attempt,
        defence,
        how,
        about=aim.stored,
        track=aim.track,
        others=tuple(each.id for each in others),
        chosen=tuple(each for each in chosen if each.who != target.id),
    )


def defence_against(referee: Referee, attacker: Character, target: Character, aim: Aim) -> Attempt:
    """With their best skill of those that can meet the attack."""
    return Attempt(
        target,
        max(aim.defences, key=target.rank),
        modifiers=[("distance", _bonus_for_distance(referee, attacker, aim.distance))],
        tags=(tags.against(aim.weapon), aim.track.value),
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
    is_capped = check.margin > actor.cap
    cause = f"capped by {actor.skill.title()}" if is_capped else ""
    forge = searing_artifact(referee, actor)
    if forge and actor.suns:
        total += actor.suns
        blow = f"{stress}, {cause}," if is_capped else str(stress)
        cause = f"{blow} and {signed(actor.suns)} from {forge}"
    target = referee[check.opposition.who]
    if total and target.numb and check.track is Track.MENTAL:
        referee.record(Unharmed(who=target.id, cause="it has no mind to harm"))
    elif is_capped and not total:
        referee.record(Unharmed(who=target.id, cause=f"{cause} {signed(actor.rank)}"))
    strike(referee, target.id, total, check.track, cause, both_tracks=tags.SAVAGE in actor.tags)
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
    aim = Aim.of(check)
    targets = [referee[id] for id in check.others if not referee[id].out]
    if not targets or who.out:
        charge_for(referee, check.actor)
    elif aim.separately:
        if referee.fight.zones:
            aim = aim._replace(distance=range_to(referee, who, targets[0], aim.weapon) or 0)
        known = attack_tags(referee, who, targets[0], aim.track)
        skill = check.actor.skill if tags.RULED in check.actor.tags else aim.weapon
        again = Attempt(who, skill, tags=known, owing=check.actor)
        attack(referee, again, targets, aim, chosen=check.chosen)
    else:
        attack(referee, check.actor.but(fixed=True), targets, aim, chosen=check.chosen)


def make_free_attack(referee: Referee, task: Sequel) -> None:
    """One with Fighting that a stunt gives, outside the attacker's turn."""
    who = referee[task.who]
    target = referee[task.about[0]]
    if not (who.out or target.out):
        attempt = Attempt(who, Skill.FIGHTING, tags=attack_tags(referee, who, target))
        attack(referee, attempt, [target], Aim(Skill.FIGHTING))


def attack_tags(
    referee: Referee, who: Character, target: Character, track: Track = Track.PHYSICAL
) -> tuple[str, ...]:
    """What stunts may know of a blow or a shot."""
    if referee.fight.has_wounded(who, target):
        return track.value, tags.WOUNDED
    return (track.value,)
