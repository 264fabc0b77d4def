"""Schemes as data, and the few shapes that the outcome of a scheme or threat is made of."""

from warlog.domain.core.rulebook import Listing
from warlog.domain.core.values import Amount, Choice, Number, Value
from warlog.domain.model.fate.terms import Conflict


class Shape(Choice):
    """What a blow does."""

    STABILITY = "stability"
    DISPOSITION = "disposition"
    BLOCK = "block"
    ASPECT = "aspect"
    SKIRMISH_BONUS = "skirmish_bonus"
    REGION_DRAWS = "region_draws"
    FACTION_DRAWS = "faction_draws"
    REGIONS_TO_EMPIRE = "regions_to_empire"
    REGIONS_TO_REBELS = "regions_to_rebels"
    KILL_HERO = "kill_hero"
    DEFEAT = "defeat"


_LASTING = (Shape.SKIRMISH_BONUS, Shape.REGION_DRAWS, Shape.FACTION_DRAWS)


class Blow(Value):
    """One thing that a threat or scheme does, and by how much."""

    shape: Shape
    n: Number = 0


class TargetKind(Choice):
    """What a scheme is aimed at when it is declared."""

    FACTION = "faction"
    LEAST_FRIENDLY_FACTION = "least_friendly_faction"
    HERO = "hero"
    REGION = "region"


class Scheme(Listing, section="schemes", noun="scheme"):
    """One level of one of the Autarch's four tracks."""

    track: Conflict
    level: Amount
    raises_rating: bool = False
    lands: tuple[Blow, ...]
    aim: TargetKind | None = None
    highest_disposition: Number | None = None

    @property
    def is_lasting(self) -> bool:
        """Whether it stays in force once it has landed, until a mission lifts it."""
        return any(blow.shape in _LASTING for blow in self.lands)
