"""Heroic actions, and giving up."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.answers import OnTurn
from warlog.domain.encounters.warfare.assaults import ARMOR
from warlog.domain.encounters.warfare.figures import weapon_of, why_not_shooting
from warlog.domain.encounters.warfare.forces import Post
from warlog.domain.encounters.warfare.groups import take
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.encounters.warfare.strikes import SIEGE
from warlog.domain.fate.actions import advantages, attack, pass_and_concede
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.on_attacks import attack_spells, sweep_of
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Targets
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.model.stronghold.units import RangedSkill
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.end_encounter import End, conclude


class Attack(
    OnTurn,
    attack.Attack[Referee[Warfare]],
    words="warfare attack",
    example="warfare attack voss --ok",
):
    """Attack a character: with Fighting in the zone, or with Marksmanship along a straight line."""

    def run(self, referee: Referee[Warfare]) -> Self:
        who = referee.acting
        several = sweep_of(referee, who, self.stunt, self.skill).targets is Targets.TWO
        for target in map(referee.find, self.targets if several else [" ".join(self.targets)]):
            if reason := _why_not_attack(referee.fight, who, target):
                raise Refused(reason)
        resolved = super().run(referee)
        assert isinstance(resolved, Attack)
        return resolved

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        who = referee.acting
        for offer in super().offers(referee):
            assert isinstance(offer.command, Attack)
            if not _why_not_attack(referee.fight, who, referee[offer.command.targets[0]]):
                yield offer


def _why_not_attack(war: Warfare, who: Character, target: Character) -> str | None:
    if war.rampart and war.shelters(target.zone, who.side):
        return (
            f"The {war.rampart.name} shelters everyone in the strategic zone. "
            "It is attacked with `warfare volley` or `warfare breach`."
        )
    force = war.led_by(who.id)
    giant = force and force.post is Post.BEAST and not who.ours
    if giant and target.is_hero and war.led_by(target.id):
        return f"{who.name} can strike a hero only when the hero leads no units."
    return None


class Breach(
    OnTurn, Checking[Referee[Warfare]], words="warfare breach", example="warfare breach --ok"
):
    """Attack the rampart with Engineering, from a zone next to it; or with Earthquake."""

    is_an_attack = True

    def run(self, referee: Referee[Warfare]) -> None:
        who = referee.acting
        war, sweep = referee.fight, sweep_of(referee, who, self.stunt, None)
        quake = sweep.skill if sweep.anywhere else None
        if sweep.weapon and not quake:
            raise Refused("Only Siege, Engineering and an earthquake can harm a rampart.")
        if reason := self._bar(referee, who, from_afar=bool(quake)):
            raise Refused(reason)
        wall = referee[war.rampart_id]
        attempt = Attempt(who, quake or self._skill(who), tags=["physical"])
        doing = f"attacks the {wall.name}"
        open_check(referee, SIEGE, Action.ATTACK, doing, attempt, Attempt(wall, ARMOR), self)

    @staticmethod
    def _skill(who: Character) -> str:
        """A dragon has Siege."""
        return max((Skill.ENGINEERING.value, RangedSkill.SIEGE.value), key=who.rank)

    @staticmethod
    def _bar(referee: Referee[Warfare], who: Character, *, from_afar: bool) -> str | None:
        war = referee.fight
        if not war.shelters(STRATEGIC_ZONE, who.side):
            return f"No rampart stands in {who.name}'s way."
        if not from_afar and who.zone not in neighbours(war.zones, STRATEGIC_ZONE):
            return f"That is done from a zone next to the rampart, and {who.zone} is not one."
        return referee.why_not_attack(who)

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        who = referee.acting
        if not cls._bar(referee, who, from_afar=False) and who.rank(cls._skill(who)) > 0:
            yield Offer(cls(), f"{who.name} attacks the rampart with {cls._skill(who).title()}")
        if not cls._bar(referee, who, from_afar=True):
            for stunt in (each for each, _, anywhere in attack_spells(referee, who) if anywhere):
                yield Offer(cls(stunt=(stunt.id,)), f"{who.name} uses {stunt.name} on the rampart")


class Advantage(
    OnTurn,
    advantages.MakeAdvantage[Referee[Warfare]],
    words="warfare advantage",
    example='warfare advantage "Arrow Storm" --unit archers --in 0,2 --ok',
):
    """Make a minor advantage, with a skill of the commander's own or with one of the units'."""

    unit: Annotated[
        str | None, Option(Takes.UNIT, "Roll its ranged skill, or its Fighting, +1 for each other.")
    ] = None

    def run(self, referee: Referee[Warfare]) -> Self:
        resolved = super().run(referee)
        skill = self.skill if self.unit else resolved.skill
        return self.but(skill=skill, on=resolved.on, zone=resolved.zone)

    def sides(
        self,
        referee: Referee[Warfare],
        who: Character,
        skill: Skill,
        target: Character | None,
        zone: str | None,
    ) -> tuple[Attempt, Attempt | int]:
        attempt, against = super().sides(referee, who, skill, target, zone)
        if not self.unit:
            return attempt, against
        war = referee.fight
        if not (force := war.led_by(who.id)):
            raise Refused(f"{who.name} is a champion, and leads no units.")
        others = war.units_of(force)
        unit = take(self.unit, war.units_of(force), others, "idle")
        weapon = None if self.skill is Skill.FIGHTING else weapon_of(referee, unit)
        if weapon is None:
            used, rank = Skill.FIGHTING.value, war.kinds[unit.kind].fighting
            helpers = sum(war.kinds[each.kind].fighting > 0 for each in others)
        else:
            used, rank = weapon.skill.value, weapon.rank
            helpers = sum(bool((w := weapon_of(referee, u)) and w.skill == used) for u in others)
        if weapon and zone and zone != who.zone and isinstance(against, int):
            against = war.distance(who.zone, zone)
            if reason := why_not_shooting(referee, unit, zone, against):
                raise Refused(reason)
        terms = [("other units", helpers)]
        return Attempt(who, used, terms, ["minor"], by=unit.name.lower(), rank=rank), against


class Remove(
    OnTurn,
    advantages.RemoveAdvantage[Referee[Warfare]],
    words="warfare remove",
    example="warfare remove storm --ok",
):
    """Overcome a minor advantage. Whoever keeps it up defends."""


class Focus(
    OnTurn, advantages.Focus[Referee[Warfare]], words="warfare focus", example="warfare focus"
):
    """Spend the action to gain a boost. It is for one who holds none."""


class Pass(
    OnTurn, pass_and_concede.Pass[Referee[Warfare]], words="warfare pass", example="warfare pass"
):
    """End the turn without acting."""


class Concede(
    pass_and_concede.Concede[Referee[Warfare]],
    words="warfare concede",
    example="warfare concede autarch",
):
    """One side gives up, and keeps the units that it has left. That is done between exchanges."""

    def give_up(self, referee: Referee[Warfare]) -> None:
        role = "attacker" if self.side is referee.fight.attacker else "defender"
        conclude(referee.game, self.side is not Side.STRONGHOLD, f"The {role} gives up")

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        war = referee.fight
        if war.between_exchanges:
            yield Offer(cls(side=war.attacker), "The attacker gives up")
            yield Offer(cls(side=war.attacker.other), "The defender gives up")


class EndWarfare(End, words="warfare end", example="warfare end success"):
    pass
