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
from warlog.domain.fate.checks.fortune import with_fortune
from warlog.domain.fate.checks.rolling import rerolled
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

INVOKE, PUSH, MOST_PUSHES = 2, 2, 2


def sway(referee: Referee, effort: Effort, how: str) -> None:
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
        known = all_aspects(referee)
        unlisted = fixed_aspect(self.aspect, referee.check.actor.side)
        aspect = unlisted if self.unlisted else find(self.aspect, known, "aspect")
        effort = self._helped(referee, aspect)
        free = bool(aspect.invokes) and aspect.side is effort.side and not self.paid
        if effort.who and not referee.within_reach(aspect, referee[effort.who]):
            raise Refused(f'"{aspect.name}" is only for those in its scene.')
        if free:
            set_invokes(referee, aspect, aspect.invokes - 1)
        elif aspect.id in effort.paid_for:
            raise Refused(f'A fate point has already been spent on "{aspect.name}" for this check.')
        else:
            referee.give_points(referee[effort.who], -1)
            effort = effort.but(paid_for=(*effort.paid_for, aspect.id))
        effort = rerolled(referee, effort) if self.reroll else effort.plus(aspect.name, INVOKE)
        purpose = " to roll again" if self.reroll else ""
        sway(referee, effort, f'invokes "{aspect.name}"{purpose}')
        return self.but(aspect=aspect.name if self.unlisted else aspect.id, who=effort.who or None)

    def _helped(self, referee: Referee, aspect: Aspect) -> Effort:
        if not self.who:
            owner = referee.fight.characters.get(aspect.on)
            holds = aspect.invokes and not self.paid
            sided = [e for e in efforts(referee) if e.side is aspect.side and (e.who or holds)]
            if sided and (holds or (owner and aspect.scope is not Scope.MINOR)):
                return sided[0]
        return effort_of(referee, self.who, lambda _: True, "Nobody here can pay to invoke that.")

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        aspects = all_aspects(referee).values()
        for effort in efforts(referee):
            who = referee[effort.who] if effort.who else None
            near = [each for each in aspects if not who or referee.within_reach(each, who)]
            helped = who.name if who else "the opposition"
            for aspect in [each for each in near if each.invokes and each.side is effort.side][:3]:
                summary = f"+2 for {helped}: {counted(aspect.invokes, 'free invoke')}"
                if who or effort.side is not referee.check.actor.side:
                    yield Offer(cls(aspect=aspect.id, who=effort.who or None), summary)
            fresh = [each for each in near if each.id not in effort.paid_for and each.id]
            if who and fresh and referee.fight.points_of(who):
                aspect = max(fresh, key=lambda each: each.on == who.id and each.side is who.side)
                yield Offer(
                    cls(aspect=aspect.id, who=who.id, paid=True), f"+2 for {helped}: a fate point"
                )


class Boost(FightCommand, words="boost", example="boost"):
    """Spend a boost on the open check, for fortune. It may be a companion's."""

    who: As = None
    giver: Annotated[
        str | None, Option(Takes.WHO, "Whose boost. Their own first.", flag="from")
    ] = None
    stunt: Annotated[tuple[str, ...], Option(Takes.STUNT, "A stunt that goes with a boost.")] = ()

    def run(self, referee: Referee) -> Self:
        named = self.giver and referee.find(self.giver).id

        def givers(effort: Effort) -> list[Character]:
            return [each for each in _givers(referee, effort) if named in (None, each.id)]

        own = [e.who for e in efforts(referee) if e.who and referee[e.who].boosts and not named]
        who = self.who or (own[0] if len(own) == 1 else None)
        effort = effort_of(referee, who, givers, "There is no boost to spend on that.")
        giver = givers(effort)[0]
        effort = with_boost_stunts(
            referee, with_fortune(referee, effort, "a boost"), giver, self.stunt
        )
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
        effort = effort_of(
            referee, self.who, lambda e: referee[e.who].is_hero, "Only a hero can push."
        )
        if effort.pushed + self.cards > MOST_PUSHES:
            raise Refused(f"A check can be pushed by {MOST_PUSHES} stress cards at most.")
        each = stat(referee, referee[effort.who], Stat.PUSH, PUSH, effort=effort)
        effort = effort.plus("stress for success", each * self.cards)
        how = f"takes on {counted(self.cards, 'stress card')} for success"
        sway(referee, effort.but(pushed=effort.pushed + self.cards), how)
        return self.but(who=effort.who)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        for effort in efforts(referee):
            if effort.who and referee[effort.who].is_hero and effort.pushed < MOST_PUSHES:
                yield Offer(
                    cls(who=effort.who), f"+2 for {referee[effort.who].name}: a stress card"
                )


class Redraw(FightCommand, words="redraw", example="redraw"):
    """Take the free reroll that a development gives. The second roll stands."""

    who: As = None

    def run(self, referee: Referee) -> Self:
        effort = effort_of(
            referee, self.who, lambda e: e.may_redraw, "This check has no free redraw."
        )
        sway(
            referee,
            rerolled(referee, effort).but(may_redraw=False),
            f"redraws, by {effort.drawn_by}",
        )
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
        effort = rerolled(referee, effort) if self.reroll else effort
        sway(referee, effort, f"pours in {self.amount} more mana")
        return self.but(who=effort.who)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        for effort in efforts(referee):
            if effort.who and referee[effort.who].mana and takes_more_mana(referee, effort):
                yield Offer(cls(who=effort.who), f"{referee[effort.who].name} spends 1 more mana")


def _givers(referee: Referee, effort: Effort) -> list[Character]:
    who = referee[effort.who]
    near = (
        c for c in referee.fight.standing(who.side) if c.id == who.id or referee.together(who, c)
    )
    return sorted((each for each in near if each.boosts), key=lambda each: each.id != who.id)
