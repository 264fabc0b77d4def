"""All that a rule may use."""

from dataclasses import dataclass, field

from warlog.domain.campaign.campaign import Campaign
from warlog.domain.dice.cup import Dice
from warlog.domain.rulebook import Rulebook
from warlog.domain.stronghold.stronghold import Stronghold
from warlog.domain.world import World


@dataclass
class Game:
    world: World
    book: Rulebook
    dice: Dice = field(init=False, repr=False)
    """Set only while a command runs, so that nothing else can roll."""

    @property
    def campaign(self) -> Campaign:
        return self.world.campaign

    @property
    def stronghold(self) -> Stronghold:
        return self.world.stronghold
