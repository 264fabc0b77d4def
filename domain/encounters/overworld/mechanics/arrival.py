"""Entering a hex, and meeting what is in it."""

from collections.abc import Collection

from warlog.domain.core.english import possessive
from warlog.domain.encounters.overworld.events.movement import (
    Boarded,
    CacheRecovered,
    Manner,
    Moved,
    PerilMet,
)
from warlog.domain.encounters.overworld.mechanics.advantages import gain_advantage
from warlog.domain.encounters.overworld.mechanics.capture import seize
from warlog.domain.encounters.overworld.mechanics.damage import deal_damage
from warlog.domain.encounters.overworld.mechanics.dice import footing, strength_modifier, throw
from warlog.domain.encounters.overworld.mechanics.paths import HexPath
from warlog.domain.encounters.overworld.pieces.units import Army, Rider, Unit
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game


def travel(game: Game, war: War, unit: Unit, path: HexPath, manner: Manner) -> None:
    """Go along a legal path. A peril is met first, since a fallen army finds nothing."""
    if isinstance(unit, Army):
        path = _up_to_first_peril(war, path)
    carried = war.ids_aboard(unit)
    war.record(Moved(unit=unit.id, start=unit.hex, path=path, manner=manner, carried=carried))
    arrived = war.units[unit.id]
    if isinstance(arrived, Army):
        if _falls_to_peril(game, war, arrived):
            return
        riders = war.standing_in(arrived.hex, Rider)
        seize(war, arrived, [each for each in riders if each.side is not arrived.side])
    _recover_cache(war, arrived)


def board(war: War, arrived: str, only: Collection[str] = ()) -> tuple[str, ...]:
    """Put those aboard who meet an army when a unit has arrived, and return their ids.

    An army prefers its controller's own, unless `only` says whom it takes.
    """
    unit = war.units[arrived]
    army = war.army_at(unit.at) if unit.at else None
    if army is None:
        return ()
    riders = [unit] if isinstance(unit, Rider) else war.standing_in(army.hex, Rider)
    if only:
        riders = [each for each in riders if each.id in only]
    boarded = []
    for rider in sorted(riders, key=lambda each: each.controller != army.controller):
        if war.has_room(army, rider):
            war.record(Boarded(unit=rider.id, army=army.id))
            boarded.append(rider.id)
    return tuple(boarded)


def _up_to_first_peril(war: War, path: HexPath) -> HexPath:
    for steps, hex in enumerate(path, start=1):
        if hex in war.perils:
            return path[:steps]
    return path


def _falls_to_peril(game: Game, war: War, army: Army) -> bool:
    """Meet the peril in its hex, if there is one, and return whether that destroys it."""
    peril = war.perils.get(army.hex)
    if peril is None:
        return False
    reason = f"{possessive(army.name)} way through the peril"
    roll = throw(game.dice, army.id, [strength_modifier(army), *footing(war, army)], reason)
    if roll.reaches(peril.number):
        war.record(PerilMet(at=army.hex, peril=peril, throw=roll))
        return False
    war.record(PerilMet(at=army.hex, peril=peril, throw=roll, damage=peril.damage))
    return deal_damage(war, army, peril.damage)


def _recover_cache(war: War, unit: Unit) -> None:
    if cache := war.caches.get(unit.hex):
        war.record(CacheRecovered(unit=unit.id, at=unit.hex, name=cache.name))
        gain_advantage(war, unit.side, cache.name, cache.effect, uses=cache.uses)
