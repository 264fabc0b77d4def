"""The words for a battle's events, in the same files as the events themselves."""

from warlog.projections.encounters.battle.wording import (
    attacks,
    endings,
    hiding,
    pursuit,
    rulings,
    setup,
    turns,
    unmapped,
)
from warlog.projections.narration import Wordings

narrates = Wordings(
    setup.narrates,
    turns.narrates,
    attacks.narrates,
    hiding.narrates,
    unmapped.narrates,
    pursuit.narrates,
    endings.narrates,
    rulings.narrates,
)
