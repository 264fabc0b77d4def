"""Attacks on characters, with Fighting or Marksmanship."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import either, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.fate import tags
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.draws import sears
from warlog.domain.fate.checks.outcomes import charge_for, earns_a_boost
from warlog.domain.fate.checks.rolling import Attempt, Declared, open_check
from warlog.domain.fate.commands import R
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.harm import strike
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.fate.stunts.on_attacks import Sweep, attack_spells, sweep_of
from warlog.domain.fate.stunts.triggers import fire
from warlog.domain.fate.tasks import Sequel
from warlog.domain.fate.zones import line_of_fire
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On, Stat, Targets
from warlog.domain.model.fate.checks import Action, Check, Effort
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

ATTACK = "attack"
WEAPONS = (Skill.FIGHTING, Skill.MARKSMANSHIP)
DEFENCES = {
    Skill.FIGHTING: (Skill.FIGHTING, Skill.ATHLETICS),
    Skill.MARKSMANSHIP: (Skill.ATHLETICS,),
}
ATTACKS_OFFERED = 4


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
    forge = sears(referee, actor)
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


class Attack(Checking[R]):
    """Attack with Fighting in the same zone, or with Marksmanship along a straight line."""

    is_an_attack = True

    targets: Annotated[tuple[str, ...], Argument(Takes.TARGET, "The enemy. Two, with Rapid Fire.")]
    skill: Annotated[Skill | None, Option(Takes.SKILL, "By default, the best that reaches.")] = None
    defend: Annotated[Skill | None, Option(Takes.SKILL, "By default, the best allowed.")] = None
    distance: Annotated[
        Amount | None, Option(Takes.NUMBER, "Zones between, when there is no map.")
    ] = None

    def run(self, referee: R) -> Self:
        who = referee.acting
        if reason := referee.why_not_attack(who):
            raise Refused(reason)
        sweep = sweep_of(referee, who, self.stunt, self.skill)
        named = self._named(referee, sweep)
        weapon = sweep.weapon or self._weapon(referee, who, named[0])
        distances = [self._distance(referee, who, each, weapon, sweep) for each in named]
        attempt = Attempt(who, sweep.skill or weapon, tags=attack_tags(referee, who, named[0]))
        resolved = self.but(stunt=sweep.stunts)
        attack(
            referee,
            attempt,
            sweep.spread(referee, who, named),
            resolved,
            weapon=weapon,
            defend=self.defend,
            distance=distances[0],
            separately=sweep.targets is Targets.TWO,
        )
        sweep.leave_its_mark(referee, who, named[0])
        return resolved.but(targets=tuple(each.id for each in named), skill=weapon)

    def _named(self, referee: R, sweep: Sweep) -> list[Character]:
        """The words are one name, unless a stunt lets there be two targets."""
        if sweep.targets is Targets.TWO and self.targets:
            return [referee.find(each) for each in self.targets]
        return [referee.find(" ".join(self.targets))]

    def _weapon(self, referee: R, who: Character, target: Character) -> Skill:
        if self.skill in WEAPONS:
            return self.skill
        if self.skill:
            raise Refused(
                f"An attack uses Fighting or Marksmanship. {self.skill.label} needs a spell."
            )
        if self.distance or range_to(referee, who, target, Skill.FIGHTING) is None:
            return Skill.MARKSMANSHIP
        return max(WEAPONS, key=who.rank)

    def _distance(
        self, referee: R, who: Character, target: Character, weapon: Skill, sweep: Sweep
    ) -> int:
        """How far the attack must carry. It is refused if the target is out of reach."""
        if target.side is who.side:
            raise Refused(f"{target.name} is on {who.name}'s own side.")
        if self.distance is not None and referee.fight.zones:
            raise Refused("The map gives the distance.")
        if sweep.anywhere:
            return 0
        distance = self.distance or range_to(referee, who, target, weapon)
        if weapon is Skill.FIGHTING and distance != 0:
            raise Refused(
                f"Fighting reaches only {who.name}'s own zone, and {target.name} is not in it."
            )
        if distance is None:
            raise Refused(
                f"There is no shot from {who.zone} to {target.zone}: it needs a row, "
                "a column or a diagonal, with a zone in every cell."
            )
        return 0 if sweep.ignores_distance else distance

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        who = referee.acting
        if referee.why_not_attack(who):
            return
        for target, weapon in _best_blows(referee, who)[:ATTACKS_OFFERED]:
            skill = f"{weapon.label} {signed(who.rank(weapon))}"
            summary = f"{who.name} attacks {target.name} with {skill}"
            yield Offer(cls(targets=(target.id,), skill=weapon), summary)
        for stunt, weapon, anywhere in attack_spells(referee, who):
            for target in referee.fight.standing(who.side.other):
                if anywhere or range_to(referee, who, target, weapon) is not None:
                    summary = f"{who.name} uses {stunt.name}"
                    yield Offer(cls(targets=(target.id,), stunt=(stunt.id,)), summary)
                    break


def _best_blows(referee: Referee, who: Character) -> list[tuple[Character, Skill]]:
    """Each target and weapon that reaches: the likeliest to hit first, then the most hurt."""
    weapons = [each for each in WEAPONS if who.rank(each) > 0 or referee.turn.must_attack]
    blows = []
    for target in referee.fight.standing(who.side.other):
        for weapon in weapons:
            distance = range_to(referee, who, target, weapon)
            if distance is not None:
                merit = (who.rank(weapon) - distance, len(target.marked))
                blows.append((merit, target, weapon))
    blows.sort(key=lambda blow: blow[0], reverse=True)
    return [(target, weapon) for _, target, weapon in blows]
