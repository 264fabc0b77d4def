"""What can be done on a war's board."""

from collections.abc import Iterator

from warlog.domain.core.english import listed
from warlog.domain.encounters.overworld.actions.attack import Attack
from warlog.domain.encounters.overworld.actions.escape import Escape
from warlog.domain.encounters.overworld.actions.move import Move, purposes_of
from warlog.domain.encounters.overworld.mechanics.capture import cornered_and_captor
from warlog.domain.encounters.overworld.mechanics.features import vacant_hexes
from warlog.domain.encounters.overworld.mechanics.orders import ready_units
from warlog.domain.encounters.overworld.mechanics.paths import costs_of_moves
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.turns import Phase
from warlog.domain.encounters.overworld.pieces.units import Army, Attache, Commander, Rider, Unit
from warlog.domain.encounters.overworld.setup.armies import PlaceArmy
from warlog.domain.encounters.overworld.setup.attaches import PlaceAttache
from warlog.domain.encounters.overworld.setup.commanders import PlaceCommander
from warlog.domain.encounters.overworld.setup.dismiss import Dismiss
from warlog.domain.encounters.overworld.setup.features import PlaceCache, PlacePeril
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.reach import Reach, Reaches, Spot


def _movers(game: Game, war: War) -> list[str]:
    if war.cornered:
        commander, _ = cornered_and_captor(war)
        return [commander.id]
    if not war.exchange or war.opening or war.phase is Phase.STRATEGIC:
        return []
    return [unit.id for unit in (*ready_units(war, Army), *ready_units(war, Rider))]


def _of(game: Game, war: War, mover: str | None) -> Iterator[Reach]:
    if not war.exchange:
        yield from _set_up(war)
    elif mover and war.cornered:
        yield from _escapes(war, war.units[mover])
    elif mover:
        unit = war.units[mover]
        yield from _moves(war, unit)
        if isinstance(unit, Army) and war.phase is Phase.MILITARY:
            yield from _attacks(war, unit)


def _moves(war: War, unit: Unit) -> Iterator[Reach]:
    purposes = purposes_of(war, unit)
    if isinstance(unit, Army):
        purposes |= {hex: f"brave {peril.name}" for hex, peril in war.perils.items()}
    for hex, cost in costs_of_moves(war, unit).items():
        purpose = f", to {purposes[hex]}" if hex in purposes else ""
        offer = Offer(Move(to=hex, unit=unit.id), f"Move {unit.name} to {hex}{purpose}")
        yield Reach(Spot.PLACE, hex, offer, cost=str(cost), is_sure=True)


def _escapes(war: War, commander: Unit) -> Iterator[Reach]:
    for hex, cost in costs_of_moves(war, commander).items():
        offer = Offer(Escape(to=hex), f"{commander.name} runs for {hex}")
        yield Reach(Spot.PLACE, hex, offer, cost=str(cost), is_sure=True)


def _attacks(war: War, army: Army) -> Iterator[Reach]:
    for target in war.targets(army):
        attack = Attack.between(war, army, target)
        ours = listed(filter(None, (army.strength, attack.skill)))
        theirs = listed(filter(None, (target.strength, attack.defend_skill)))
        summary = f"{army.name} attack {target.name}: {ours} against {theirs}"
        yield Reach(Spot.TOKEN, target.id, Offer(attack, summary), is_sure=True)
        with_more = Offer(attack, "Choose skills, story tags and advantages first", asks=True)
        yield Reach(Spot.TOKEN, target.id, with_more, is_sure=True)


def _set_up(war: War) -> Iterator[Reach]:
    for hex in vacant_hexes(war):
        for offer in _placings(war, hex):
            yield Reach(Spot.PLACE, hex, offer, is_sure=True)
    for army in war.on_map(Army):
        for offer in _riders_for(war, army):
            yield Reach(Spot.TOKEN, army.id, offer, is_sure=True)
    for unit in war.on_map(Unit):
        offer = Offer(Dismiss(who=unit.id), f"Take {unit.name} off the map")
        yield Reach(Spot.TOKEN, unit.id, offer, is_sure=True)


def _placings(war: War, hex: Hex) -> Iterator[Offer]:
    for side in Side:
        army = PlaceArmy(at=hex, controller=war.controllers(side)[0])
        yield Offer(army, f"Place an army for {side.label}", asks=True)
    yield Offer(PlaceCache(name="Supplies", at=hex), "Place a cache", asks=True)
    yield Offer(PlacePeril(name="Pitfall", at=hex), "Place a peril", asks=True)


def _riders_for(war: War, army: Army) -> Iterator[Offer]:
    if not war.aboard(army, Commander):
        commander = PlaceCommander(name="Captain", at=army.hex)
        yield Offer(commander, f"Give {army.name} a commander", asks=True)
    if not war.aboard(army, Attache):
        attache = PlaceAttache(name="Aide", at=army.hex)
        yield Offer(attache, f"Give {army.name} an attaché", asks=True)


REACHES = Reaches[War](movers=_movers, of=_of)
