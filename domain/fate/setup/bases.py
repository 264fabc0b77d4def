"""The base of the commands that change a fight's set-up."""

from typing import Self

from warlog.domain.core.errors import Refused
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.fate.commands import R


class SettingUp(NewAction[R]):
    """A change to the set-up, which is open until someone acts."""

    def perform(self, referee: R) -> Self:
        if not referee.fight.untouched:
            raise Refused("The set-up is closed, since play has begun.")
        resolved = super().perform(referee)
        referee.set_up_changed()
        return resolved
