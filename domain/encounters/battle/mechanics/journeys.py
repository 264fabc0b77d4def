"""A whole move, of a figure or of all its decoys: first found legal, and then made."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.encounters.battle.events.hiding import DecoysMoved
from warlog.domain.encounters.battle.events.pursuit import Left
from warlog.domain.encounters.battle.mechanics.decoys import slip_away
from warlog.domain.encounters.battle.mechanics.flight import require_quarry
from warlog.domain.encounters.battle.mechanics.movement import (
    OFF_THE_MAP,
    Stop,
    default_facing,
    end_of,
    require_path,
    walk,
)
from warlog.domain.encounters.battle.pieces.area import Area, Path
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Exit, Individual
from warlog.domain.encounters.battle.state import Battle

OFF = "off"
"""What is typed, in place of an area, to leave the zone."""


class Leg(NamedTuple):
    """The part of a journey that the figure, or one decoy, makes."""

    start: Area
    path: Path
    leaves: bool
    """Whether it then steps off the map."""

    @property
    def end(self) -> Area:
        return end_of(self.start, self.path)


class Journey(NamedTuple):
    """A move that has been found legal. It has one leg for a figure, or one for each decoy."""

    who: Individual
    legs: list[Leg]
    following: tuple[str, ...]


def read_stops(typed: Iterable[str]) -> list[Stop]:
    return [OFF_THE_MAP if each.strip().lower() == OFF else Area.parse(each) for each in typed]


def plan_journey(
    battle: Battle,
    who: Individual,
    stops: Sequence[Stop],
    most_steps: int,
    following: str | None = None,
) -> Journey:
    """A figure goes by way of every stop, and decoys go to one each."""
    legs = []
    for start, own_stops in zip(who.places, _stops_of_each(who, stops), strict=True):
        path = require_path(battle, who, start, own_stops, most_steps)
        legs.append(Leg(start, path, leaves=OFF_THE_MAP in own_stops))
    if not following:
        return Journey(who, legs, following=())
    if not all(leg.leaves for leg in legs):
        raise Refused(f"To follow, {who.name} must leave the zone altogether.")
    quarry = require_quarry(battle, who, following)
    return Journey(who, legs, following=(quarry.id,))


def make_journey(battle: Battle, journey: Journey, facing: Facing | None = None) -> None:
    """`facing` matters only to a figure that stays in the zone."""
    who = journey.who
    if not who.area:
        _move_decoys(battle, journey)
        return
    [leg] = journey.legs
    if leg.leaves:
        away = leg.start.toward(leg.end) if leg.path else who.facing
        walk(battle, who, leg.path, away)
        exit = Exit(exchange=battle.exchange, following=journey.following)
        battle.record(Left(who=who.id, exit=exit))
    else:
        walk(battle, who, leg.path, facing or default_facing(battle, who, leg.end))


def _stops_of_each(who: Individual, stops: Sequence[Stop]) -> list[Sequence[Stop]]:
    """For each of its places. Decoys for which no stop is given stay where they are."""
    if who.area:
        if OFF_THE_MAP in stops[:-1]:
            raise Unreadable(f"`{OFF}` ends a move, so it comes last.")
        return [stops]
    if len(stops) > len(who.decoys):
        raise Refused(f"{who.name} has {counted(len(who.decoys), 'decoy')} in the zone.")
    staying = who.decoys[len(stops) :]
    return [[stop] for stop in (*stops, *staying)]


def _move_decoys(battle: Battle, journey: Journey) -> None:
    in_zone = tuple(leg.end for leg in journey.legs if not leg.leaves)
    slipped = len(journey.legs) - len(in_zone)
    battle.record(DecoysMoved(who=journey.who.id, decoys=in_zone, slipped=slipped))
    slip_away(battle, journey.who, journey.following)
