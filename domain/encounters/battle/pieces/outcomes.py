"""How a fight ends, and what it leaves behind."""

from warlog.domain.core.values import Choice, Value
from warlog.domain.encounters.battle.pieces.terms import Kind


class Ending(Choice):
    """Why a fight stopped."""

    CLEARED = "cleared"
    HALTED = "halted"
    TIME = "time"
    ROLLED = "rolled"
    YIELDED = "yielded"


class Sequel(Value):
    """A fight that a pursuit has led to."""

    kind: Kind
    fleers: tuple[str, ...]
    pursuers: tuple[str, ...]


class Survivor(Value):
    """As the fighting left it. Hits then refill, and one marker heals each day."""

    who: str
    hits: int
    markers: int = 0
