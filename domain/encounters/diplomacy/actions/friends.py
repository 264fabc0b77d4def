"""The table's ruling that an aspect shows friendship, which bars manipulation."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Name
from warlog.domain.encounters.diplomacy.events import Befriended
from warlog.domain.encounters.diplomacy.pieces import Friendship
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.fate.aspects import all_aspects
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.rules.commands import Offer


def friendship_of(referee: DiplomacyReferee, one: Character, other: Character) -> Friendship | None:
    """The one that links them, if its aspect still stands."""
    standing = referee.fight.standing_friendships(referee.game.world.aspects.aspects)
    return next((each for each in standing if set(each.between) == {one.id, other.id}), None)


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
        one = referee.find(self.one)
        other = referee.find(self.other)
        if one.side is other.side:
            raise Refused("A friendship matters here only between the two sides.")
        if standing := friendship_of(referee, one, other):
            raise Refused(f'"{standing.name}" already links {one.name} and {other.name}.')
        between = (one.id, other.id)
        resolved = self.but(one=one.id, other=other.id)
        if self.unlisted:
            referee.record(Befriended(friendship=Friendship(between=between, name=self.aspect)))
            return resolved
        aspect = find(self.aspect, all_aspects(referee), "aspect")
        ends_with = "" if aspect.scope is Scope.FIXED else aspect.id
        friendship = Friendship(between=between, name=aspect.name, aspect=ends_with)
        referee.record(Befriended(friendship=friendship))
        return resolved.but(aspect=aspect.id)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        """Each minor advantage that someone keeps up on an enemy."""
        standing = {each.id: each for each in referee.fight.standing()}
        for aspect in referee.fight.aspects.values():
            holder = standing.get(aspect.holder)
            other = standing.get(aspect.on)
            if not (holder and other and aspect.scope is Scope.MINOR):
                continue
            if holder.side is not other.side and not friendship_of(referee, holder, other):
                summary = f'Rule that "{aspect.name}" shows friendship'
                yield Offer(cls(one=holder.id, other=other.id, aspect=aspect.id), summary)
