"""Invoking an aspect on the open check, with a free invoke or a fate point."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, slug
from warlog.domain.core.values import Name
from warlog.domain.fate.actions.bases import As
from warlog.domain.fate.aspects import all_aspects, fixed_aspect, set_invokes
from warlog.domain.fate.checks.changes import change_effort, effort_of, efforts
from warlog.domain.fate.checks.draws import rerolled
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Effort
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer

INVOKE = 2
FREE_INVOKES_OFFERED = 3
_THE_AUTARCH_PLAYER = (Side.AUTARCH.value, THE_AUTARCH, "opposition")


class Invoke(FightCommand, words="invoke", example='invoke "Knee-deep Mud" --as mira'):
    """Invoke an aspect on the open check, for +2 or a reroll. Free invokes are spent first.

    With --as autarch, the Autarch player raises passive opposition, for a fate point if need be.
    In the challenge phase she can use only free invokes.
    """

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "aspect who reroll paid dice")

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
            change_effort(
                referee, rerolled(referee, effort), f'invokes "{aspect.name}" to roll again'
            )
        else:
            change_effort(referee, effort.plus(aspect.name, INVOKE), f'invokes "{aspect.name}"')
        who = effort.who or (Side.AUTARCH.value if self.who else None)
        return self.but(aspect=aspect.name if self.unlisted else aspect.id, who=who)

    def _helped(self, referee: Referee, aspect: Aspect) -> Effort:
        """With nobody named, it helps the side whose free invoke or whose own aspect it is."""
        if self.who and slug(self.who) in _THE_AUTARCH_PLAYER:
            theirs = [effort for effort in efforts(referee) if effort.side is Side.AUTARCH]
            if theirs:
                return theirs[0]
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
        if reason := referee.why_not_pay_to_invoke(effort.side):
            raise Refused(reason)
        if aspect.id in effort.paid_for:
            raise Refused(f'A fate point has already been spent on "{aspect.name}" for this check.')
        referee.give_points(referee[effort.who] if effort.who else None, -1)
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
                yield from cls._paid_offer_against(referee, effort, aspects)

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
        """One that is not yet paid for: their own if they have one, but never their own wound."""
        who = referee[effort.who]
        helpful = [each for each in aspects if each.on != who.id or each.side is who.side]
        fresh = [each for each in helpful if each.id and each.id not in effort.paid_for]
        if fresh and referee.fight.points_of(who):
            aspect = max(fresh, key=lambda each: (each.on == who.id, each.side is who.side))
            summary = f"+2 for {who.name}: a fate point"
            yield Offer(cls(aspect=aspect.id, who=who.id, paid=True), summary)

    @classmethod
    def _paid_offer_against(
        cls, referee: Referee, passive: Effort, aspects: list[Aspect]
    ) -> Iterator[Offer]:
        """One of the Autarch's aspects, or else of the actor's, that is not yet paid for."""
        if passive.side is not Side.AUTARCH or not referee.fight.autarch_points:
            return
        if referee.why_not_pay_to_invoke(passive.side):
            return
        fresh = [each for each in aspects if each.id and each.id not in passive.paid_for]
        hers = [each for each in fresh if each.side is Side.AUTARCH]
        the_actors = [each for each in fresh if each.on == referee.check.actor.who]
        for aspect in (hers + the_actors)[:1]:
            summary = "+2 for the opposition: one of the Autarch's fate points"
            yield Offer(cls(aspect=aspect.id, who=Side.AUTARCH.value, paid=True), summary)
