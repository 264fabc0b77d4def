"""The base of every command of a Fate fight."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, Self

from typing_extensions import TypeVar

from warlog.domain.fate.checks.agenda import proceed
from warlog.domain.fate.choices import choices_in_a_fight
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.party import follow_the_sheets
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling

R = TypeVar("R", bound=Referee, default=Referee)


class FightCommand(Rolling, Generic[R]):
    """A command whose hooks are handed the referee. What needs no choice then follows by itself.

    It may be given while an action is being resolved. One that may not is a `NewAction`.
    """

    def __class_getitem__(cls, _: Any) -> Any:
        # The parameter is for type checkers. Pydantic would build a class for each one.
        return cls

    def run(self, referee: R) -> Self | None:
        """Check, roll and record. One that made choices returns itself with them filled in."""
        raise NotImplementedError

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        """Ways to use this command that would be accepted now."""
        return iter(())

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if not isinstance(game.world.encounter, Fight):
            return None
        return choices_in_a_fight(referee_of(game), field, given)

    # What follows is for bases, which say what a whole family of commands has in common.

    def make_way(self, referee: R) -> None:
        """Deal with the open action, if there is one, before this command is looked at."""

    def perform(self, referee: R) -> Self:
        """Call `run`, with whatever must come before and after it."""
        return self.run(referee) or self

    @classmethod
    def may_offer(cls, referee: R) -> bool:
        """Whether `offers` is asked at all."""
        return True

    @property
    def settles_at_once(self) -> bool:
        """Whether the checks that it opens do not wait for invokes."""
        return False

    def execute(self, game: Game) -> Self:
        referee: R = referee_of(game)
        follow_the_sheets(referee)
        self.make_way(referee)
        resolved = self.perform(referee)
        proceed(referee, settling=self.settles_at_once)
        return resolved

    @classmethod
    def offers_in(cls, game: Game) -> Iterator[Offer]:
        referee: R = referee_of(game)
        if cls.may_offer(referee):
            yield from cls.offers(referee)
