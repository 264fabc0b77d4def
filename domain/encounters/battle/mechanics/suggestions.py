"""What a sensible individual would do, which is what `next` lists first."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from warlog.domain.encounters.battle.mechanics.aiming import best_charges, legal_attacks
from warlog.domain.encounters.battle.mechanics.journeys import OFF
from warlog.domain.encounters.battle.mechanics.movement import (
    can_leave,
    end_of,
    paths_for,
    way_in,
    way_out,
)
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.state import Battle


class Intent(Enum):
    """The kind of thing that is best done next on a turn."""

    ATTACK = auto()
    FACE = auto()
    CHARGE = auto()
    REVEAL = auto()
    MOVE = auto()
    LEAVE = auto()
    FEND = auto()
    PASS = auto()
    SURRENDER = auto()


class Suggestion(NamedTuple):
    """A move that is worth offering."""

    stops: tuple[str, ...]
    """As they would be typed."""
    where: str
    """Such as `into the cover at c3`."""


def suggested_intent(battle: Battle) -> Intent:
    """Fight if there is a way to, or else get out, or else give up."""
    who = battle.acting
    if not battle.turn.action:
        return Intent.FEND if battle.turn.snap and who.area else Intent.PASS
    has_way_out = any(way_out(battle, who, area) is not None for area in who.places)
    runs = has_way_out and wants_out(battle, who)
    fighting = None if runs else _way_to_fight(battle, who)
    if fighting:
        return fighting
    if any(can_leave(battle, who, area, who.profile.speed) for area in who.places):
        return Intent.LEAVE
    walled_in = all(_onward(battle, who, area, most_steps=1) == area for area in who.places)
    return Intent.SURRENDER if walled_in else Intent.MOVE


def suggested_moves(battle: Battle, who: Individual, most_steps: int) -> Iterator[Suggestion]:
    """A few that are worth making. The first is what its role calls for."""
    onward = [_onward(battle, who, area, most_steps) for area in who.places]
    if onward != who.places:
        stops = tuple(map(str, onward))
        yield Suggestion(stops, "to " + " and ".join(stops))
    start = who.places[0]
    cover = _nearest_cover(battle, who, start, most_steps)
    if cover and [cover] != onward:
        yield Suggestion((str(cover),), f"into the cover at {cover}")
    if len(who.decoys) > 1 and can_leave(battle, who, start, most_steps):
        yield Suggestion((OFF,), "one decoy off the map")


def best_decoys(battle: Battle, who: Individual) -> list[Area]:
    """The areas of its decoys. Those from which it could strike best come first."""

    def rating(area: Area) -> int:
        plans = legal_attacks(battle, who, area) or best_charges(battle, who, area)
        return plans[0].rating if plans else 0

    return sorted(dict.fromkeys(who.decoys), key=rating, reverse=True)


def wants_out(battle: Battle, who: Individual) -> bool:
    """A massacre's victims and an infiltration's quarry have nothing to gain by fighting."""
    if battle.fight.infiltration:
        return who.side is battle.fight.quarry
    return who.side is battle.terms.victims


def _way_to_fight(battle: Battle, who: Individual) -> Intent | None:
    """None when there is no way to get at any opponent."""
    if who.area:
        if legal_attacks(battle, who, who.area, who.facing):
            return Intent.ATTACK
        if battle.turn.snap and legal_attacks(battle, who, who.area):
            return Intent.FACE
        if best_charges(battle, who, who.area):
            return Intent.CHARGE
    elif _should_reveal(battle, who):
        return Intent.REVEAL
    if any(way_in(battle, who, area) for area in who.places):
        return Intent.MOVE
    return None


def _should_reveal(battle: Battle, who: Individual) -> bool:
    """When it could strike, or when its opponents are all hidden and someone must show first."""
    for area in who.decoys:
        if legal_attacks(battle, who, area) or best_charges(battle, who, area):
            return True
    return not battle.revealed(who.side.other)


def _onward(battle: Battle, who: Individual, start: Area, most_steps: int) -> Area:
    """As far as it can get toward the nearest opponent or, if it wants out, the way out."""
    searches = (way_out, way_in) if wants_out(battle, who) else (way_in, way_out)
    for search in searches:
        path = search(battle, who, start)
        if path is not None:
            return end_of(start, path[:most_steps])
    return start


def _nearest_cover(battle: Battle, who: Individual, start: Area, most_steps: int) -> Area | None:
    for area, path in paths_for(battle, who, start).items():
        if 0 < len(path) <= most_steps and battle.zone[area] is Ground.COVER:
            return area
    return None
