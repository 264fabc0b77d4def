"""Spending a boost on the open check."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Giver, Opening, Option, Takes
from warlog.domain.core.english import possessive
from warlog.domain.fate.actions.bases import As
from warlog.domain.fate.checks.changes import change_effort, effort_of, efforts
from warlog.domain.fate.checks.fortune import with_fortune
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.on_checks import with_boost_stunts
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Effort
from warlog.domain.rules.commands import Offer


class Boost(FightCommand, words="boost", example="boost"):
    """Spend a boost on the open check, for fortune. It may be a companion's."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who giver stunt dice")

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
        change_effort(referee, effort, f"spends {whose} boost")
        return self.but(who=effort.who, giver=giver.id)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        for effort in efforts(referee):
            if effort.who and not effort.hindered and _givers(referee, effort):
                yield Offer(cls(who=effort.who), f"Fortune for {referee[effort.who].name}")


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
