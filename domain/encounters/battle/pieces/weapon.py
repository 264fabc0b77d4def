"""A weapon as it is carried, and the damage that its dice deal."""

from collections.abc import Iterable

from warlog.domain.core.values import Amount, Value
from warlog.domain.encounters.battle.pieces.figures import Range, Score

_GREEN, _BLUE, _RED = range(3)
_COLOURS = {1: _GREEN, 2: _GREEN, 3: _GREEN, 4: _BLUE, 5: _BLUE, 6: _RED}


class Effects(Value):
    """The dice that a hit rolls, and the damage for a green, a blue and a red one."""

    dice: Amount
    damage: tuple[Amount, Amount, Amount]

    def damage_from(self, faces: Iterable[int]) -> tuple[int, ...]:
        """What each of these dice deals."""
        return tuple(self.damage[_COLOURS[face]] for face in faces)

    @property
    def damage_by_face(self) -> tuple[int, ...]:
        """What one die deals on each of its six faces."""
        return self.damage_from(_COLOURS)

    @property
    def weight(self) -> int:
        """Six times the average damage, for telling which weapon is the heavier."""
        return self.dice * sum(self.damage_by_face)


class Weapon(Effects):
    """It has a reach or a range, and never both."""

    id: str
    name: str
    score: Score = Score.FIGHT
    reach: int = 0
    range: Range | None = None

    @property
    def furthest(self) -> int:
        """The greatest distance at which it can attack."""
        return self.range.furthest if self.range else self.reach

    def is_long_range(self, distance: int) -> bool:
        return self.range is not None and distance > self.range.free
