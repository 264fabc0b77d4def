"""The words for every event of the campaign outside its encounters."""

from warlog.projections.narration import Wordings
from warlog.projections.wording import (
    campaign,
    heroes,
    missions,
    realm,
    rulings,
    story,
    stronghold,
    threats,
)

narrates = Wordings(
    campaign.narrates,
    heroes.narrates,
    missions.narrates,
    realm.narrates,
    rulings.narrates,
    story.narrates,
    stronghold.narrates,
    threats.narrates,
)
