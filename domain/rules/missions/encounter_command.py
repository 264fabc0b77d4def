"""The base of the commands of an encounter that is no Fate fight, and so has no referee object."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, Self, TypeVar

from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.rules.commands import Command, Offer

E = TypeVar("E", bound=Encounter)


class EncounterCommand(Command, Generic[E]):
    """A command whose hooks are handed the game and the running encounter."""

    def __class_getitem__(cls, _: Any) -> Any:
        # The parameter is for type checkers. Pydantic would build a class for each one.
        return cls

    def run(self, game: Game, encounter: E, /) -> Self | None:
        """Check, roll and record. One that made choices returns itself with them filled in."""
        raise NotImplementedError

    @classmethod
    def offers(cls, game: Game, encounter: E, /) -> Iterator[Offer]:
        """Ways to use this command that would be accepted now."""
        return iter(())

    @classmethod
    def fitting(
        cls, game: Game, encounter: E, field: str, given: Mapping[str, Any], /
    ) -> Mapping[str, str] | None:
        """The `choices` for a field, while an encounter of this kind is under way."""
        return None

    def perform(self, game: Game, encounter: E, /) -> Self:
        """Call `run`. A base wraps this with whatever must come before and after."""
        return self.run(game, encounter) or self

    def execute(self, game: Game) -> Self:
        return self.perform(game, _running(game))

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        """A form may still be open when its encounter has ended."""
        encounter = game.world.encounter
        if encounter is None or encounter.kind != cls.words.split()[0]:
            return None
        return cls.fitting(game, _running(game), field, given)

    @classmethod
    def offers_in(cls, game: Game) -> Iterator[Offer]:
        return cls.offers(game, _running(game))


def _running(game: Game) -> Any:
    """It is of the command's own kind, since only that kind's manifest allows the command."""
    return game.world.encounter
