"""Strategic actions are taken, and narrative advantages are gained, spent and swapped."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.overworld.pieces.advantages import Advantage
from warlog.domain.encounters.overworld.pieces.throws import Throw
from warlog.domain.encounters.overworld.state import War


class StrategyTried(Event[War], name="overworld.strategy-tried"):
    controller: str
    name: str
    throw: Throw | None = None
    """None for the GM, who does not roll."""
    outcome: str = ""
    """The name of the success. A failure has none."""
    excuse: str = ""


class CouncilHeld(Event[War], name="overworld.council-held"):
    controller: str
    note: str


class AdvantageGained(Event[War], name="overworld.advantage-gained"):
    advantage: Advantage
    fresh: bool = False
    """Whether it may be swapped in this turn."""

    def apply(self, war: War) -> None:
        war.advantages[self.advantage.id] = self.advantage
        if self.fresh:
            war.fresh.append(self.advantage.id)


class AdvantageSpent(Event[War], name="overworld.advantage-spent"):
    advantage: str
    name: str
    left: int = 0
    """Its uses. With none, it is gone."""

    def apply(self, war: War) -> None:
        if self.left:
            war.advantages[self.advantage] = war.advantages[self.advantage].but(uses=self.left)
        else:
            del war.advantages[self.advantage]
            war.fresh = [id for id in war.fresh if id != self.advantage]


class SetbackChanged(Event[War], name="overworld.setback-changed"):
    player: str
    penalty: int = 0
    """What the player's next army roll will lose. It is 0 once that roll is made."""

    def apply(self, war: War) -> None:
        if self.penalty:
            war.setbacks[self.player] = self.penalty
        else:
            war.setbacks.pop(self.player, None)


class ArmyWonOver(Event[War], name="overworld.army-won-over"):
    army: str
    controller: str
    stranded: tuple[str, ...] = ()
    """Those who were aboard."""

    def apply(self, war: War) -> None:
        war.change(self.army, controller=self.controller)
        for id in self.stranded:
            war.change(id, host="")
