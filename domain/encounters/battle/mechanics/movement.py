"""Where an individual can go, given the walls and its opponents, and which way it then faces."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.events.turns import Moved
from warlog.domain.encounters.battle.mechanics.decoys import spot_decoys_along
from warlog.domain.encounters.battle.mechanics.paths import shortest_paths
from warlog.domain.encounters.battle.pieces.area import CENTRE, Area, Path
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.state import Battle

Stop = Area | None
"""An area to move to, or `OFF_THE_MAP`."""
OFF_THE_MAP: Stop = None

EndFacing = Annotated[Facing | None, Option(Takes.FACING, "Default: toward the nearest opponent.")]
"""The option of a command that falls back on `default_facing`."""


def paths_for(battle: Battle, who: Individual, start: Area) -> Mapping[Area, Path]:
    """Its shortest path to each area, nearest first. Entering an opponent's area ends a move."""
    return shortest_paths(battle.zone, start, _opposed_areas(battle, who))


def require_path(
    battle: Battle, who: Individual, start: Area, stops: Sequence[Stop], most_steps: int
) -> Path:
    """The shortest path by way of each stop. Leaving the map takes one step more."""
    path: Path = ()
    for stop in stops:
        here = end_of(start, path)
        if path and stop != here and here in _opposed_areas(battle, who):
            raise Refused(f"An opponent stands at {here}, so the move ends there.")
        if stop is None:
            path += _require_way_out(battle, who, here)
        else:
            path += _require_way_to(battle, who, here, stop)
    steps = len(path) + stops.count(OFF_THE_MAP)
    if steps > most_steps:
        goal = f"to {stops[-1]}" if stops[-1] else "off the map"
        needed = counted(steps, "step")
        raise Refused(
            f"The way from {start} {goal} is {needed}, and {who.name} may take {most_steps}."
        )
    return path


def end_of(start: Area, path: Path) -> Area:
    return path[-1] if path else start


def way_out(battle: Battle, who: Individual, start: Area) -> Path | None:
    """The shortest path to an area from which it may step off the map."""
    opposed = _opposed_areas(battle, who)
    for area, path in paths_for(battle, who, start).items():
        must_stop_there = area in opposed and area != start
        if battle.terms.lets_out(who.side, area) and not must_stop_there:
            return path
    return None


def can_leave(battle: Battle, who: Individual, start: Area, most_steps: int) -> bool:
    """Whether it can reach a way out, with a step to spare for leaving."""
    path = way_out(battle, who, start)
    return path is not None and len(path) < most_steps


def way_in(battle: Battle, who: Individual, start: Area) -> Path | None:
    """The shortest path to an opponent or an opposing decoy."""
    goals = set(_opposing_places(battle, who))
    for area, path in paths_for(battle, who, start).items():
        if area in goals:
            return path
    return None


def facing_toward(who: Individual, area: Area, goal: Area) -> Facing:
    """How it would face from there to look at the goal. In the goal's area, it need not turn."""
    return who.facing if area == goal else area.toward(goal)


def default_facing(battle: Battle, who: Individual, area: Area) -> Facing:
    """Toward the nearest opponent, or else the nearest decoy, or else the middle of the zone."""
    opponents = [at for _, at in battle.revealed(who.side.other)]
    goals = opponents or _opposing_places(battle, who) or [CENTRE]
    return facing_toward(who, area, min(goals, key=area.distance))


def walk(battle: Battle, who: Individual, path: Path, facing: Facing) -> None:
    """Move a revealed individual along a legal path, or with no path only turn it."""
    if path or facing is not who.facing:
        battle.record(Moved(who=who.id, path=path, facing=facing))
    spot_decoys_along(battle, who, path)


def _require_way_to(battle: Battle, who: Individual, start: Area, goal: Area) -> Path:
    if battle.zone[goal] is Ground.WALL:
        raise Refused(f"{goal} is a wall.")
    path = paths_for(battle, who, start).get(goal)
    if path is None:
        raise Refused(f"Walls or opponents bar every way from {start} to {goal}.")
    return path


def _require_way_out(battle: Battle, who: Individual, start: Area) -> Path:
    path = way_out(battle, who, start)
    if path is None:
        escape_tiles = battle.terms.escape_tiles(who.side)
        edge = f"the edge of tile {either(escape_tiles)}" if escape_tiles else "the edge"
        raise Refused(f"Walls or opponents bar every way from {start} to {edge}.")
    return path


def _opposed_areas(battle: Battle, who: Individual) -> frozenset[Area]:
    """Those that hold a revealed opponent."""
    return frozenset(area for _, area in battle.revealed(who.side.other))


def _opposing_places(battle: Battle, who: Individual) -> list[Area]:
    """Those that hold an opponent or an opposing decoy."""
    return [area for each in battle.present(who.side.other) for area in each.places]
