"""Units that come, go or are moved by the table's word, and what that does to those near them."""

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.events.combat import OpeningChanged
from warlog.domain.encounters.overworld.events.rulings import (
    CorneringLapsed,
    UnitDismissed,
    UnitPut,
    UnitRuled,
)
from warlog.domain.encounters.overworld.mechanics.capture import seize
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.units import Army, Rider, Unit
from warlog.domain.encounters.overworld.state import War


def put(war: War, unit: Unit, hex: Hex) -> None:
    """It meets no peril and finds no cache there. An army takes those aboard with it."""
    war.map.require_passable(hex)
    holder = war.army_at(hex)
    if holder and isinstance(unit, Army):
        raise Refused(f"{hex} is taken by {holder.name}.")
    carried = war.ids_aboard(unit) if unit.at else ()
    war.record(UnitPut(unit=unit.id, at=hex, carried=carried, returns=unit.at is None))
    for commander, captor in list(war.cornered.items()):
        if unit.id in (commander, captor):
            war.record(CorneringLapsed(commander=commander))


def send_away(war: War, unit: Unit, status: str = "") -> None:
    """It is neither destroyed nor captured. Those aboard an army stay in its hex."""
    stranded = war.ids_aboard(unit) if unit.at else ()
    war.record(UnitDismissed(unit=unit.id, stranded=stranded, status=status))


def take_stock(war: War) -> None:
    """Drop each choice that a ruling has overtaken, and let armies seize enemies in their hexes."""
    for commander, captor in list(war.cornered.items()):
        if not _is_still_cornered(war, war.units[commander], war.units[captor]):
            war.record(CorneringLapsed(commander=commander))
    if war.opening and not _can_occupy(war, war.units[war.opening.army], war.opening.hex):
        war.record(OpeningChanged(opening=None))
    for rider in war.on_map(Rider):
        army = war.army_at(rider.hex)
        if army and army.side is not rider.side and rider.id not in war.cornered:
            _fall_to(war, army, rider)


def _is_still_cornered(war: War, commander: Unit, captor: Unit) -> bool:
    if not (commander.at and captor.at) or commander.side is captor.side:
        return False
    army = war.army_at(commander.at)
    return army is None or army.side is captor.side


def _can_occupy(war: War, victor: Unit, hex: Hex) -> bool:
    return bool(victor.at) and hex in war.map.costs and not war.army_at(hex)


def _fall_to(war: War, army: Army, rider: Rider) -> None:
    if not war.exchange:
        raise Refused(f"{rider.name} cannot start in {army.at} with {army.name}, who are enemies.")
    if rider.host:
        war.record(UnitRuled(unit=war.units[rider.id].but(host="")))
    seize(war, army, [rider])
