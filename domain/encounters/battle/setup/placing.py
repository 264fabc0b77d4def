"""Putting individuals and their decoys on the map, by hand or by chance."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Switch, Takes
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.events.setup import Placed
from warlog.domain.encounters.battle.mechanics.decoys import spotter
from warlog.domain.encounters.battle.mechanics.movement import EndFacing, default_facing
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.referee import BattleCommand
from warlog.domain.encounters.battle.setup.starting_tiles import (
    Position,
    open_tiles,
    positions_taken,
    why_not_start,
)
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Place(BattleCommand, words="battle place", example="battle place garrick e3 --facing s"):
    """Put an individual, or its decoys, on the map. The side without the advantage goes first."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who areas facing revealed")

    who: Annotated[str, Argument(Takes.WHO, "Whom to place.")]
    areas: Annotated[tuple[Area, ...], Argument(Takes.TILE, "Its area, or one for each decoy.")]
    facing: EndFacing = None
    revealed: Annotated[bool, Switch("An ambusher starts in the open.")] = False

    def run(self, game: Game, battle: Battle) -> Self:
        who = battle.find(self.who)
        if who not in battle.fighting():
            raise Refused(f"{who.name} is not in this fight.")
        if must_wait(battle, who):
            raise Refused(
                f"The {who.side.other} lacks the advantage and is placed first.",
                instead=next(self.offers(game, battle)).command,
            )
        place(battle, who, self.areas, self.facing, revealed=self.revealed)
        return self.but(who=who.id)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        waiting = unplaced(battle)
        if not waiting:
            return
        who = waiting[0]
        areas = open_areas(battle, who)
        middle = areas[len(areas) // 2]
        for area in dict.fromkeys([middle, areas[0], areas[-1]]):
            yield Offer(cls(who=who.id, areas=(area,)), f"Place {who.name} at {area}")


def unplaced(battle: Battle) -> list[Individual]:
    """Those who are not on the map yet. The side that lacks the advantage comes first."""
    waiting = [each for each in battle.fighting() if not each.places]
    return sorted(waiting, key=lambda each: each.side is battle.terms.advantaged)


def must_wait(battle: Battle, who: Individual) -> bool:
    """The side with the advantage is not placed until all of the other is."""
    opponents_wait = any(each.side is not who.side for each in unplaced(battle))
    return who.side is battle.terms.advantaged and opponents_wait


def place(
    battle: Battle,
    who: Individual,
    areas: Sequence[Area],
    facing: Facing | None = None,
    *,
    revealed: bool = False,
) -> None:
    """An ambusher starts as decoys, unless it is `revealed`."""
    if is_ambusher(battle, who) and not revealed:
        _place_decoys(battle, who, areas)
    else:
        _place_figure(battle, who, areas, facing)


def place_the_rest(battle: Battle, chance: Chance) -> None:
    """Each goes to any of the legal areas that suit it best."""
    for who in unplaced(battle):
        needed = who.profile.decoys if is_ambusher(battle, who) else 1
        areas: list[Area] = []
        while len(areas) < needed:
            areas.append(_best_area(battle, who, areas, chance))
        place(battle, who, areas)


def is_ambusher(battle: Battle, who: Individual) -> bool:
    """Whether it starts as decoys."""
    return who.side is battle.terms.ambushers


def _place_figure(
    battle: Battle, who: Individual, areas: Sequence[Area], facing: Facing | None
) -> None:
    if len(areas) != 1:
        named = counted(len(areas), "area")
        raise Refused(f"{who.name} stands in one area, and this names {named}.")
    _require_legal(battle, who, areas, hidden=False)
    [area] = areas
    battle.record(Placed(who=who.id, area=area, facing=facing or default_facing(battle, who, area)))


def _place_decoys(battle: Battle, who: Individual, areas: Sequence[Area]) -> None:
    """Those for which no area is given stand with the last."""
    if not 1 <= len(areas) <= who.profile.decoys:
        decoys = counted(who.profile.decoys, "decoy")
        raise Refused(f"{who.name} has {decoys}, and this names {counted(len(areas), 'area')}.")
    _require_legal(battle, who, areas, hidden=True)
    the_rest = [areas[-1]] * (who.profile.decoys - len(areas))
    battle.record(Placed(who=who.id, decoys=(*areas, *the_rest)))


def _require_legal(battle: Battle, who: Individual, areas: Sequence[Area], *, hidden: bool) -> None:
    taken = positions_taken(battle, ignoring=who)
    for area in areas:
        if battle.zone[area] is Ground.WALL:
            raise Refused(f"{area} is a wall.")
        position = Position(who.side, area.tile, hidden)
        if reason := why_not_start(battle.terms, taken, position):
            raise Refused(f"{who.name} cannot start at {area}, in tile {area.tile}: {reason}.")
        taken.add(position)


def open_areas(battle: Battle, who: Individual, decoys: Sequence[Area] = ()) -> list[Area]:
    """Where it may be placed, given where some of its decoys are going."""
    taken = positions_taken(battle, ignoring=who)
    taken |= {Position(who.side, area.tile, hidden=True) for area in decoys}
    tiles = open_tiles(battle.terms, taken, who.side)
    return [area for area in battle.zone.floor if area.tile in tiles]


def _best_area(battle: Battle, who: Individual, decoys: list[Area], chance: Chance) -> Area:
    hidden = is_ambusher(battle, who)
    occupied = set(decoys)
    for other in battle.present():
        occupied.update(other.places)

    def drawbacks(area: Area) -> tuple[bool, ...]:
        """The gravest first."""
        spotted = hidden and spotter(battle, who.side, area) is not None
        crowded = area in occupied
        in_an_escape_tile = area.tile in battle.terms.escape_tiles(who.side)
        a_step_from_freedom = who.side is battle.fight.quarry and area.on_border
        exposed = hidden and battle.zone[area] is not Ground.COVER
        return spotted, crowded, in_an_escape_tile, a_step_from_freedom, exposed

    return min(chance.shuffled(open_areas(battle, who, decoys)), key=drawbacks)
