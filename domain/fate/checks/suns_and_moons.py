"""A challenge with suns and moons, as the challenge phase and infiltration both have them."""

from collections.abc import Iterable

from warlog.domain.fate.harm import strike
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character


def taking_on(title: str, moons: int) -> str:
    """What the actor is doing, for a check's `doing`."""
    return f"takes on the moons of {title}" if moons else f"takes on {title}"


def deal_sun_stress(referee: Referee, actor: str, suns: int, present: Iterable[Character]) -> None:
    """Every attempt costs the actor the suns, and each other hero there 1, on either track."""
    if not suns:
        return
    strike(referee, actor, suns, None, "the suns")
    for other in present:
        if other.id != actor:
            strike(referee, other.id, 1, None, "the suns")
