"""The table overrules a war: its units, its round, and what lies on its map."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.overworld.pieces.advantages import Advantage
from warlog.domain.encounters.overworld.pieces.features import Cache, Peril
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.turns import MilitaryActions
from warlog.domain.encounters.overworld.pieces.units import AnyUnit, Attribute, Rider
from warlog.domain.encounters.overworld.state import War


class UnitRuled(Event[War], name="overworld.unit-ruled"):
    unit: AnyUnit

    def apply(self, war: War) -> None:
        war.units[self.unit.id] = self.unit


class UnitPut(Event[War], name="overworld.unit-put"):
    """It is in a hex without having marched there. One who is put alone leaves their host."""

    unit: str
    at: Hex
    carried: tuple[str, ...] = ()
    returns: bool = False
    """Whether it was off the map."""

    def apply(self, war: War) -> None:
        for id in (self.unit, *self.carried):
            war.change(id, at=self.at, dismissed=False)
        if isinstance(war.units[self.unit], Rider):
            war.change(self.unit, host="")


class UnitDismissed(Event[War], name="overworld.unit-dismissed"):
    unit: str
    stranded: tuple[str, ...] = ()
    """Those who were aboard."""
    status: str = ""
    """A hero's, if that is why they leave."""

    def apply(self, war: War) -> None:
        war.change(self.unit, at=None, dismissed=True)
        for id in (self.unit, *self.stranded):
            if isinstance(war.units[id], Rider):
                war.change(id, host="")


class ControllerRuled(Event[War], name="overworld.controller-ruled"):
    unit: str
    controller: str

    def apply(self, war: War) -> None:
        war.change(self.unit, controller=self.controller)


class SkillsRuled(Event[War], name="overworld.skills-ruled"):
    commander: str
    skills: tuple[tuple[str, Attribute], ...]

    def apply(self, war: War) -> None:
        war.change(self.commander, skills=self.skills)


class CorneringLapsed(Event[War], name="overworld.cornering-lapsed"):
    """A commander need no longer escape or submit."""

    commander: str

    def apply(self, war: War) -> None:
        del war.cornered[self.commander]


class ActedRuled(Event[War], name="overworld.acted-ruled"):
    unit: str
    acted: bool
    carried: tuple[str, ...] = ()

    def apply(self, war: War) -> None:
        ids = (self.unit, *self.carried)
        war.acted = [id for id in war.acted if id not in ids]
        if self.acted:
            war.acted += ids


class OrdersRuled(Event[War], name="overworld.orders-ruled"):
    controller: str
    given: int
    """In this turn."""

    def apply(self, war: War) -> None:
        war.orders[self.controller] = self.given


class SetbackLifted(Event[War], name="overworld.setback-lifted"):
    player: str

    def apply(self, war: War) -> None:
        del war.setbacks[self.player]


class RoundsRuled(Event[War], name="overworld.rounds-ruled"):
    exchange: int
    round_limit: int | None

    def apply(self, war: War) -> None:
        war.exchange = self.exchange
        war.round_limit = self.round_limit


class MilitaryActionsRuled(Event[War], name="overworld.military-actions-ruled"):
    military_actions: MilitaryActions

    def apply(self, war: War) -> None:
        war.military_actions = self.military_actions


class ObjectivesDropped(Event[War], name="overworld.objectives-dropped"):
    side: Side

    def apply(self, war: War) -> None:
        del war.objectives[self.side]


class CacheRuled(Event[War], name="overworld.cache-ruled"):
    """With no uses, it is gone."""

    at: Hex
    cache: Cache

    def apply(self, war: War) -> None:
        if self.cache.uses:
            war.caches[self.at] = self.cache
        else:
            del war.caches[self.at]


class PerilRuled(Event[War], name="overworld.peril-ruled"):
    """With no damage, it is gone."""

    at: Hex
    peril: Peril

    def apply(self, war: War) -> None:
        if self.peril.damage:
            war.perils[self.at] = self.peril
        else:
            del war.perils[self.at]


class AdvantageRuled(Event[War], name="overworld.advantage-ruled"):
    advantage: Advantage

    def apply(self, war: War) -> None:
        war.advantages[self.advantage.id] = self.advantage
