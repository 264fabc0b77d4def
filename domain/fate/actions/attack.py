"""The attack command: whom it reaches, and with which skill."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.rolling import Attempt
from warlog.domain.fate.commands import R
from warlog.domain.fate.mechanics.attacks import WEAPONS, attack, attack_tags, range_to
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.on_attacks import AttackShape, attack_spells, shape_of_attack
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Targets
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

ATTACKS_OFFERED = 4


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
        shape = shape_of_attack(referee, who, self.stunt, self.skill)
        named = self._named(referee, shape)
        weapon = shape.weapon or self._weapon(referee, who, named[0])
        distances = [self._distance(referee, who, each, weapon, shape) for each in named]
        attempt = Attempt(who, shape.skill or weapon, tags=attack_tags(referee, who, named[0]))
        resolved = self.but(stunt=shape.stunts)
        attack(
            referee,
            attempt,
            shape.spread(referee, who, named),
            resolved,
            weapon=weapon,
            defend=self.defend,
            distance=distances[0],
            separately=shape.targets is Targets.TWO,
        )
        shape.leave_its_mark(referee, who, named[0])
        return resolved.but(targets=tuple(each.id for each in named), skill=weapon)

    def _named(self, referee: R, shape: AttackShape) -> list[Character]:
        """The words are one name, unless a stunt lets there be two targets."""
        if shape.targets is Targets.TWO and self.targets:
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
        self, referee: R, who: Character, target: Character, weapon: Skill, shape: AttackShape
    ) -> int:
        """How far the attack must carry. It is refused if the target is out of reach."""
        if target.side is who.side:
            raise Refused(f"{target.name} is on {who.name}'s own side.")
        if self.distance is not None and referee.fight.zones:
            raise Refused("The map gives the distance.")
        if shape.anywhere:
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
        return 0 if shape.ignores_distance else distance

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
