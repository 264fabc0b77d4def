"""What a seat's rights need to know of any encounter."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.rules.commands import Command

GMS_ALONE = "That is for the game master to do."


class Actor(NamedTuple):
    """Someone who acts, and who plays them."""

    name: str
    is_ours: bool
    player: str | None = None
    """None for the opposition, and for one of ours whom the whole table plays."""
    hero: str | None = None

    def answers_to(self, players: Collection[str]) -> bool:
        """Whether a seat that plays for these may act for this one."""
        return self.is_ours and (self.player is None or self.player in players)

    def require(self, players: Collection[str]) -> None:
        """Refuse a seat that may not."""
        if not self.answers_to(players):
            owner = possessive(self.player or "the game master")
            raise Refused(f"That is for {self.name}, who is {owner} to play.")


class Actors(Protocol):
    """An encounter, as the players see it."""

    def awaited(self) -> Actor | None:
        """Who must act or answer now. None for a step that is nobody's own."""

    def playing(self, hero: str) -> str | None:
        """The player of a hero who is in it."""

    def claim(self, command: Command, players: list[str]) -> Command:
        """Refuse what is not for these players to do now. The seat's own player is the first.

        It returns the command with its actor named, so that no default can pick another.
        """


def named_in(command: Command, field: str) -> tuple[str, ...]:
    """What was typed in a field, which may take one name or several, or not be there."""
    given = getattr(command, field, None) or ()
    return (given,) if isinstance(given, str) else tuple(given)
