"""The bases of the commands that change a fight's set-up, or who is in it."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.fate.commands import R
from warlog.domain.fate.people import forget_the_struck_out
from warlog.domain.fate.rulings.presence import welcome
from warlog.domain.rules.campaign.rulings import Reason, give_reason


class SettingUp(NewAction[R]):
    """A change to the set-up, which is open until someone acts."""

    def perform(self, referee: R) -> Self:
        if not referee.fight.untouched:
            raise Refused("The set-up is closed, since play has begun.")
        resolved = super().perform(referee)
        forget_the_struck_out(referee)
        referee.set_up_changed()
        return resolved


class Recasting(NewAction[R]):
    """A change to who is in the fight: part of the set-up until someone acts, and then a ruling."""

    why: Reason = None

    def make_way(self, referee: R) -> None:
        """A hit that is waiting goes on waiting, in the set-up too."""
        if referee.fight.untouched and referee.fight.check:
            super().make_way(referee)

    def perform(self, referee: R) -> Self:
        in_the_set_up = referee.fight.untouched
        give_reason(referee.game.campaign, self.why)
        resolved = self.recast(referee)
        if in_the_set_up and not referee.fight.over:
            forget_the_struck_out(referee)
            referee.set_up_changed()
        return resolved

    def recast(self, referee: R) -> Self:
        """Call `run`, with whatever must follow it before the set-up is looked at again."""
        return super().perform(referee)

    @classmethod
    def may_offer(cls, referee: R) -> bool:
        return referee.fight.untouched and super().may_offer(referee)


class Arriving(Recasting[R]):
    """It brings someone into the fight. Whoever `run` enters is then given a place and a turn."""

    at: Annotated[str | None, Option(Takes.ZONE, "Where. By default, a fitting place.")] = None

    def recast(self, referee: R) -> Self:
        present = [each.id for each in referee.fight.standing()]
        resolved = super().recast(referee)
        for who in referee.fight.standing():
            if who.id not in present:
                welcome(referee, who, self.at)
        return resolved
