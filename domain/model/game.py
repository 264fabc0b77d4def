"""All that a rule may use."""

from dataclasses import dataclass, field

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.rulebook import Rulebook
from warlog.domain.model.campaign.campaign import Campaign
from warlog.domain.model.story.archive import Archive
from warlog.domain.model.stronghold.stronghold import Stronghold
from warlog.domain.model.world import World


@dataclass
class Game:
    """The world, the rulebook, the past and the dice."""

    world: World
    book: Rulebook
    archive: Archive = field(default_factory=Archive)
    dice: Dice = field(init=False, repr=False)
    """Set only while a command runs, so that nothing else can roll."""

    @property
    def campaign(self) -> Campaign:
        return self.world.campaign

    @property
    def stronghold(self) -> Stronghold:
        return self.world.stronghold
