"""Narrative advantages, which a side holds until it spends them on a roll."""

from warlog.domain.core.values import Value
from warlog.domain.encounters.overworld.pieces.effects import Effect
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.units import Army


class Advantage(Value):
    """A narrative advantage, which may be tied to one army or one hex."""

    id: str
    name: str
    side: Side
    effect: Effect
    uses: int = 1
    army: str = ""
    hex: Hex | None = None

    def fits(self, roller: Army) -> bool:
        """Whether it can be spent on this army's roll."""
        if self.army and self.army != roller.id:
            return False
        if self.hex and self.hex != roller.at:
            return False
        return roller.side is side_affected(self.side, self.effect)


def side_affected(owner: Side, effect: Effect) -> Side:
    """A helpful effect falls on its owner's rolls, and a hostile one on the enemy's."""
    return owner.other if effect.hostile else owner
