"""On whom play waits."""

from typing import NamedTuple

from warlog.application.seats.actors import actors_in
from warlog.domain.model.game import Game


class Turn(NamedTuple):
    """Who must act or answer now."""

    player: str | None
    """None for the game master, and for the whole table."""
    hero: str | None
    """The id of the hero who acts, or whose follower does."""
    name: str
    """What to call whoever acts."""
    is_ours: bool
    """Whether it is the players' to take."""


THE_TABLES = Turn(None, None, "the table", is_ours=True)
THE_GMS = Turn(None, None, "the game master", is_ours=False)


def whose_turn(game: Game) -> Turn:
    """`game` is the players' own, so an unseen enemy goes by its alias."""
    actors = actors_in(game)
    if actors is None or game.campaign.outcome:
        return THE_TABLES
    awaited = actors.awaited()
    if awaited is None:
        return THE_GMS
    return Turn(awaited.player, awaited.hero, awaited.name, awaited.is_ours)
