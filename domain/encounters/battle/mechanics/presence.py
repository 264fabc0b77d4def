"""Arriving, leaving and being moved by the table's word, whatever the fight is in the middle of."""

from collections.abc import Sequence

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.events.pursuit import SequelsQueued
from warlog.domain.encounters.battle.events.rulings import (
    Dismissed,
    Repositioned,
    Restated,
    Returned,
)
from warlog.domain.encounters.battle.mechanics.decoys import spotter
from warlog.domain.encounters.battle.mechanics.movement import default_facing
from warlog.domain.encounters.battle.pieces.area import CENTRE, Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Fate, Individual
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.state import Battle


def send_away(battle: Battle, who: Individual, status: str = "") -> None:
    """It leaves without being lost or pursued."""
    battle.record(Dismissed(who=who.id, status=status))
    leave_the_sequels(battle, who)


def bring_back(battle: Battle, who: Individual, *, to_this_fight: bool = False) -> None:
    """Take back its fate or its flight. One who was dismissed comes to whatever fight is open."""
    fight = battle.fight
    comes = to_this_fight or who.fate is Fate.DISMISSED
    joins = comes and not fight.closed and who.id not in fight.members
    battle.record(Returned(who=who.id, joins=joins, still_out=who.out))
    leave_the_sequels(battle, who)


def leave_the_sequels(battle: Battle, who: Individual) -> None:
    """A sequel that is left with no fleer is not played."""
    sequels = []
    for sequel in battle.sequels:
        fleers = tuple(id for id in sequel.fleers if id != who.id)
        pursuers = tuple(id for id in sequel.pursuers if id != who.id)
        if fleers:
            sequels.append(sequel.but(fleers=fleers, pursuers=pursuers))
    if sequels != battle.sequels:
        battle.record(SequelsQueued(sequels=tuple(sequels)))


def has_a_map(battle: Battle) -> bool:
    """Whether there is a zone to stand in, as there still is during a pursuit."""
    return not battle.fight.closed and battle.terms.kind.mapped


def require_a_map(battle: Battle) -> None:
    if battle.fight.closed:
        raise Refused("No fight is open, so there is no map.")
    if not battle.terms.kind.mapped:
        raise Refused("This fight has no map.")


def put_in_the_open(
    battle: Battle, who: Individual, area: Area, facing: Facing | None = None
) -> None:
    """One who is only moved keeps its facing."""
    _require_floor(battle, [area])
    usual = who.facing if who.area else default_facing(battle, who, area)
    _put(battle, who, Repositioned(who=who.id, area=area, facing=facing or usual))


def put_in_hiding(battle: Battle, who: Individual, decoys: Sequence[Area]) -> None:
    _require_floor(battle, decoys)
    _put(battle, who, Repositioned(who=who.id, decoys=tuple(decoys)))


def way_onto_the_map(battle: Battle, who: Individual, *, hidden: bool = False) -> list[Area]:
    """Where it may arrive, the fittest first: where it last stood, or else an edge near friends."""
    occupied = {area for each in battle.present() for area in each.places}
    friends = [area for each in battle.present(who.side) for area in each.places] or [CENTRE]

    def drawbacks(area: Area) -> tuple[int, ...]:
        """The gravest first."""
        spotted = hidden and spotter(battle, who.side, area) is not None
        to_a_friend = min(map(area.distance, friends))
        return spotted, area != who.last_area, area in occupied, not area.on_border, to_a_friend

    return sorted(battle.zone.floor, key=drawbacks)


def _put(battle: Battle, who: Individual, repositioned: Repositioned) -> None:
    """One who arrives has a guard, as all do who begin a fight aware."""
    is_arriving = not who.places
    battle.record(repositioned.but(arrives=is_arriving and not who.last_area))
    if is_arriving:
        battle.record(Restated(who=who.id, guard=who.side is not battle.fight.unaware))


def _require_floor(battle: Battle, areas: Sequence[Area]) -> None:
    for area in areas:
        if battle.zone[area] is Ground.WALL:
            raise Refused(f"{area} is a wall.")
