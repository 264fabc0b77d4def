"""Entering a hex, and meeting what is in it."""

from collections.abc import Collection, Sequence

from warlog.domain.core.events import Event
from warlog.domain.core.values import Choice
from warlog.domain.encounters.overworld.advantages import gain
from warlog.domain.encounters.overworld.capture import seize
from warlog.domain.encounters.overworld.damage import wound
from warlog.domain.encounters.overworld.hexes import Hex
from warlog.domain.encounters.overworld.rolling import Modifier, Throw, footing, throw
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Peril, Rider, Unit
from warlog.domain.model.game import Game


class Manner(Choice):
    MOVE = "move"
    ESCAPE = "escape"
    OCCUPATION = "occupation"


class Moved(Event[War], name="overworld.moved"):
    unit: str
    start: Hex
    path: tuple[Hex, ...]
    manner: Manner = Manner.MOVE
    carried: tuple[str, ...] = ()

    def apply(self, war: War) -> None:
        for id in (self.unit, *self.carried):
            war.change(id, at=self.path[-1])
        if isinstance(war.units[self.unit], Rider):
            war.change(self.unit, host="")


class Boarded(Event[War], name="overworld.boarded"):
    unit: str
    army: str

    def apply(self, war: War) -> None:
        war.change(self.unit, host=self.army)


class CacheRecovered(Event[War], name="overworld.cache-recovered"):
    unit: str
    at: Hex
    name: str

    def apply(self, war: War) -> None:
        del war.caches[self.at]


class PerilMet(Event[War], name="overworld.peril-met"):
    at: Hex
    peril: Peril
    throw: Throw
    damage: int = 0

    def apply(self, war: War) -> None:
        del war.perils[self.at]


def travel(game: Game, war: War, unit: Unit, path: Sequence[Hex], manner: Manner) -> None:
    """Go along a legal path. A peril is met first, since a fallen army finds nothing."""
    if isinstance(unit, Army):
        path = next((path[: n + 1] for n, hex in enumerate(path) if hex in war.perils), path)
    carried = tuple(rider.id for rider in war.aboard(unit, Rider))
    war.record(
        Moved(unit=unit.id, start=unit.hex, path=tuple(path), manner=manner, carried=carried)
    )
    end, unit = path[-1], war.units[unit.id]
    if isinstance(unit, Army):
        if end in war.perils and _falls_to_peril(game, war, unit):
            return
        seize(war, unit, [each for each in war.standing_in(end, Rider) if each.side != unit.side])
    if cache := war.caches.get(end):
        war.record(CacheRecovered(unit=unit.id, at=end, name=cache.name))
        gain(war, unit.side, cache.name, cache.effect, uses=cache.uses)


def board(war: War, arrived: str, only: Collection[str] = ()) -> tuple[str, ...]:
    """Those who go aboard when a unit has arrived. An army prefers its controller's own."""
    unit = war.units[arrived]
    if not (unit.at and (army := war.army_at(unit.at))):
        return ()
    riders = [unit] if isinstance(unit, Rider) else war.standing_in(unit.at, Rider)
    boarded = []
    for rider in sorted(riders, key=lambda each: each.controller != army.controller):
        if war.has_room(army, rider) and (not only or rider.id in only):
            war.record(Boarded(unit=rider.id, army=army.id))
            boarded.append(rider.id)
    return tuple(boarded)


def _falls_to_peril(game: Game, war: War, army: Army) -> bool:
    peril = war.perils[army.hex]
    strength = Modifier(source=army.attribute.label, bonus=army.value)
    roll = throw(game.dice, army.id, [strength, *footing(war, army)])
    damage = peril.damage if roll.total is None or roll.total < peril.number else 0
    war.record(PerilMet(at=army.hex, peril=peril, throw=roll, damage=damage))
    return bool(damage) and wound(war, army, damage)
