"""Passing a turn."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.fate.actions.bases import Acting
from warlog.domain.fate.commands import R
from warlog.domain.fate.events import Passed
from warlog.domain.rules.commands import Offer


class Pass(Acting[R]):
    """End the turn without acting."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    is_an_attack = True  # One who stepped in to attack and found no target is not trapped.

    def run(self, referee: R) -> None:
        referee.record(Passed(who=referee.acting.id))

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        yield Offer(cls(), f"{referee.acting.name} passes")
