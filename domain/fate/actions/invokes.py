"""Changing an open check: invokes, boosts, stress for success, a redraw, and more mana."""

from collections.abc import Callable, Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import counted, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Count, Name
from warlog.domain.fate.actions.bases import As
from warlog.domain.fate.aspects import all_aspects, fixed_aspect, set_invokes
from warlog.domain.fate.checks.draws import rerolled
from warlog.domain.fate.checks.fortune import with_fortune
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.events import CheckSwayed
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.fate.stunts.on_checks import more_mana, takes_more_mana, with_boost_stunts
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Stat
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Effort
from warlog.domain.rules.commands import Offer

INVOKE = 2
PUSH = 2
"""What each stress card adds."""
MOST_PUSHES = 2
FREE_INVOKES_OFFERED = 3


def sway(referee: Referee, effort: Effort, how: str) -> None:
    """Put a changed effort in the open check. `how` says what was done, after the name."""
    margin = referee.check.with_effort(effort).margin
    referee.record(CheckSwayed(effort=effort, how=how, margin=margin))


def efforts(referee: Referee) -> list[Effort]:
    """Those of the open check that can still change, the actor's first."""
    check = referee.check
    return [effort for effort in (check.actor, check.opposition) if not effort.fixed]


def effort_of(
    referee: Referee, typed: str | None, able: Callable[[Effort], object], needs: str
) -> Effort:
    """The effort of whoever is named, or else the only one that is `able`."""
    found = [effort for effort in efforts(referee) if effort.who]
    if typed:
        who = find(typed, referee.fight.characters, "one in the fight")
        found = [effort for effort in found if effort.who == who.id]
        if not found:
            raise Refused(f"{who.name} has no roll to change in this check.")
    found = [effort for effort in found if able(effort)]
    if len(found) > 1:
        raise Refused(f"Say for whom: --as {found[0].who} or --as {found[1].who}.")
    if not found:
        raise Refused(needs)
    return found[0]


class Invoke(FightCommand, words="invoke", example='invoke "Knee-deep Mud" --as mira'):
    """Invoke an aspect on the open check, for +2 or a reroll. Free invokes are spent first."""

    aspect: Annotated[Name, Argument(Takes.ASPECT, "The aspect.")]
    who: As = None
    reroll: Annotated[bool, Switch("Roll again instead of adding 2.")] = False
    paid: Annotated[bool, Switch("Spend a fate point, and keep the free invokes.")] = False
    unlisted: Annotated[bool, Switch("An aspect that warlog was never told of.")] = False

    def run(self, referee: Referee) -> Self:
        if self.unlisted:
            aspect = fixed_aspect(self.aspect, referee.check.actor.side)
        else:
            aspect = find(self.aspect, all_aspects(referee), "aspect")
        effort = self._helped(referee, aspect)
        if effort.who and not referee.within_reach(aspect, referee[effort.who]):
            raise Refused(f'"{aspect.name}" is only for those in its scene.')
        effort = self._pay(referee, aspect, effort)
        if self.reroll:
            sway(referee, rerolled(referee, effort), f'invokes "{aspect.name}" to roll again')
        else:
            sway(referee, effort.plus(aspect.name, INVOKE), f'invokes "{aspect.name}"')
        return self.but(aspect=aspect.name if self.unlisted else aspect.id, who=effort.who or None)

    def _helped(self, referee: Referee, aspect: Aspect) -> Effort:
        """With nobody named, it helps the side whose free invoke or whose own aspect it is."""
        is_free = aspect.invokes > 0 and not self.paid
        is_personal = aspect.on in referee.fight.characters and aspect.scope is not Scope.MINOR
        if not self.who:
            for effort in efforts(referee):
                if effort.side is aspect.side and (is_free or (is_personal and effort.who)):
                    return effort
        return effort_of(referee, self.who, lambda _: True, "Nobody here can pay to invoke that.")

    def _pay(self, referee: Referee, aspect: Aspect, effort: Effort) -> Effort:
        if aspect.invokes and aspect.side is effort.side and not self.paid:
            set_invokes(referee, aspect, aspect.invokes - 1)
            return effort
        if aspect.id in effort.paid_for:
            raise Refused(f'A fate point has already been spent on "{aspect.name}" for this check.')
        referee.give_points(referee[effort.who], -1)
        return effort.but(paid_for=(*effort.paid_for, aspect.id))

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        aspects = list(all_aspects(referee).values())
        for effort in efforts(referee):
            if effort.who:
                who = referee[effort.who]
                near = [each for each in aspects if referee.within_reach(each, who)]
                yield from cls._free_offers(effort, near, who.name)
                yield from cls._paid_offer(referee, effort, near)
            elif effort.side is not referee.check.actor.side:
                yield from cls._free_offers(effort, aspects, "the opposition")

    @classmethod
    def _free_offers(cls, effort: Effort, aspects: list[Aspect], helped: str) -> Iterator[Offer]:
        free = [each for each in aspects if each.invokes and each.side is effort.side]
        for aspect in free[:FREE_INVOKES_OFFERED]:
            summary = f"+2 for {helped}: {counted(aspect.invokes, 'free invoke')}"
            yield Offer(cls(aspect=aspect.id, who=effort.who or None), summary)

    @classmethod
    def _paid_offer(
        cls, referee: Referee, effort: Effort, aspects: list[Aspect]
    ) -> Iterator[Offer]:
        """One of their own aspects, if they have one that is not yet paid for."""
        who = referee[effort.who]
        fresh = [each for each in aspects if each.id and each.id not in effort.paid_for]
        if fresh and referee.fight.points_of(who):
            aspect = max(fresh, key=lambda each: each.on == who.id and each.side is who.side)
            summary = f"+2 for {who.name}: a fate point"
            yield Offer(cls(aspect=aspect.id, who=who.id, paid=True), summary)


class Boost(FightCommand, words="boost", example="boost"):
    """Spend a boost on the open check, for fortune. It may be a companion's."""

    who: As = None
    giver: Annotated[
        str | None, Option(Takes.WHO, "Whose boost. Their own first.", flag="from")
    ] = None
    stunt: Annotated[tuple[str, ...], Option(Takes.STUNT, "A stunt that goes with a boost.")] = ()

    def run(self, referee: Referee) -> Self:
        named = referee.find(self.giver).id if self.giver else None

        def givers(effort: Effort) -> list[Character]:
            return [each for each in _givers(referee, effort) if named in (None, each.id)]

        who = self.who
        if not who and not named:
            who = _only_holder_of_a_boost(referee)
        effort = effort_of(referee, who, givers, "There is no boost to spend on that.")
        giver = givers(effort)[0]
        effort = with_fortune(referee, effort, "a boost")
        effort = with_boost_stunts(referee, effort, giver, self.stunt)
        referee.give_boost(giver.id, -1)
        whose = "a" if giver.id == effort.who else possessive(giver.name)
        sway(referee, effort, f"spends {whose} boost")
        return self.but(who=effort.who, giver=giver.id)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        for effort in efforts(referee):
            if effort.who and not effort.hindered and _givers(referee, effort):
                yield Offer(cls(who=effort.who), f"Fortune for {referee[effort.who].name}")


class Push(FightCommand, words="push", example="push"):
    """Stress for success: a hero takes a stress card, unseen, for +2. Twice a check at most."""

    cards: Annotated[Count, Argument(Takes.NUMBER, "One card, or two.")] = 1
    who: As = None

    def run(self, referee: Referee) -> Self:
        needs = "Only a hero can push."
        effort = effort_of(referee, self.who, lambda each: referee[each.who].is_hero, needs)
        if effort.pushed + self.cards > MOST_PUSHES:
            raise Refused(f"A check can be pushed by {MOST_PUSHES} stress cards at most.")
        per_card = stat(referee, referee[effort.who], Stat.PUSH, PUSH, effort=effort)
        effort = effort.plus("stress for success", per_card * self.cards)
        how = f"takes on {counted(self.cards, 'stress card')} for success"
        sway(referee, effort.but(pushed=effort.pushed + self.cards), how)
        return self.but(who=effort.who)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        for effort in efforts(referee):
            if effort.who and referee[effort.who].is_hero and effort.pushed < MOST_PUSHES:
                summary = f"+2 for {referee[effort.who].name}: a stress card"
                yield Offer(cls(who=effort.who), summary)


class Redraw(FightCommand, words="redraw", example="redraw"):
    """Take the free reroll that a development gives. The second roll stands."""

    who: As = None

    def run(self, referee: Referee) -> Self:
        needs = "This check has no free redraw."
        effort = effort_of(referee, self.who, lambda each: each.may_redraw, needs)
        redrawn = rerolled(referee, effort).but(may_redraw=False)
        sway(referee, redrawn, f"redraws, by {effort.drawn_by}")
        return self.but(who=effort.who)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        for effort in efforts(referee):
            if effort.may_redraw:
                yield Offer(cls(who=effort.who), f"Roll again, free, by {effort.drawn_by}")


class Mana(FightCommand, words="mana", example="mana 2"):
    """Put more mana into the spell of the open check. The backlash grows with it."""

    amount: Annotated[Count, Argument(Takes.NUMBER, "How much more.")] = 1
    who: As = None
    reroll: Annotated[bool, Switch("Roll again, where the spell's mana acts as a fate point.")] = (
        False
    )

    def run(self, referee: Referee) -> Self:
        needs = "No spell in this check takes more mana."
        effort = effort_of(referee, self.who, lambda each: takes_more_mana(referee, each), needs)
        effort = more_mana(referee, effort, self.amount, reroll=self.reroll)
        if self.reroll:
            effort = rerolled(referee, effort)
        sway(referee, effort, f"pours in {self.amount} more mana")
        return self.but(who=effort.who)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        for effort in efforts(referee):
            if effort.who and referee[effort.who].mana and takes_more_mana(referee, effort):
                yield Offer(cls(who=effort.who), f"{referee[effort.who].name} spends 1 more mana")


def _givers(referee: Referee, effort: Effort) -> list[Character]:
    """Those who could spend a boost on an effort, whoever makes it first."""
    who = referee[effort.who]
    holders = [each for each in referee.fight.standing(who.side) if each.boosts]
    own = [each for each in holders if each.id == who.id]
    companions = [each for each in holders if each.id != who.id and referee.together(who, each)]
    return own + companions


def _only_holder_of_a_boost(referee: Referee) -> str | None:
    holders = [each.who for each in efforts(referee) if each.who and referee[each.who].boosts]
    return holders[0] if len(holders) == 1 else None
