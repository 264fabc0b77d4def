"""Steps across the zone, and off it."""

from collections.abc import Mapping, Sequence

from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.decoys import tread
from warlog.domain.encounters.battle.individual import Individual
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.zone import CENTRE, Area, Facing, Ground, Path


class Moved(Event[Battle], name="battle.moved"):
    """With no path, it has only turned."""

    who: str
    path: Path = ()
    facing: Facing

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.facing = self.facing
        if self.path:
            who.area, who.crouched = self.path[-1], False


def routes(battle: Battle, who: Individual, start: Area) -> Mapping[Area, Path]:
    return battle.zone.routes(start, _opposed(battle, who))


def route(
    battle: Battle, who: Individual, start: Area, stops: Sequence[Area | None], most: int
) -> Path:
    """The shortest path by way of each stop. None is off the map, which takes a step more."""
    path: Path = ()
    for stop in stops:
        here = path[-1] if path else start
        if path and stop != here and here in _opposed(battle, who):
            raise Refused(f"An opponent stands at {here}, so the move ends there.")
        path += _leg(battle, who, here, stop)
    if (steps := len(path) + (None in stops)) > most:
        goal = f"to {stops[-1]}" if stops[-1] else "off the map"
        needs = counted(steps, "step")
        raise Refused(f"The way from {start} {goal} is {needs}, and {who.name} may take {most}.")
    return path


def way_out(battle: Battle, who: Individual, start: Area) -> Path | None:
    """The shortest path to an area from which it may step off the map."""
    plan, opposed = battle.fight.plan, _opposed(battle, who)
    for area, path in routes(battle, who, start).items():
        if plan.lets_out(who.side, area) and not (path and area in opposed):
            return path
    return None


def way_in(battle: Battle, who: Individual, start: Area) -> Path | None:
    """The shortest path to an opponent or an opposing decoy."""
    goals = set(_opposing_places(battle, who))
    return next((path for area, path in routes(battle, who, start).items() if area in goals), None)


def facing_the_foe(battle: Battle, who: Individual, area: Area) -> Facing:
    """Toward the nearest opponent or decoy, and failing those the middle of the zone."""
    revealed = [at for _, at in battle.revealed(who.side.other)]
    nearest = min(revealed or _opposing_places(battle, who), key=area.distance, default=CENTRE)
    return who.facing if nearest == area else area.toward(nearest)


def walk(battle: Battle, who: Individual, path: Path, facing: Facing) -> None:
    if path or facing is not who.facing:
        battle.record(Moved(who=who.id, path=path, facing=facing))
    tread(battle, who, path)


def _leg(battle: Battle, who: Individual, start: Area, stop: Area | None) -> Path:
    if stop and battle.zone[stop] is Ground.WALL:
        raise Refused(f"{stop} is a wall.")
    path = routes(battle, who, start).get(stop) if stop else way_out(battle, who, start)
    if path is None:
        escape = battle.fight.plan.escape if who.side is battle.fight.plan.victims else ()
        goal = stop or (f"the edge of tile {either(escape)}" if escape else "the edge")
        raise Refused(f"Walls or opponents bar every way from {start} to {goal}.")
    return path


def _opposed(battle: Battle, who: Individual) -> frozenset[Area]:
    return frozenset(area for _, area in battle.revealed(who.side.other))


def _opposing_places(battle: Battle, who: Individual) -> list[Area]:
    return [area for each in battle.present(who.side.other) for area in each.places]
