"""Choosing the skill or spell that meets a check."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.english import either, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.fate.actions.bases import As
from warlog.domain.fate.checks.changes import change_effort
from warlog.domain.fate.checks.rulings import Ruling, needs_a_ruling, reason_for_the_check
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.events import DefenceChosen
from warlog.domain.fate.mechanics.defences import changed, why_not_change
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import held_by
from warlog.domain.fate.stunts.on_checks import helps, stunt_named, why_not_use
from warlog.domain.fate.tags import CHOSEN
from warlog.domain.fate.tasks import Sequel, SequelKey
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Stunt, Swap
from warlog.domain.model.fate.checks import Check, Defence, Effort
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer


class Defend(FightCommand, words="defend", example="defend athletics --as mira"):
    """Pick the skill or spell that meets the open check. The dice that were rolled stand.

    A later target of the same attack may pick ahead of their turn, with --as.
    """

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "skill who stunt mana dice")

    skill: Annotated[Skill, Argument(Takes.SKILL, "One that can meet the check.")]
    who: As = None
    stunt: Annotated[str | None, Option(Takes.STUNT, "A stunt or spell of theirs.")] = None
    mana: Annotated[Amount, Option(Takes.NUMBER, "Mana beyond the stunt's own price.")] = 0
    why: Ruling = None

    def run(self, referee: Referee) -> Self:
        who = self._defender(referee)
        reason_for_the_check(referee, self.why)
        check = referee.fight.check
        if check and check.opposition.who == who.id:
            defence = self._change(referee, who, check)
        else:
            defence = self._declare(referee, who)
        return self.but(skill=Skill(defence.skill), who=who.id, stunt=defence.stunt or None)

    def _defender(self, referee: Referee) -> Character:
        """By default whoever meets the open check, or else the attack's next target."""
        if self.who:
            return referee.find(self.who)
        check = referee.fight.check
        if check and check.opposition.who:
            return referee[check.opposition.who]
        for attack in _attacks_under_way(referee):
            for id in attack.others:
                if not referee[id].out:
                    return referee[id]
        raise Refused("Nobody has a defence to make.")

    def _change(self, referee: Referee, who: Character, check: Check) -> Defence:
        if reason := why_not_change(referee, check.opposition):
            raise Refused(reason)
        if CHOSEN in check.opposition.tags and not self.why:
            raise needs_a_ruling(self, f"{who.name} has already chosen a defence.")
        defence = self._defence(referee, who, check)
        if defence.skill == check.opposition.skill and not defence.stunt:
            raise Refused(f"{who.name} is already defending with {self.skill.label}.")
        effort = changed(referee, check.opposition, defence)
        change_effort(referee, effort, f"defends with {effort.skill.title()}")
        return defence

    def _declare(self, referee: Referee, who: Character) -> Defence:
        """The attack keeps the choice until it reaches them."""
        attacks = [each for each in _attacks_under_way(referee) if who.id in each.others]
        if not attacks:
            raise Refused(f"{who.name} has no defence to make in this action.")
        defence = self._defence(referee, who, attacks[0])
        referee.record(DefenceChosen(defence=defence))
        for place, task in enumerate(referee.agenda):
            if isinstance(task, Sequel) and task.check == attacks[0]:
                chosen = (*attacks[0].chosen, defence)
                referee.agenda[place] = task.but(check=attacks[0].but(chosen=chosen))
        return defence

    def _defence(self, referee: Referee, who: Character, check: Check) -> Defence:
        allowed = _allowed(referee, check)
        skill = self.skill
        stunt = stunt_named(referee, self.stunt, [who])[1] if self.stunt else None
        if skill not in allowed and not self.why:
            stunts = [stunt] if stunt else held_by(referee, who)
            skill, stunt = self._standing_in(who, check, allowed, stunts)
        if stunt is None:
            if self.mana:
                raise Refused("Mana goes into a stunt or spell. Name it with --stunt.")
            return Defence(who=who.id, skill=skill)
        if not helps(stunt, who, _unrolled(who, skill, check)):
            raise Refused(f"{stunt.name} does not apply to a defence with {skill.label}.")
        if reason := why_not_use(referee, who, stunt, self.mana):
            raise Refused(reason)
        return Defence(who=who.id, skill=skill, stunt=stunt.id, mana=self.mana)

    def _standing_in(
        self, who: Character, check: Check, allowed: Sequence[Skill], stunts: Sequence[Stunt]
    ) -> tuple[Skill, Stunt]:
        """`defend lore` names the spell that lets Lore stand in, and the skill that it is for."""
        for stunt in stunts:
            swaps = [each for each in stunt.shaped(Swap) if each.use is self.skill]
            for skill in allowed:
                if any(swap.fits(_unrolled(who, skill, check)) for swap in swaps):
                    return skill, stunt
        usable = either(each.label for each in allowed) or check.opposition.skill.title()
        raise needs_a_ruling(self, f"That is met with {usable}.")

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        check = referee.fight.check
        if check is None or not check.opposition.who:
            return
        if CHOSEN in check.opposition.tags or why_not_change(referee, check.opposition):
            return
        who = referee[check.opposition.who]
        allowed = _allowed(referee, check)
        if who.out or len(allowed) == len(Skill):
            return
        for skill in allowed:
            if skill != check.opposition.skill:
                summary = f"{who.name} defends with {skill.label} {signed(who.rank(skill))} instead"
                yield Offer(cls(skill=skill, who=who.id), summary)
            for spell in _spells_for(referee, who, _unrolled(who, skill, check)):
                summary = f"{who.name} defends with {spell.name} instead"
                yield Offer(cls(skill=skill, who=who.id, stunt=spell.id), summary)


def _attacks_under_way(referee: Referee) -> Iterator[Check]:
    """Those that have further targets: the open one, and any that waits on the agenda."""
    check = referee.fight.check
    if check and check.others:
        yield check
    for task in referee.agenda:
        if isinstance(task, Sequel) and task.key == SequelKey.NEXT_TARGET and task.check:
            yield task.check


def _allowed(referee: Referee, check: Check) -> Sequence[Skill]:
    """Where there is no choice, it is the skill that was rolled."""
    choices = referee.handlers.resolvers[check.purpose].defences(check)
    return choices or [skill for skill in Skill if skill == check.opposition.skill]


def _unrolled(who: Character, skill: Skill, check: Check) -> Effort:
    """Their defence against the check, as far as a stunt needs to know it."""
    known = check.opposition.tags
    return Effort(side=who.side, who=who.id, skill=skill, rank=who.rank(skill), tags=known)


def _spells_for(referee: Referee, who: Character, effort: Effort) -> Iterator[Stunt]:
    """Those that could stand in for the skill, and can be paid for."""
    for stunt in held_by(referee, who):
        stands_in = stunt.has(Swap) and not stunt.is_plain and helps(stunt, who, effort)
        if stands_in and not why_not_use(referee, who, stunt, 0):
            yield stunt
