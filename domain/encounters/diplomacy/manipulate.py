"""Manipulate, the attack of the talks, and the friendships that bar it."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Switch, Takes
from warlog.domain.core.english import either, signed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Name
from warlog.domain.encounters.diplomacy.attaching import (
    Speaking,
    enemy_on_the_issue,
    require_attached,
)
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Befriended, Friendship, KnockedOff
from warlog.domain.fate.actions.attack import deal_stress
from warlog.domain.fate.actions.bases import Checking, NewAction
from warlog.domain.fate.aspects import all_aspects, fixed_aspect
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.stunts.triggers import fire
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill, Track
from warlog.domain.rules.commands import Offer

MANIPULATE = "manipulate"


def friendship_of(referee: DiplomacyReferee, one: str, other: str) -> Friendship | None:
    standing = referee.fight.friends(referee.game.world.aspects.aspects)
    return next((each for each in standing if {*each.between} == {one, other}), None)


class Manipulate(
    Speaking,
    Checking[DiplomacyReferee],
    words="diplomacy manipulate",
    example='diplomacy manipulate wren --dice "taichu=0000 wren=0000" --ok',
):
    """Attack an enemy on the same issue, Society against Wits. Success also knocks them off it."""

    is_an_attack = True

    target: Annotated[str | None, Argument(Takes.TARGET, "Left out, the only enemy there.")] = None

    def run(self, referee: DiplomacyReferee) -> Self:
        who = referee.acting
        require_attached(referee.fight, who)
        target = self._target(referee, who)
        if friendship := friendship_of(referee, who.id, target.id):
            raise Refused(f'"{friendship.name}" keeps {who.name} from manipulating {target.name}.')
        attempt = Attempt(who, Skill.SOCIETY, tags=["mental"])
        defence = Attempt(target, Skill.WITS, tags=["vs-society", "mental"])
        doing = f"works on {target.name}"
        open_check(
            referee, MANIPULATE, Action.ATTACK, doing, attempt, defence, self, track=Track.MENTAL
        )
        return self.but(target=target.id)

    def _target(self, referee: DiplomacyReferee, who: Character) -> Character:
        if self.target:
            return enemy_on_the_issue(referee, who, self.target)
        there = referee.fight.facing(who)
        if not there:
            issue = referee.fight.place_name(who.zone)
            raise Refused(f'No enemy is on "{issue}" for {who.name} to manipulate.')
        if len(there) > 1:
            raise Refused(
                f"Say whom: {either(each.name for each in there)}.",
                instead=self.but(target=there[0].id),
            )
        return there[0]

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        who = referee.acting
        society = signed(who.rank(Skill.SOCIETY))
        for target in sorted(referee.fight.facing(who), key=lambda each: each.rank(Skill.WITS)):
            if not friendship_of(referee, who.id, target.id):
                summary = f"{who.name} manipulates {target.name} with Society {society}"
                yield Offer(cls(target=target.id), summary)


def resolve_manipulation(referee: DiplomacyReferee, settled: Settled) -> None:
    deal_stress(referee, settled)
    if settled.succeeded:
        attacker, target = referee[settled.check.actor.who], referee[settled.check.opposition.who]
        referee.record(KnockedOff(who=target.id, issue=target.zone))
        fire(referee, On.HIT, attacker, target, settled)


class Befriend(
    NewAction[DiplomacyReferee],
    words="diplomacy friends",
    example="diplomacy friends odile hogel cup",
):
    """Rule that an aspect shows friendship. While it lasts, neither can manipulate the other."""

    one: Annotated[str, Argument(Takes.WHO, "Someone of one side.")]
    other: Annotated[str, Argument(Takes.TARGET, "Someone of the other.")]
    aspect: Annotated[Name, Argument(Takes.ASPECT, "The aspect that links them.")]
    unlisted: Annotated[bool, Switch("An aspect that warlog was never told of.")] = False

    def run(self, referee: DiplomacyReferee) -> Self:
        one, other = referee.find(self.one), referee.find(self.other)
        if one.side is other.side:
            raise Refused("A friendship matters here only between the two sides.")
        if standing := friendship_of(referee, one.id, other.id):
            raise Refused(f'"{standing.name}" already links {one.name} and {other.name}.')
        unlisted = fixed_aspect(self.aspect, one.side)
        aspect = unlisted if self.unlisted else find(self.aspect, all_aspects(referee), "aspect")
        ends_with = "" if aspect.scope is Scope.FIXED else aspect.id
        friendship = Friendship(between=(one.id, other.id), name=aspect.name, aspect=ends_with)
        referee.record(Befriended(friendship=friendship))
        resolved = aspect.name if self.unlisted else aspect.id
        return self.but(one=one.id, other=other.id, aspect=resolved)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        sides = {each.id: each.side for each in referee.fight.standing()}
        for aspect in referee.fight.aspects.values():
            maker, other = aspect.holder, aspect.on
            across = maker in sides and sides.get(other) is sides[maker].other
            if across and aspect.scope is Scope.MINOR and not friendship_of(referee, maker, other):
                summary = f'Rule that "{aspect.name}" shows friendship'
                yield Offer(cls(one=maker, other=other, aspect=aspect.id), summary)
