"""The attack command: whom it reaches, and with which skill."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.english import either, possessive, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.rolling import Attempt
from warlog.domain.fate.checks.rulings import Ruling, needs_a_ruling, reason_for_the_check
from warlog.domain.fate.commands import R
from warlog.domain.fate.mechanics.attacks import WEAPONS, Aim, attack, attack_tags, range_to
from warlog.domain.fate.mechanics.best_attacks import Blow, best_first, blows_with, plain_blows
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.on_attacks import (
    AttackShape,
    attack_spells,
    free_powers,
    power_in_every_blow,
    shape_given_by,
    shape_of_attack,
)
from warlog.domain.fate.tags import RULED
from warlog.domain.fate.zones import routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Targets
from warlog.domain.model.fate.checks import Defence
from warlog.domain.model.fate.terms import Skill, Track
from warlog.domain.rules.commands import Offer

ATTACKS_OFFERED = 4


class Attack(Checking[R]):
    """Attack with Fighting in the same zone, or with Marksmanship along a straight line.

    With --why, it may use any skill, defence or track.
    """

    open_to = Opening(
        Giver.THE_ACTORS_PLAYER,
        "targets skill distance alone who stunt mana helpful hindering dice",
    )

    is_an_attack = True

    targets: Annotated[tuple[str, ...], Argument(Takes.TARGET, "The enemy. Two, with Rapid Fire.")]
    skill: Annotated[Skill | None, Option(Takes.SKILL, "By default, the best that reaches.")] = None
    defend: Annotated[Skill | None, Option(Takes.SKILL, "By default, the best allowed.")] = None
    distance: Annotated[
        Amount | None, Option(Takes.NUMBER, "Zones between, when there is no map.")
    ] = None
    mental: Annotated[bool, Switch("Deal mental stress, as a ruling. Will defends.")] = False
    alone: Annotated[bool, Switch("Spare the rest of the zone, if the power allows it.")] = False
    why: Ruling = None

    def run(self, referee: R) -> Self:
        who = referee.acting
        if reason := referee.why_not_attack(who):
            raise Refused(reason)
        shape = self._shape(referee, who)
        named = self._named(referee, shape)
        ruled_skill = self._ruled_skill(shape)
        if referee.fight.zones and not (referee.turn.moved or ruled_skill or shape.anywhere):
            self.approach(referee, named[0], self._weapons(referee, named[0], shape))
            who = referee.acting
        if not shape.weapon and not ruled_skill:
            shape = self._unasked(referee, who, named[0])
        aim = self._aim(referee, who, named, shape)
        known = attack_tags(referee, who, named[0], aim.track)
        if ruled_skill:
            attempt = Attempt(who, ruled_skill, tags=(*known, RULED))
        else:
            attempt = Attempt(who, shape.skill or aim.weapon, tags=known)
        targets = named if self._spares_the_zone(shape) else shape.spread(referee, who, named)
        chosen = [Defence(who=named[0].id, skill=self.defend)] if self.defend else []
        resolved = self.but(stunt=shape.stunts)
        declared = resolved.but(why=reason_for_the_check(referee, self.why, self.bonus))
        attack(referee, attempt, targets, aim, declared, chosen=chosen)
        shape.leave_its_mark(referee, who, named[0])
        ids = tuple(each.id for each in named)
        return resolved.but(targets=ids, skill=ruled_skill or aim.weapon)

    def approach(self, referee: R, target: Character, weapons: Sequence[Skill]) -> None:
        """Make the free move that the first of the weapons needs, where a kind has one."""

    def _weapons(self, referee: R, target: Character, shape: AttackShape) -> list[Skill]:
        """Those to move for, the best first. Only a quick pace gives up a shot for a blow."""
        who = referee.acting
        if shape.weapon:
            return [shape.weapon]
        if self.skill:
            return [self.skill]
        for stunt in free_powers(referee, who):
            if any(blow.target.id == target.id for blow in blows_with(referee, who, stunt)):
                return []
        has_a_shot = range_to(referee, who, target, Skill.MARKSMANSHIP) is not None
        if has_a_shot and not referee.game.campaign.options.is_quick:
            return []
        return sorted(WEAPONS, key=who.rank, reverse=True)

    def _shape(self, referee: R, who: Character) -> AttackShape:
        """A skill that is given as a ruling is rolled as it is, and names no spell."""
        is_ruled = self.why and not self.bonus
        return shape_of_attack(referee, who, self.stunt, None if is_ruled else self.skill)

    def _named(self, referee: R, shape: AttackShape) -> list[Character]:
        """The words are one name, unless a stunt lets there be two targets."""
        if shape.targets is Targets.TWO and self.targets:
            return [referee.find(each) for each in self.targets]
        return [referee.find(" ".join(self.targets))]

    def _ruled_skill(self, shape: AttackShape) -> Skill | None:
        """The typed skill, if no rule lets the attack be made with it."""
        if self.skill is None or self.skill in (*WEAPONS, shape.rolled):
            return None
        if self.why:
            return self.skill
        if shape.weapon:
            return None
        rule = f"An attack uses Fighting or Marksmanship. {self.skill.label} needs a spell."
        raise needs_a_ruling(self, rule)

    def _unasked(self, referee: R, who: Character, target: Character) -> AttackShape:
        """With no stunt named, it is a weapon's attack, or a free power's if that is better."""
        weapon = self.skill or self._usual_weapon(referee, who, target)
        blow = Blow(target, weapon, 0, power_in_every_blow(referee, who, weapon))
        if not (self.skill or self.mental):
            blow = _best_of_the_free(referee, who, blow, self.distance)
        if blow.stunt:
            return shape_given_by(blow.stunt, (*self.stunt, blow.stunt.id))
        return AttackShape(self.stunt, weapon=blow.weapon)

    def _usual_weapon(self, referee: R, who: Character, target: Character) -> Skill:
        if self.distance or range_to(referee, who, target, Skill.FIGHTING) is None:
            return Skill.MARKSMANSHIP
        return max(WEAPONS, key=who.rank)

    def _aim(self, referee: R, who: Character, named: list[Character], shape: AttackShape) -> Aim:
        """A ruled skill is aimed and defended like a shot."""
        distances = [self._distance(referee, who, each, shape) for each in named]
        aim = Aim(
            weapon=shape.weapon or Skill.MARKSMANSHIP,
            separately=shape.targets is Targets.TWO,
            distance=distances[0],
            track=Track.MENTAL if self.mental else shape.track,
        )
        if aim.track is not shape.track and not self.why:
            raise needs_a_ruling(self, "This attack deals physical stress.")
        if self.defend is None or self.defend in aim.defences:
            return aim
        if not self.why:
            what = "A mental attack" if aim.track is Track.MENTAL else aim.weapon.label
            usable = either(skill.label for skill in aim.defences)
            raise needs_a_ruling(self, f"{what} is met with {usable}.")
        return aim._replace(ruled_defence=self.defend)

    def _distance(self, referee: R, who: Character, target: Character, shape: AttackShape) -> int:
        """How far the attack must carry. It is refused if the target is out of reach."""
        zones = referee.fight.zones
        if target.side is who.side:
            raise Refused(f"{target.name} is on {possessive(who.name)} own side.")
        if self.distance is not None and zones:
            raise Refused("The map gives the distance.")
        if shape.anywhere:
            return 0
        weapon = shape.weapon or Skill.MARKSMANSHIP
        distance = self.distance or range_to(referee, who, target, weapon)
        if weapon is Skill.FIGHTING and distance != 0:
            reach = f"Fighting reaches only {possessive(who.name)} own zone"
            raise Refused(f"{reach}, and {target.name} is not in it.")
        if distance is None and shape.weapon is None:
            # The table has ruled the skill, and so that it needs no line of fire.
            return len(routes(zones, who.zone)[target.zone])
        if distance is None:
            raise Refused(
                f"There is no shot from {who.zone} to {target.zone}: it needs a row, "
                "a column or a diagonal, with a zone in every cell."
            )
        return 0 if shape.ignores_distance else distance

    def _spares_the_zone(self, shape: AttackShape) -> bool:
        is_narrow = shape.or_one or shape.targets is Targets.ONE
        if self.alone and not (is_narrow or self.why):
            raise needs_a_ruling(self, "That attack strikes all whom it reaches.")
        return self.alone

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        who = referee.acting
        if referee.why_not_attack(who):
            return
        for blow in _worth_offering(referee, who):
            skill = f"{blow.skill.label} {signed(who.rank(blow.skill))}"
            if blow.stunt:
                summary = f"{who.name} uses {blow.stunt.name} on {blow.target.name}, with {skill}"
                yield Offer(cls(targets=(blow.target.id,), stunt=(blow.stunt.id,)), summary)
            else:
                summary = f"{who.name} attacks {blow.target.name} with {skill}"
                yield Offer(cls(targets=(blow.target.id,), skill=blow.weapon), summary)


def _best_of_the_free(referee: Referee, who: Character, usual: Blow, distance: int | None) -> Blow:
    """Of the usual blow and the free powers that reach its target. `distance` is as typed."""
    powers = [
        blow
        for stunt in free_powers(referee, who)
        for blow in blows_with(referee, who, stunt)
        if blow.target.id == usual.target.id and not (distance and blow.weapon is Skill.FIGHTING)
    ]
    if not powers:
        return usual
    distance = distance or range_to(referee, who, usual.target, usual.weapon) or 0
    blows = [blow._replace(distance=distance) for blow in (*powers, usual)]
    return best_first(referee, who, blows)[0]


def _worth_offering(referee: Referee, who: Character) -> list[Blow]:
    """A few plain blows, and one for each stunt. The opposition's best comes first."""

    def in_order(blows: list[Blow]) -> list[Blow]:
        return blows if who.ours else best_first(referee, who, blows)

    blows = in_order(plain_blows(referee, who))[:ATTACKS_OFFERED]
    for stunt, _, _ in attack_spells(referee, who):
        if all(each.stunt != stunt for each in blows):
            blows += in_order(list(blows_with(referee, who, stunt)))[:1]
    return in_order(blows)
