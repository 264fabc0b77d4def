"""The bases of the commands that change the game.

Every command writes two hooks: `run`, which checks, rolls and records, and `offers`, which lists
the ways in which it would be accepted now. Its base says what they are handed.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, Any, NamedTuple, Self

from warlog.domain.core.declarations import Declaration, Option, Switch, Takes
from warlog.domain.model.game import Game


class Offer(NamedTuple):
    """A command that would be accepted now."""

    command: "Command"
    summary: str
    chore: bool = False
    """Whether it can wait, so that `next` folds it away."""
    asks: bool = False
    """Whether a person should see it whole first: its values are only a sample, or it is grave."""


class Command(Declaration):
    """An act of play or a correction: one entry of the log. Bases write the first two methods."""

    @property
    def is_told_by_the_board(self) -> bool:
        """Whether the encounter's board says what it did better than its sentences do."""
        return False

    def execute(self, game: Game) -> Self:
        """Call `run`, and return the command resolved: with full ids and every choice made."""
        raise NotImplementedError

    @classmethod
    def offers_in(cls, game: Game) -> Iterator[Offer]:
        """Call `offers`. The caller has seen to it that the step allows this command."""
        raise NotImplementedError

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        """The values that fit a field now, each with its name, if its kind does not say enough.

        `given` holds the other fields, as far as they have been filled in.
        """
        return None


Commands = Sequence[type[Command]]


class GameCommand(Command):
    """A command whose hooks are handed the game and nothing else."""

    def run(self, game: Game) -> Self | None:
        """Check, roll and record. One that made choices returns itself with them filled in."""
        raise NotImplementedError

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        """Ways to use this command that would be accepted now."""
        return iter(())

    def execute(self, game: Game) -> Self:
        return self.run(game) or self

    @classmethod
    def offers_in(cls, game: Game) -> Iterator[Offer]:
        return cls.offers(game)


class Rolling(Command):
    """A command that may roll, and so takes --dice."""

    dice: Annotated[
        tuple[str, ...], Option(Takes.ROLLS, "Dice rolled at the table. The rest are rolled here.")
    ] = ()


class Secretive(GameCommand):
    """A command whose words may be for the game master alone."""

    secret: Annotated[bool, Switch("Keep it from the players.")] = False


class Founding(GameCommand):
    """The base of `new`. It lets others know that command without loading its rules."""

    def seeded(self, draw: Callable[[], int]) -> Self:
        """Itself with a seed, drawn if none was given. The rules have no chance of their own."""
        raise NotImplementedError
