"""Attacks on characters, with Fighting or Marksmanship."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.outcomes import charge_for, earns_a_boost
from warlog.domain.fate.checks.rolling import Attempt, Declared, open_check, sears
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
from warlog.domain.model.fate.checks import Action, Effort
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

ATTACK = "attack"
WEAPONS = (Skill.FIGHTING, Skill.MARKSMANSHIP)


def range_to(referee: Referee, who: Character, target: Character, skill: Skill) -> int | None:
    """None if the target is out of reach. With no map, reach is the table's affair."""
    zones = referee.fight.zones
    if not zones or who.zone == target.zone:
        return 0
    return None if skill is Skill.FIGHTING else line_of_fire(zones, who.zone, target.zone)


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
    usable = (Skill.FIGHTING, Skill.ATHLETICS) if weapon is Skill.FIGHTING else (Skill.ATHLETICS,)
    if defend and defend not in usable:
        raise Refused(f"{weapon.label} is met with {' or '.join(s.label for s in usable)}.")
    referee.attacked(who, target)
    far = max(0, stat(referee, who, Stat.SHOT_DISTANCE, distance)) if distance else 0
    skill = defend or max(usable, key=target.rank)
    defence = Attempt(referee[target.id], skill, [("distance", far)], (f"vs-{weapon}", "physical"))
    about = (weapon, "separately" if separately else "together", str(distance))
    remaining = tuple(each.id for each in others)
    doing = f"attacks {target.name}"
    open_check(
        referee, ATTACK, Action.ATTACK, doing, attempt, defence, how, about=about, others=remaining
    )


def deal_stress(referee: Referee, settled: Settled) -> int:
    """The outcome of any attack: boosts, and stress up to the cap, which is returned."""
    check, actor = settled.check, settled.check.actor
    boost = earns_a_boost(referee, settled)
    if boost:
        referee.give_boost(actor.who)
    shifts = check.margin - 1 if boost else check.margin
    stress = max(0, min(shifts, actor.cap))
    total, cause = stress, f"capped by {actor.skill.title()}" if shifts > actor.cap else ""
    if actor.suns and (forge := sears(referee, actor)):
        total, cause = stress + actor.suns, f"{stress} and {signed(actor.suns)} from {forge}"
    savage = "savage" in actor.tags
    strike(referee, check.opposition.who, total, check.track, cause, both_tracks=savage)
    return stress


def resolve_attack(referee: Referee, settled: Settled) -> None:
    check = settled.check
    deal_stress(referee, settled)
    attacker, defender = referee[check.actor.who], referee[check.opposition.who]
    if settled.succeeded:
        fire(referee, On.HIT, attacker, defender, settled)
    if check.about[0] == Skill.FIGHTING and check.opposition.skill == Skill.ATHLETICS:
        fire(referee, On.DODGED, defender, attacker, settled)


def attack_next_target(referee: Referee, task: Sequel) -> None:
    check = task.check
    assert check is not None
    weapon, rolled, distance = Skill(check.about[0]), check.about[1], int(check.about[2])
    who, effort = referee[task.who], check.actor
    targets = [referee[id] for id in check.others if not referee[id].out]
    if not targets or who.out:
        charge_for(referee, effort)
    elif rolled == "together":
        effort = effort.but(fixed=True)
        attack(referee, effort, targets, weapon=weapon, distance=distance)
    else:
        if referee.fight.zones:
            distance = range_to(referee, who, targets[0], weapon) or 0
        again = Attempt(who, weapon, tags=_tags(referee, who, targets[0]), owing=effort)
        attack(referee, again, targets, weapon=weapon, distance=distance, separately=True)


def make_free_attack(referee: Referee, task: Sequel) -> None:
    who, target = referee[task.who], referee[task.about[0]]
    if not (who.out or target.out):
        attempt = Attempt(who, Skill.FIGHTING, tags=_tags(referee, who, target))
        attack(referee, attempt, [target], weapon=Skill.FIGHTING)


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
        named = [referee.find(each) for each in self.targets if sweep.targets is Targets.TWO]
        named = named or [referee.find(" ".join(self.targets))]
        weapon = sweep.weapon or self._weapon(referee, who, named[0])
        distances = [self._distance(referee, who, each, weapon, sweep) for each in named]
        attempt = Attempt(who, sweep.skill or weapon, tags=_tags(referee, who, named[0]))
        how = self.but(stunt=sweep.stunts)
        targets = sweep.spread(referee, who, named)
        twice = sweep.targets is Targets.TWO
        attack(
            referee,
            attempt,
            targets,
            how,
            weapon=weapon,
            defend=self.defend,
            distance=distances[0],
            separately=twice,
        )
        sweep.leave_its_mark(referee, who, named[0])
        return how.but(targets=tuple(each.id for each in named), skill=weapon)

    def _weapon(self, referee: R, who: Character, target: Character) -> Skill:
        if self.skill and self.skill not in WEAPONS:
            raise Refused(
                f"An attack uses Fighting or Marksmanship. {self.skill.label} needs a spell."
            )
        near = not self.distance and range_to(referee, who, target, Skill.FIGHTING) is not None
        return self.skill or (max(WEAPONS, key=who.rank) if near else Skill.MARKSMANSHIP)

    def _distance(
        self, referee: R, who: Character, target: Character, weapon: Skill, sweep: Sweep
    ) -> int:
        if target.side is who.side:
            raise Refused(f"{target.name} is on {who.name}'s own side.")
        if self.distance is not None and referee.fight.zones:
            raise Refused("The map gives the distance.")
        distance = 0 if sweep.anywhere else self.distance or range_to(referee, who, target, weapon)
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
        shots = [
            (who.rank(weapon) - distance, target, weapon)
            for target in referee.fight.standing(who.side.other)
            for weapon in WEAPONS
            if (distance := range_to(referee, who, target, weapon)) is not None
            if who.rank(weapon) > 0 or referee.turn.must_attack
        ]
        shots.sort(key=lambda shot: (-shot[0], -len(shot[1].marked)))
        for _, target, weapon in shots[:4]:
            summary = (
                f"{who.name} attacks {target.name} with {weapon.label} {signed(who.rank(weapon))}"
            )
            yield Offer(cls(targets=(target.id,), skill=weapon), summary)
        for stunt, weapon, anywhere in attack_spells(referee, who):
            for target in referee.fight.standing(who.side.other):
                if anywhere or range_to(referee, who, target, weapon) is not None:
                    yield Offer(
                        cls(targets=(target.id,), stunt=(stunt.id,)),
                        f"{who.name} uses {stunt.name}",
                    )
                    break


def _tags(referee: Referee, who: Character, target: Character) -> tuple[str, ...]:
    wounded = referee.fight.has_wounded(who, target)
    return ("physical", "wounded") if wounded else ("physical",)
