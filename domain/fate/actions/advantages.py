"""Making and removing minor advantages."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Name
from warlog.domain.fate import tags
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.aspects import (
    all_aspects,
    hidden_by,
    make_aspect,
    remove_aspect,
    require_nameable,
)
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.commands import R
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.model.campaign.options import Advantages
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.checks import Action, Check, Outcome
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.rules.commands import Offer

ADVANTAGE = "advantage"
REMOVAL = "removal"
EASIER_BY = 2
"""A minor advantage that nobody opposes is this much below the mission's difficulty."""

UsingSkill = Annotated[Skill | None, Option(Takes.SKILL, "Any that fits. By default, their best.")]
Defend = Annotated[Skill | None, Option(Takes.SKILL, "The defender's. By default, the same.")]


def best_skill(who: Character) -> Skill:
    return max(Skill, key=who.rank)


def free_invokes_for(outcome: Outcome) -> int:
    """On an advantage that was made with this outcome."""
    return {Outcome.SUCCESS: 1, Outcome.STYLE: 2}.get(outcome, 0)


def any_defence(_: Check) -> list[Skill]:
    """An advantage may be resisted with whatever skill fits the story."""
    return list(Skill)


def _house_rule(referee: Referee) -> Advantages:
    return referee.game.campaign.options.conflict_advantages


class MakeAdvantage(Checking[R]):
    """Make a minor advantage, against the difficulty less 2, or against whoever it is aimed at."""

    open_to = Opening(
        Giver.THE_ACTORS_PLAYER, "text skill on zone who stunt mana helpful hindering dice"
    )

    text: Annotated[Name, Argument(Takes.TEXT, "The aspect.")]
    skill: UsingSkill = None
    on: Annotated[str | None, Option(Takes.WHO, "Who it is aimed at. An enemy defends.")] = None
    zone: Annotated[str | None, Option(Takes.ZONE, "The zone that it lies on.", flag="in")] = None
    defend: Defend = None
    holder: Annotated[
        str | None, Option(Takes.WHO, "Who keeps it up, or nobody.", flag="kept-by")
    ] = None

    def run(self, referee: R) -> Self:
        who = referee.acting
        if _house_rule(referee) is Advantages.FOCUS_ONLY:
            raise Refused("This campaign plays with Focus in place of minor advantages.")
        if self.on and self.zone:
            raise Refused("An advantage is on a character or in a zone, not both.")
        require_nameable(self.text)
        skill = self.skill or best_skill(who)
        target = referee.find(self.on) if self.on else None
        zone = referee.find_place(self.zone) if self.zone else self.zone
        target_id = target.id if target else None
        holder = "" if self.holder == "nobody" else referee.find(self.holder or who.id).id
        about = (self.text, target_id or zone or who.id, holder)
        attempt, against = self.sides(referee, who, skill, target, zone)
        doing = f'tries for the advantage "{self.text}"'
        open_check(referee, ADVANTAGE, Action.CREATE, doing, attempt, against, self, about=about)
        return self.but(skill=skill, on=target_id, zone=zone)

    def sides(
        self,
        referee: R,
        who: Character,
        skill: Skill,
        target: Character | None,
        zone: str | None,
    ) -> tuple[Attempt, Attempt | int]:
        """What is rolled, and against what. A kind overrides this where its rules differ."""
        attempt = Attempt(who, skill, tags=[tags.MINOR])
        if target and target.side is not who.side:
            return attempt, Attempt(target, self.defend or skill)
        return attempt, referee.difficulty - EASIER_BY

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        if _house_rule(referee) is Advantages.FOCUS_ONLY:
            return
        who = referee.acting
        against = referee.difficulty - EASIER_BY
        summary = f"{who.name} makes an advantage, in your own words, against {against}"
        yield Offer(cls(text="The Upper Hand", skill=best_skill(who)), summary, asks=True)


def resolve_advantage(referee: Referee, settled: Settled) -> None:
    """A tie gives only a boost. A hero's failure gives the Autarch the advantage."""
    text, on, holder = settled.check.about
    actor = settled.check.actor
    if invokes := free_invokes_for(settled.outcome):
        make_aspect(
            referee, text, Scope.MINOR, actor.side, invokes, on=on, holder=holder, skill=actor.skill
        )
    elif settled.outcome is Outcome.TIE:
        referee.give_boost(actor.who)
    elif referee[actor.who].is_hero:
        make_aspect(referee, f"{text} Gone Wrong", Scope.MINOR, Side.AUTARCH, 1, on=on)


class RemoveAdvantage(Checking[R]):
    """Overcome a minor advantage. Whoever keeps it up defends."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "aspect skill who stunt mana helpful hindering dice")

    aspect: Annotated[str, Argument(Takes.ASPECT, "The minor advantage.")]
    skill: UsingSkill = None
    defend: Defend = None

    def run(self, referee: R) -> Self:
        who = referee.acting
        aspect = find(self.aspect, all_aspects(referee), "aspect")
        if aspect.scope is not Scope.MINOR:
            raise Refused(
                f'Only a minor advantage can be removed here, and "{aspect.name}" is not one.'
            )
        skill = self.skill or best_skill(who)
        keeper = referee.fight.characters.get(aspect.holder)
        against: Attempt | int = referee.difficulty - EASIER_BY
        if keeper and not keeper.out and keeper.id != who.id:
            against = Attempt(keeper, self.defend or hidden_by(referee, [aspect]) or skill)
        doing = f'tries to be rid of "{aspect.name}"'
        attempt = Attempt(who, skill)
        about = (aspect.id,)
        open_check(referee, REMOVAL, Action.OVERCOME, doing, attempt, against, self, about=about)
        return self.but(aspect=aspect.id, skill=skill)

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        who = referee.acting
        minor = [each for each in referee.fight.aspects.values() if each.scope is Scope.MINOR]
        theirs = [each for each in minor if each.side is not who.side]
        for aspect in theirs[-2:]:
            summary = f'{who.name} overcomes "{aspect.name}"'
            yield Offer(cls(aspect=aspect.id, skill=best_skill(who)), summary, asks=True)


def resolve_removal(referee: Referee, settled: Settled) -> None:
    """The aspect goes, unless it has gone meanwhile."""
    aspect = all_aspects(referee).get(settled.check.about[0])
    if aspect and settled.succeeded:
        remove_aspect(referee, aspect)
