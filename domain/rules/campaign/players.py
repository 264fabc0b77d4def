"""Who may sit at the table for the Stronghold."""

from collections.abc import Sequence

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import all_different

MOST_PLAYERS = 5


def require_seatable(players: Sequence[str]) -> None:
    """There are one to five, with names that can be told apart and typed as `PLAYER=HERO`."""
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise Refused(f"The Stronghold has 1 to {MOST_PLAYERS} players, besides the Autarch's.")
    if not all_different(players):
        raise Refused("Two players have the same name.")
    if any("=" in player or "," in player for player in players):
        raise Refused("A player's name cannot hold = or a comma.")
