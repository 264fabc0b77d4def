"""What lies in a hex until someone comes upon it."""

from warlog.domain.core.values import Value
from warlog.domain.encounters.overworld.pieces.effects import Effect


class Cache(Value):
    """It gives a narrative advantage to the side that recovers it."""

    name: str
    effect: Effect
    uses: int = 1


class Peril(Value):
    """It stops the first army to enter its hex, and may harm it."""

    name: str
    number: int
    """The roll that avoids harm."""
    damage: int
