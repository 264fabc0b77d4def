"""Who may stand where before the first round."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.decoys import spotter
from warlog.domain.encounters.battle.individual import Individual, Side
from warlog.domain.encounters.battle.movement import facing_the_foe
from warlog.domain.encounters.battle.plan import Plan
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.zone import EDGES, Area, Facing, Ground, Tile

TILES_APART = 2


class Placed(Event[Battle], name="battle.placed"):
    who: str
    area: Area | None = None
    facing: Facing = Facing.N
    decoys: tuple[Area, ...] = ()

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.area, who.facing, who.decoys = self.area, self.facing, list(self.decoys)


class Stand(NamedTuple):
    """A figure or a decoy, as the limits on set-up see it."""

    side: Side
    tile: Tile
    hidden: bool


def unplaced(battle: Battle) -> list[Individual]:
    """The side that lacks the advantage comes first."""
    waiting = [each for each in battle.members() if not each.places]
    return sorted(waiting, key=lambda each: each.side is battle.fight.plan.advantaged)


def place(
    battle: Battle,
    who: Individual,
    areas: Sequence[Area],
    facing: Facing | None = None,
    *,
    revealed: bool = False,
) -> None:
    """Decoys for which no area is given stand with the last."""
    plan = battle.fight.plan
    hidden = who.side is plan.hidden and not revealed
    most = who.profile.decoys if hidden else 1
    if not 1 <= len(areas) <= most:
        has = f"has {counted(most, 'decoy')}" if hidden else "stands in one area"
        raise Refused(f"{who.name} {has}, and this names {counted(len(areas), 'area')}.")
    stands = _stands(battle, but=who)
    for area in areas:
        if plan.map[area] is Ground.WALL:
            raise Refused(f"{area} is a wall.")
        stand = Stand(who.side, area.tile, hidden)
        if reason := _bar(plan, stands, stand) or _crowding(plan, stands, stand):
            raise Refused(f"{who.name} cannot start at {area}, in tile {area.tile}: {reason}.")
        stands.add(stand)
    if hidden:
        battle.record(Placed(who=who.id, decoys=(*areas, *[areas[-1]] * (most - len(areas)))))
    else:
        facing = facing or facing_the_foe(battle, who, areas[0])
        battle.record(Placed(who=who.id, area=areas[0], facing=facing))


def open_areas(battle: Battle, who: Individual, taken: Sequence[Area] = ()) -> list[Area]:
    """Where it may be placed, if some of its decoys are already at `taken`."""
    plan = battle.fight.plan
    hidden = who.side is plan.hidden
    stands = _stands(battle, but=who) | {Stand(who.side, area.tile, hidden) for area in taken}
    tiles = _open_tiles(plan, stands, who.side)
    return [area for area in plan.map.floor if area.tile in tiles]


def place_the_rest(battle: Battle, chance: Chance) -> None:
    for who in unplaced(battle):
        areas: list[Area] = []
        for _ in range(who.profile.decoys if who.side is battle.fight.plan.hidden else 1):
            areas.append(_likeliest(battle, who, areas, chance))
        place(battle, who, areas)


def require_room(battle: Battle) -> None:
    plan, stands = battle.fight.plan, _stands(battle)
    if plan.kind.mapped and not all(_open_tiles(plan, stands, side) for side in Side):
        raise Refused("The walls and the tiles allowed leave no legal way to place both sides.")


def _likeliest(battle: Battle, who: Individual, taken: list[Area], chance: Chance) -> Area:
    fight = battle.fight
    hidden = who.side is fight.plan.hidden
    occupied = {*taken, *(area for each in battle.present() for area in each.places)}

    def drawbacks(area: Area) -> tuple[bool, ...]:
        return (
            hidden and spotter(battle, who.side, area) is not None,
            area in occupied,
            who.side is fight.plan.victims and area.tile in fight.plan.escape,
            who.side is fight.quarry and area.on_border,
            hidden and battle.zone[area] is not Ground.COVER,
        )

    return min(chance.shuffled(open_areas(battle, who, taken)), key=drawbacks)


def _stands(battle: Battle, but: Individual | None = None) -> set[Stand]:
    others = (each for each in battle.present() if each is not but)
    return {Stand(each.side, at.tile, not each.area) for each in others for at in each.places}


def _candidates(plan: Plan, side: Side) -> list[Stand]:
    tiles = dict.fromkeys(area.tile for area in plan.map.floor)
    return [Stand(side, tile, side is plan.hidden) for tile in tiles]


def _open_tiles(plan: Plan, stands: set[Stand], side: Side) -> set[Tile]:
    legal = (each for each in _candidates(plan, side) if not _bar(plan, stands, each))
    return {each.tile for each in legal if not _crowding(plan, stands, each)}


def _crowding(plan: Plan, stands: set[Stand], new: Stand) -> str | None:
    other = new.side.other
    if all(_bar(plan, stands | {new}, each) for each in _candidates(plan, other)):
        return f"it would leave the {other} no legal tile"
    return None


def _bar(plan: Plan, stands: set[Stand], new: Stand) -> str | None:
    if allowed := plan.confines(new.side):
        if new.tile not in allowed:
            return f"the {new.side} is confined to {either(allowed)}"
    elif new.side is not plan.advantaged:
        tiles = {new.tile, *(each.tile for each in stands if each.side is new.side)}
        if not any(tiles <= edge for edge in EDGES):
            return f"the {new.side} lacks the advantage, and keeps to the three tiles of one edge"
    for each in sorted(stands):
        if each.side is new.side or (each.hidden and new.hidden):
            continue
        if each.hidden or new.hidden:
            if each.tile is new.tile:
                return "a decoy may not share a tile with an individual of the other side"
        elif each.tile.distance(new.tile) < TILES_APART:
            return f"a whole empty tile must separate it from the {each.side} in tile {each.tile}"
    return None
