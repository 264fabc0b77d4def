"""The figures that place a unit in a war: where it is, for whom, and whether it has acted."""

from collections.abc import Mapping
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.events.capture import Captured
from warlog.domain.encounters.overworld.events.combat import HpChanged
from warlog.domain.encounters.overworld.events.rulings import (
    ActedRuled,
    ControllerRuled,
    OrdersRuled,
    UnitRuled,
)
from warlog.domain.encounters.overworld.mechanics.arrival import board
from warlog.domain.encounters.overworld.mechanics.damage import deal_damage
from warlog.domain.encounters.overworld.mechanics.orders import orders_are_counted
from warlog.domain.encounters.overworld.mechanics.presence import put
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.sides import GM, Side
from warlog.domain.encounters.overworld.pieces.turns import Phase
from warlog.domain.encounters.overworld.pieces.units import AnyUnit, Army, Attache, Commander, Rider
from warlog.domain.encounters.overworld.rulings.subjects import in_the_war, of_units, war_of
from warlog.domain.encounters.overworld.rulings.war import (
    any_controller,
    any_side,
    open_hex,
    require_begun,
)
from warlog.domain.encounters.overworld.setup.armies import require_spare
from warlog.domain.encounters.overworld.setup.commanders import require_no_other_commander
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.parsers import flag, optional
from warlog.domain.rules.missions.latecomers import seat_latecomer


class Fielded(NamedTuple):
    """A unit with its war, which knows whether it has acted."""

    war: War
    unit: AnyUnit

    @property
    def name(self) -> str:
        return self.unit.name


def _fielded(war: War) -> Mapping[str, Fielded]:
    return {id: Fielded(war, unit) for id, unit in war.units.items()}


def any_army(game: Game, typed: object) -> str:
    """The id of one that is on the map."""
    return war_of(game).find(str(typed), Army).id


def _set_at(game: Game, fielded: Fielded, hex: Hex | None) -> None:
    """A hex brings back one that is off the map. An army that was destroyed has 1 HP."""
    war, unit = fielded
    if hex == unit.at:
        return
    if hex is None:
        _take_off_the_map(war, unit)
        return
    _require_able_to_return(game, war, unit)
    put(war, unit, hex)
    if isinstance(unit, Army) and not unit.hp:
        war.record(HpChanged(army=unit.id, by=1, hp=1))
    board(war, unit.id)


def _take_off_the_map(war: War, unit: AnyUnit) -> None:
    """An army is destroyed. Anyone else is taken by the nearest enemy."""
    if isinstance(unit, Army):
        deal_damage(war, unit, unit.hp)
        return
    enemies = war.on_map(Army, unit.side.other)
    if not (war.exchange and enemies):
        raise Refused(f"Nobody can take a captive now. Use `overworld dismiss {unit.id}`.")
    captor = min(enemies, key=lambda army: war.map.distance(army.hex, unit.hex))
    war.record(UnitRuled(unit=unit.but(host="")))
    war.record(Captured(unit=unit.id, captor=captor.id))


def _require_able_to_return(game: Game, war: War, unit: AnyUnit) -> None:
    """The place of one that was dismissed may have been filled since."""
    if not unit.dismissed:
        return
    if isinstance(unit, Army) and unit.troops:
        require_spare(game, war, unit.troops.but(count=unit.troops.count - unit.units_lost))
    if isinstance(unit, Commander):
        require_no_other_commander(war, unit.controller)
        if unit.hero:
            seat_latecomer(game, game.world.heroes[unit.id])


def _set_host(game: Game, rider: Commander | Attache, id: str | None) -> None:
    """They go to the army, wherever they are."""
    war = war_of(game)
    if (id or "") == rider.host:
        return
    if id:
        army = war.unit(id, Army)
        _require_room(war, army, rider)
        _require_able_to_return(game, war, rider)
        if rider.at != army.at:
            put(war, rider, army.hex)
    war.record(UnitRuled(unit=war.units[rider.id].but(host=id or "")))


def _require_room(war: War, army: Army, rider: Rider) -> None:
    if army.side is not rider.side:
        raise Refused(f"{army.name} are the enemy. `set {rider.id}.at=none` makes a captive.")
    if not war.has_room(army, rider):
        [other] = war.aboard(army, type(rider))
        raise Refused(f"{army.name} already host {other.name}. Set {other.id}.host=none first.")


def _set_controller(game: Game, fielded: Fielded, controller: str) -> None:
    war, unit = fielded
    if controller == unit.controller:
        return
    if isinstance(unit, Commander):
        if unit.hero and controller == GM:
            raise Refused(f"{unit.name} is a hero, and commands for a player.")
        require_no_other_commander(war, controller)
    side = Side.of(controller)
    if isinstance(unit, Army) and side is not unit.side and not (war.exchange and unit.at):
        _start_on(war, unit, side)
    war.record(ControllerRuled(unit=unit.id, controller=controller))


def _start_on(war: War, army: Army, side: Side) -> None:
    """Before the war, an army that is given to the other side is no loss to its first."""
    if army.at is None:
        raise Refused(f"{army.absence} Set {army.id}.at=HEX first.")
    if army.troops:
        raise Refused(
            f"{army.name} were mustered for {army.side.label}. Dismiss them, and place another."
        )
    war.record(UnitRuled(unit=army.but(first_side=side)))


def _set_side(game: Game, fielded: Fielded, side: Side) -> None:
    """Among the players, it goes to the first."""
    war, unit = fielded
    if side is not unit.side:
        _set_controller(game, fielded, war.controllers(side)[0])


def _set_acted(game: Game, fielded: Fielded, acted: bool) -> None:
    """Those aboard go with their army. An order that was spent on it is given back."""
    war, unit = fielded
    require_begun(war)
    if acted == war.has_acted(unit):
        return
    if isinstance(unit, Rider) and unit.host in war.acted:
        raise Refused(f"{unit.name} has acted with their army. Set {unit.host}.acted=no.")
    carried = war.ids_aboard(unit) if unit.at else ()
    war.record(ActedRuled(unit=unit.id, acted=acted, carried=carried))
    given = war.orders.get(unit.controller)
    if given and not acted and war.phase is Phase.MILITARY and orders_are_counted(war):
        war.record(OrdersRuled(controller=unit.controller, given=given - 1))


UNITS: Group[Fielded] = Group(
    name="encounter.units",
    noun="unit",
    subjects=in_the_war(_fielded),
    figures=(
        Figure(
            "at",
            on_the_board=True,
            words="hex",
            self_telling=True,
            parse=optional(open_hex),
            read=lambda each: each.unit.at,
            write=_set_at,
        ),
        Figure(
            "controller",
            self_telling=True,
            parse=any_controller,
            read=lambda each: each.unit.controller,
            write=_set_controller,
        ),
        Figure(
            "side",
            self_telling=True,
            parse=any_side,
            read=lambda each: each.unit.side,
            write=_set_side,
        ),
        Figure(
            "acted",
            self_telling=True,
            parse=flag,
            read=lambda each: each.war.has_acted(each.unit),
            write=_set_acted,
        ),
    ),
)
RIDERS = of_units(
    Rider, Figure("host", parse=optional(any_army), read=lambda rider: rider.host, write=_set_host)
)
