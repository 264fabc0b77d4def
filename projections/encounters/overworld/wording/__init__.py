"""The words for a war's events, with a file for each theme. An army is spoken of in the plural."""

from warlog.projections.encounters.overworld.wording import (
    capture,
    combat,
    ending,
    movement,
    rulings,
    setup,
    strategy,
    turns,
)
from warlog.projections.narration import Wordings

narrates = Wordings(
    setup.narrates,
    turns.narrates,
    strategy.narrates,
    movement.narrates,
    combat.narrates,
    capture.narrates,
    ending.narrates,
    rulings.narrates,
)
